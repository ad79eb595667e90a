// Items leads with the task, and the rest folds away.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, open, openTab, ready, stored } from "./support/index.mjs";
import { assertShows, button, cards, field, go, link, moved, rolled, save, unfold } from "./support/items.mjs";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const chips = (page) => page.locator(".chip").allTextContents();
const box = (locator) => locator.boundingBox();

test("a phone shows only the task above the first card, and Generate stays under the thumb", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  const controls = page.locator(".task").locator("button, input, select").filter({ visible: true });
  assert.deepEqual(
    await controls.evaluateAll((all) => all.map((control) => (control.closest("label") ?? control).textContent)),
    ["Generate", "Items", "Encounter", "Hoard", "Shop", "All", "Weapons", "Armor", "Options", "List", "Share"],
  );
  assert.ok((await box(cards(page).first())).y <= 200);
  const generate = await box(button(page, "Generate"));
  assert.ok(generate.y > PHONE.height - 70 && generate.y + generate.height <= PHONE.height);
  // Cards take their true height only as they come into sight, so the end moves.
  await eventually(async () => {
    await page.keyboard.press("End");
    const last = await box(page.getByRole("link", { name: "Licenses" }));
    assert.ok(last.y + last.height <= generate.y, "The bar hides the end of the page.");
  });
  assert.deepEqual(await box(button(page, "Generate")), generate);
  await assertAccessible(page);
});

test("whatever is in force is a chip, and each chip takes off only its own", async (t) => {
  const flags = ["--seed", "mill", "--preset", "adventure", "--level", 6, "--kind", "potion", "--theme", "frost", "--count", 5];
  const page = await open(t, link(...flags), { viewport: PHONE });
  const left = ["Adventure", "Level 6", "Potions", "Theme: frost", "5 items"];
  assert.deepEqual(await chips(page), left);
  for (const [words, key] of [["Theme: frost", "theme"], ["Level 6", "level"], ["Potions", "kind"], ["Adventure", "p"]]) {
    await moved(page, () => button(page, `Remove ${words}`).click());
    left.splice(left.indexOf(words), 1);
    assert.deepEqual(await chips(page), left);
    assert.doesNotMatch(page.url(), new RegExp(`&${key}=`));
  }
  assert.ok((await box(cards(page).first())).y <= 200);
  await button(page, "Remove 5 items").click();
  await assertShows(page, rolled(link("--seed", "mill")));
  await page.goBack();
  await eventually(async () => assert.deepEqual(await chips(page), ["Adventure", "5 items"]));
});

test("a double tap on a chip does not take off the one that moves into its place", async (t) => {
  const page = await open(t, link("--seed", "mill", "--rarity", "rare", "--material", "bone"), { viewport: PHONE });
  await button(page, "Remove Rare").dblclick({ delay: 60 });
  await assertShows(page, rolled(link("--seed", "mill", "--material", "bone")));
  assert.deepEqual(await chips(page), ["Bone"]);
});

test("a typed seed outlasts a reload with Options unfolded, and is a chip in another tab", async (t) => {
  const page = await open(t, link("--seed", "mill"), { unfolded: true });
  await field(page, "Seed").fill("the old fo");
  await page.reload();
  assert.equal(await field(await ready(page), "Seed").inputValue(), "the old fo");
  const tab = await openTab(page, page.url());
  assert.equal(await button(tab, "Options").getAttribute("aria-expanded"), "false");
  await button(tab, "Remove Seed: the old fo").click();
  assert.equal(await field(await unfold(tab), "Seed").inputValue(), "mill");
});

test("an encounter for the party's level takes three taps, with nothing to unfold or scroll to", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  await radio(page, "Encounter").check();
  // One tap opens the list, and one chooses.
  await field(page, "Party level").selectOption("6");
  await eventually(() => assert.match(page.url(), /level=6.*from=bandit|from=bandit.*level=6/));
  const { y } = await box(page.getByRole("heading", { name: "3 × Bandit" }));
  assert.ok(y <= 200, `The result starts at ${y} px.`);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the list is short, its rows open into cards, it is remembered, and paper has whole cards", async (t) => {
  const address = link("--seed", "mill");
  const page = await open(t, address, { viewport: PHONE });
  await button(page, "List").click();
  await eventually(async () => assert.ok((await box(page.locator(".cards"))).height < 12 * 80));
  assert.equal(await page.locator(".prose").filter({ visible: true }).count(), 0);
  await assertAccessible(page);
  const [, second] = rolled(address);
  await button(page, second.name).click();
  assert.deepEqual(await page.locator(".prose").filter({ visible: true }).allTextContents(), [second.description]);
  await save(page, 1);
  await assertAccessible(page);

  await page.reload();
  await button(await ready(page), second.name).waitFor();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator(".prose").filter({ visible: true }).count(), 12);
  await page.emulateMedia({ media: "screen" });
  await go(page, "Collection");
  assert.equal(await button(page, second.name).getAttribute("aria-expanded"), "false");
  await button(page, "List").click();
  await page.getByText(second.description).waitFor();
  assert.deepEqual(Object.keys(await stored(page, "setting")), ["setting/list"]);
});

test("a name has the card's width, and a plain card does not stretch to a mythical one", async (t) => {
  const mythical = await open(t, link("--seed", "mill", "--rarity", "mythical", "--count", 1));
  await button(mythical, "Lock").click();
  await moved(mythical, () => button(mythical, "Remove 1 item").click());
  await field(await unfold(mythical), "Rarity").selectOption("crude");
  const [great, plain] = [cards(mythical).first(), cards(mythical).nth(1)];
  await eventually(async () => assert.equal(await plain.getAttribute("data-rarity"), "crude"));
  assert.ok((await box(plain)).height < 0.75 * (await box(great)).height);
  assert.ok((await box(plain.getByRole("heading"))).width > (await box(plain)).width - 32);
});

test("a stat's bar shows where it stands for its type", async (t) => {
  const shares = async (rarity) => {
    const page = await open(t, link("--seed", "mill", "--base", "longsword", "--quality", "normal", "--rarity", rarity, "--count", 1));
    const bar = page.locator(".stats > div", { hasText: "damage" }).getByRole("img");
    assert.match(await bar.getAttribute("aria-label"), /^Its type runs from [\d.]+ at worst to [\d.]+ at best$/);
    return parseFloat(await bar.evaluate((element) => element.style.getPropertyValue("--share")));
  };
  const [crude, uncommon] = [await shares("crude"), await shares("uncommon")];
  assert.ok(crude < 5 && uncommon > 10 && uncommon < 35, `${crude}% and ${uncommon}%`);
});
