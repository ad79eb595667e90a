// A game master's preparation: locks, rerolls, hoards, shops, game terms and the keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, clipboard, eventually, open, ready, record, stored, terminal } from "./support/index.mjs";
import { assertShows, button, cards, field, go, link, moved, names, pick, rolled, share, shown } from "./support/items.mjs";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function setNumber(page, label, value) {
  await field(page, label).fill(String(value));
  await field(page, label).press("Enter");
}

test("Generate replaces only the cards that are not locked, and the link reproduces that", async (t) => {
  const page = await open(t, link("--seed", "locks"), { unfolded: true });
  const before = await shown(page);
  for (const position of [1, 4]) await moved(page, () => button(cards(page).nth(position), "Lock").click());
  await moved(page, () => radio(page, "ARPG").check());
  await moved(page, () => button(page, "Generate").click());
  await assertShows(page, rolled(page.url()));
  const after = await shown(page);
  const same = [...after.keys()].filter((at) => after[at].description === before[at].description);
  assert.deepEqual(same, [1, 4]);

  const other = await open(t, page.url());
  assert.deepEqual(await shown(other), after);
  assert.equal(await other.getByRole("button", { name: "Lock", pressed: true }).count(), 2);
  await moved(other, () => button(cards(other).nth(1), "Lock").click());
  assert.deepEqual(await shown(other), after);
  await moved(other, () => button(other, "Generate").click());
  await eventually(async () => assert.notEqual((await names(other))[1], after[1].name));
  assert.equal((await names(other))[4], after[4].name);
});

for (const [aspect, follows] of [
  ["name", []],
  ["description", []],
  ["stats", ["value"]],
  ["affixes", ["stats", "value", "name", "description"]],
]) {
  test(`rerolling the ${aspect} leaves the rest, is in the link, and can be undone`, async (t) => {
    const page = await open(t, link("--seed", "reroll", "--rarity", "legendary", "--quality", "rare"));
    const [start, before] = [page.url(), await shown(page)];
    await moved(page, () => pick(cards(page).nth(2), "Reroll", `New ${aspect}`));
    await assertShows(page, rolled(page.url()));
    const after = await shown(page);
    assert.notDeepEqual(after[2][aspect], before[2][aspect]);
    for (const key of [aspect, ...follows]) after[2][key] = before[2][key];
    assert.deepEqual(after, before);
    await moved(page, () => button(page, "Undo").click());
    assert.equal(page.url(), start);
    await assertShows(page, rolled(start));
  });
}

test("rerolling the material recolors the icon and leaves no word of the old one", async (t) => {
  const page = await open(t, link("--seed", "material", "--base", "dagger", "--rarity", "uncommon", "--material", "steel"));
  const card = cards(page).first();
  const icon = await card.locator(".tile svg").innerHTML();
  await moved(page, () => pick(card, "Reroll", "New material"));
  const [item] = rolled(page.url());
  await assertShows(page, rolled(page.url()));
  assert.ok(["bone", "obsidian"].includes(item.material));
  assert.doesNotMatch(`${item.name} ${item.description}`, /steel|forged/i);
  assert.notEqual(await card.locator(".tile svg").innerHTML(), icon);
  await pick(card, "Reroll", "Undo the last reroll");
  await eventually(async () => assert.equal(await card.locator(".tile svg").innerHTML(), icon));
});

test("a hoard comes to its budget exactly, and is shared and bookmarked like any batch", async (t) => {
  const page = await open(t, link("--seed", "dragon"), { viewport: PHONE });
  await radio(page, "Hoard").check();
  for (const budget of [20, 100_000]) {
    await moved(page, () => setNumber(page, "Budget", budget));
    const { items, coins } = JSON.parse(terminal("hoard", "--seed", "dragon", "--budget", budget, "--format", "json"));
    await assertShows(page, items);
    assert.equal(items.reduce((sum, item) => sum + item.value, coins), budget);
    await page.locator(".heading").getByText(`and ${coins.toLocaleString("en")} gold in coins`).waitFor();
  }
  await assertAccessible(page);
  const items = rolled(page.url());
  await assertShows(await open(t, page.url()), items);
  await share(page, "Bookmark");
  await moved(page, () => button(page, "Generate").click());
  await go(page, "Collection");
  await assertAccessible(page);
  await page.getByRole("link", { name: "A hoard worth 100,000 gold" }).click();
  await assertShows(page, items);
});

test("a budget that no item fits is explained, and can be raised", async (t) => {
  const page = await open(t, link("--seed", "dear", "--rarity", "mythical", "--base", "claymore"));
  await radio(page, "Hoard").check();
  assert.match(await page.getByRole("alert").textContent(), /No matching item costs 500 gold or less; the cheapest is worth about/);
  await setNumber(page, "Budget", 500_000);
  await page.getByRole("heading", { name: "A hoard worth 500,000 gold" }).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a shop has a keeper and a priced stock list", async (t) => {
  const page = await open(t, link("--seed", "market"));
  await radio(page, "Shop").check();
  await moved(page, () => field(page, "Size").selectOption("village"));
  const { items, shop, keeper } = JSON.parse(terminal("shop", "--seed", "market", "--size", "village", "--format", "json"));
  await assertShows(page, items);
  assert.deepEqual(await page.locator(".heading :is(h2, p)").allTextContents(), [shop, keeper]);
  assert.deepEqual(await page.locator(".price-list li").allTextContents(), items.map((item) => `${item.name}${item.value} gold`));
  await assertAccessible(page);
});

