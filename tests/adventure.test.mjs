// The adventure preset, and magic on cards.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, clipboard, eventually, go, open } from "./support/index.mjs";
import { button, cards, field, link, names, pick, rolled, save } from "./support/items.mjs";

const adventure = (...flags) => link("--seed", "quest", "--preset", "adventure", ...flags);
const assertNames = (page, address) => eventually(async () => assert.deepEqual(await names(page), rolled(address).map((item) => item.name)));

test("a game master picks Adventure, a level and a kind, and gets what the terminal does", async (t) => {
  const page = await open(t, link("--seed", "quest"), { viewport: PHONE, unfolded: true });
  await page.getByRole("radio", { name: "Adventure" }).check();
  await field(page, "Party level").selectOption("3");
  await assertNames(page, adventure("--level", 3));
  assert.equal(await field(page, "Game terms").inputValue(), "d20");
  await field(page, "Other kinds").selectOption({ label: "Potions" });
  await assertNames(page, adventure("--level", 3, "--kind", "potion"));
  assert.equal(await page.locator("article[data-kind=potion] .tile > svg").count(), 12);
  await assertAccessible(page);
  await page.getByRole("radio", { name: "Weapons" }).check();
  await assertNames(page, adventure("--level", 3, "--kind", "weapon"));
  assert.equal(await field(page, "Other kinds").inputValue(), "");
});

test("frost and longbow give frost bows, with a summed line, then powers, then prose, and rime on the icon", async (t) => {
  const page = await open(t, adventure("--rarity", "rare"), { unfolded: true });
  await field(page, "Theme").selectOption("frost");
  await field(page, "Type").selectOption("longbow");
  const address = adventure("--rarity", "rare", "--theme", "frost", "--base", "longbow");
  await assertNames(page, address);
  const [item] = rolled(address);
  const card = cards(page).first();
  assert.deepEqual(await card.locator("> :is(.terms, .powers, .prose)").evaluateAll((all) => all.map((it) => it.classList[0])), ["terms", "powers", "prose"]);
  assert.ok((await card.locator(".terms dd").first().textContent()).startsWith(`1d8+${item.bonus} piercing`));
  assert.equal(await card.locator(".powers li").textContent(), `${item.powers[0].name} ${item.powers[0].text}`);
  assert.equal(await page.locator("article[data-theme=frost] .tile mask").count(), 12);
  await field(page, "Game terms").selectOption("whitehack");
  await card.getByText(item.powers[0].neutral).waitFor();
});

test("a new power changes one card, travels in the link, and can be undone", async (t) => {
  const page = await open(t, adventure("--rarity", "uncommon", "--kind", "weapon"));
  const powers = () => page.locator(".powers b").allTextContents();
  const before = await powers();
  await pick(cards(page).first(), "Reroll", "New power");
  await eventually(async () => assert.notEqual((await powers())[0], before[0]));
  await eventually(async () => assert.deepEqual(await powers(), rolled(page.url()).map((item) => item.powers[0].name)));
  assert.deepEqual((await powers()).slice(1), before.slice(1));
  await button(page, "Undo").click();
  await eventually(async () => assert.deepEqual(await powers(), before));
});

test("a cursed potion is kept whole in the Collection, where it cannot be equipped", async (t) => {
  const address = adventure("--cursed", "--kind", "potion", "--rarity", "rare");
  const [item] = rolled(address);
  const page = await open(t, address);
  await assertAccessible(page);
  await save(page, 0);
  await go(page, "Collection");
  await cards(page).getByText(item.powers[0].text).waitFor();
  await page.reload();
  const card = cards(page).first();
  for (const text of [item.powers[0].name, item.curse.tell, item.curse.cure, item.hook]) await card.getByText(text).first().waitFor();
  assert.equal(await button(card, "Equip").count(), 0);
  await pick(card, "More", "Copy as Markdown");
  await eventually(async () => assert.match(await clipboard(page), /\*\*Curse:\*\*/));
});

test("a crude item looks worn, and a plain one does not", async (t) => {
  for (const [rarity, masks] of [["crude", 12], ["common", 0]]) {
    const page = await open(t, link("--seed", "wear", "--rarity", rarity));
    await cards(page).nth(11).waitFor();
    assert.equal(await page.locator(".tile mask").count(), masks);
  }
});

test("the page links to the notice that the SRD asks for", async (t) => {
  const page = await open(t);
  const address = await page.getByRole("link", { name: "Licenses" }).evaluate((link) => link.href);
  assert.match(await (await page.request.get(address)).text(), /System Reference Document 5\.2/);
});
