// Encounters and shops with a trade, as a game master uses them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, go, open, ready, stored, terminal } from "./support/index.mjs";
import { button, cards, field, link, moved, share } from "./support/items.mjs";

const finds = (page) => page.locator(".find");
const headings = (page) => finds(page).locator("> h3 > :first-child").allTextContents();
const listed = (page) => finds(page).locator("> ul > li > span > button").allTextContents();
const choose = (page, label, value) => moved(page, () => field(page, label).last().selectOption(value));
const fromAddress = (page) => JSON.parse(terminal("roll", "--link", page.url(), "--format", "json"));
const HOARD = ["--source", "dragon-hoard", "--level", "6", "--seed", "scales"];

test("on a phone, a game master asks for five bandits and a chest, and gets what the terminal gives", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  await moved(page, () => page.getByRole("radio", { name: "Encounter" }).check());
  await choose(page, "Party level", "6");
  await choose(page, "Party size", "5");
  await choose(page, "How many", "5");
  await moved(page, () => button(page, "Add another").click());

  const expected = fromAddress(page);
  await eventually(async () => assert.deepEqual(await headings(page), expected.finds.map((find) => find.name)));
  assert.deepEqual((await headings(page)).slice(3), ["Bandit 4", "Bandit 5", "Chest"]);
  assert.deepEqual((await listed(page)).sort(), expected.items.map((item) => item.name).sort());
  assert.match(await page.locator(".listing .summary").textContent(), /^In all: [\d,.]+ gold.* Split 5 ways: /);
  await assertAccessible(page);

  const before = await finds(page).allTextContents();
  await page.reload();
  await ready(page);
  await eventually(async () => assert.deepEqual(await finds(page).allTextContents(), before));
  await page.goBack();
  await eventually(async () => assert.equal((await headings(page)).length, 5));
});

test("leaving an encounter brings back the preset that it took the place of", async (t) => {
  const page = await open(t, link("--preset", "arpg", "--level", "60"));
  await moved(page, () => page.getByRole("radio", { name: "Encounter" }).check());
  await finds(page).first().waitFor();
  await moved(page, () => page.getByRole("radio", { name: "Items" }).check());
  assert.match(page.url(), /p=arpg&level=60&/);
});

test("a hoard's magic has cards, which lock and reroll, and its other items open in place to be saved", async (t) => {
  const page = await open(t, link(...HOARD));
  const magic = fromAddress(page).items.filter((item) => item.powers);
  await eventually(async () => assert.deepEqual(await cards(page).locator("h2").allTextContents(), magic.map((item) => item.name)));

  await finds(page).locator("[aria-expanded]").first().click();
  await button(finds(page).locator("article"), "Save").click();
  assert.equal(Object.keys(await stored(page, "item")).length, 1);

  const prize = page.locator(".cards article").first();
  await moved(page, () => button(prize, "Lock").click());
  await moved(page, () => button(page, "Generate").click());
  await eventually(async () => assert.equal(await prize.locator("h2").textContent(), magic[0].name));
  assert.ok((await listed(page)).includes(magic[0].name));

  await button(prize, "Reroll").click();
  await moved(page, () => page.getByRole("menuitem", { name: "New name" }).or(button(page, "New name")).click());
  const renamed = fromAddress(page).items[0].name;
  assert.notEqual(renamed, magic[0].name);
  await eventually(async () => assert.ok((await listed(page)).includes(renamed)));
});

test("the browser's own Print has an encounter's list, and none of its controls", async (t) => {
  const page = await open(t, link(...HOARD));
  await finds(page).waitFor();
  await page.emulateMedia({ media: "print" });
  const text = await page.locator("main").innerText();
  for (const item of fromAddress(page).items) assert.ok(text.includes(item.name), item.name);
  assert.match(text, /Split 4 ways/);
  assert.doesNotMatch(text, /Generate|Options/);
  assert.equal(await page.getByLabel("Add another").isVisible(), false);
});

test("a trade's sales survive a reload, and its bookmark follows them", async (t) => {
  const page = await open(t, link("--size", "town", "--seed", "market"), { viewport: PHONE });
  await choose(page, "Trade", "alchemist");
  const { staples, items } = fromAddress(page);
  await share(page, "Bookmark");
  const [sold, staple] = [page.getByRole("checkbox", { name: `Sold: ${items[0].name}` }), page.locator(".staples li").first()];
  await moved(page, () => sold.check());
  await moved(page, () => staple.getByRole("button", { name: /^Sell one/ }).click());
  await assertAccessible(page);

  const assertSold = () =>
    eventually(async () => {
      assert.ok(await sold.isChecked());
      assert.equal(await staple.locator(".counter .number").textContent(), `${staples[0].quantity - 1} left`);
      assert.equal(await page.locator("article[data-sold]").count(), 1);
    });
  await page.reload();
  await assertSold();
  await moved(page, () => button(page, "Generate").click());
  assert.equal(await page.locator("article[data-sold]").count(), 0);
  await go(page, "Collection");
  await page.locator(".bookmarks a").click();
  await assertSold();
});