test("one switch shows d20 or Whitehack terms, and is remembered", async (t) => {
  const page = await open(t, link("--seed", "terms", "--base", "dagger", "--rarity", "common", "--quality", "normal"), { unfolded: true });
  const damage = () => cards(page).first().locator("dl > div").filter({ hasText: /^damage/i }).locator("dd").textContent();
  assert.match(await damage(), /^\d+\.?\d*$/);
  await field(page, "Game terms").selectOption("d20");
  await eventually(async () => assert.match(await damage(), /^1d4 piercing/));
  await field(page, "Game terms").selectOption("whitehack");
  await page.reload();
  await ready(page);
  await eventually(async () => assert.match(await damage(), /d6[−-]2/));
  await assertAccessible(page);
});

test("the keyboard alone generates, filters, saves and copies the link", async (t) => {
  const page = await open(t, link("--seed", "keys", "--quality", "normal"));
  await moved(page, () => page.keyboard.press("g"));
  await moved(page, () => page.keyboard.press("3"));
  const items = rolled(page.url());
  assert.ok(items.every((item) => item.kind === "armor"));
  await assertShows(page, items);
  for (const key of "jjjksc") await page.keyboard.press(key);
  assert.deepEqual(Object.values(await stored(page, "item")).map((text) => JSON.parse(text).data.item), [items[1]]);
  await eventually(async () => assert.equal(await clipboard(page), page.url()));

  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await button(page, "New name").waitFor();
  await moved(page, async () => {
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  });
  await eventually(async () => assert.notEqual((await names(page))[1], items[1].name));
  assert.equal(await page.evaluate(() => document.activeElement.getAttribute("aria-label")), "Reroll");

  await page.keyboard.press("?");
  for (const label of ["Generate", "Show weapons", "Save this card", "Copy the batch's link"]) await page.getByRole("dialog").getByText(label).waitFor();
});

test("on a phone, Generate stays in reach of a locked card", async (t) => {
  const page = await open(t, link("--seed", "reach"), { viewport: PHONE });
  await moved(page, () => button(cards(page).nth(8), "Lock").click());
  await eventually(async () => {
    const { y, height } = await button(page, "Generate").boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.height);
  });
  await assertAccessible(page);
});

test("a locked card survives a lower count", async (t) => {
  const page = await open(t, link("--seed", "locks"), { unfolded: true });
  const before = await names(page);
  for (const position of [0, 9, 10]) await moved(page, () => button(cards(page).nth(position), "Lock").click());
  for (const [asked, count] of [[5, 5], [2, 3]]) {
    await moved(page, () => setNumber(page, "Count", asked));
    if (asked < count) await page.getByText("3 cards are locked").waitFor();
    await assertShows(page, rolled(page.url()));
    const after = await names(page);
    assert.deepEqual([after.length, await field(page, "Count").inputValue()], [count, String(count)]);
    for (const position of [0, 9, 10]) assert.ok(after.includes(before[position]));
  }
});

test("a refused count stays beside its message until it is put right", async (t) => {
  const page = await open(t, link("--seed", "count"), { unfolded: true });
  await setNumber(page, "Count", 9999);
  await moved(page, () => button(page, "Generate").click());
  assert.match(await page.getByRole("alert").innerText(), /from 1 to 500/);
  assert.equal(await field(page, "Count").inputValue(), "9999");
  await setNumber(page, "Count", 12);
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("locked cards from other tables are warned of, and can still be saved once they have gone", async (t) => {
  const tables = { lootwright: "tables", version: 1, name: "Mine", edition: 1, changes: { table: { rarity: { weights: { mythical: 9 } } } } };
  const storage = { "tables/a": record(tables), "setting/tables": record("a") };
  const page = await open(t, link("--seed", "locks"), { storage });
  const [name] = await names(page);
  await button(cards(page).first(), "Lock").click();
  await page.getByText("cannot keep the locked cards").waitFor();
  await button(page, "Generate").click();
  await button(page, "Save them").click();
  await go(page, "Collection");
  await eventually(async () => assert.deepEqual(await names(page), [name]));
});

test("a reroll's Undo and an open dialog go when their batch does", async (t) => {
  const page = await open(t, link("--seed", "stale"));
  await pick(cards(page).first(), "Reroll", "New name");
  await button(page, "Undo").waitFor();
  await moved(page, () => button(page, "Generate").click());
  await eventually(async () => assert.equal(await button(page, "Undo").count(), 0));
  await pick(cards(page).first(), "More", "Why this item?");
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test("game terms convert a card's affixes", async (t) => {
  const page = await open(t, link("--seed", "terms", "--preset", "arpg", "--quality", "rare"), { unfolded: true });
  const affixes = async () => (await page.locator(".affixes").allInnerTexts()).join();
  assert.match(await affixes(), /%/);
  await field(page, "Game terms").selectOption("d20");
  await eventually(async () => assert.doesNotMatch(await affixes(), /%|mana|luck/));
});
