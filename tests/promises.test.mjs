// What earlier releases shared, stored and exported must open whole. The catalogs and fixtures never change.
import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { downloaded, eventually, open, ready, stored, upload } from "./support/index.mjs";
import { assertShows, button, cards, field, pick, rolled, share, unfold } from "./support/items.mjs";
import { KINDS, assertProfile, fillProfile, goTo } from "./support/profile.mjs";
import { PURSE_ODDS, assertProfile2, assertSpace, fillProfile2, rollOdds } from "./support/profile-2.mjs";
import { ROOT } from "./support/server.mjs";
import { anchor, becomes, enter, forge, says, sets } from "./support/tables.mjs";

const EDITIONS = join(ROOT, "crates/engine/editions");
const fixture = (name) => readFile(join(ROOT, "tests/fixtures", name), "utf8");
const texts = (locator) => locator.allTextContents();

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const isMagic = (item) => item.affixes.length > 0 || item.powers?.length > 0;

/** The worth in gold of a price as the page writes it. */
function inGold(price) {
  const [amount, coin] = price.replaceAll(",", "").split(" ");
  return price ? (amount * { gold: 100, silver: 10, copper: 1 }[coin]) / 100 : 0;
}

/** For each match of `selector`, its lines as `{ name, detail, worth }`. A line that says "Nothing" is left out. */
function lists(page, selector) {
  return page.locator(selector).evaluateAll((all) => all.map((list) => [...list.querySelectorAll(":scope > li:has(small)")].map((line) => {
    const [words, detail, worth] = ["span", "small", ".number"].map((part) => line.querySelector(part).textContent);
    return { name: words.slice(0, words.length - detail.length).trim(), detail, worth };
  })));
}

async function assertFinds(page, { finds }, items) {
  assert.deepEqual(await texts(page.locator(".find > h3 > :first-child")), finds.map((find) => find.name));
  const shown = await lists(page, ".find > ul");
  finds.forEach((find, at) => {
    const held = find.cards.map((position) => items[position]);
    const expected = [
      ...[...held.filter(isMagic), ...held.filter((item) => !isMagic(item))].map(({ name, value }) => [name, value]),
      ...find.things.map(([name, quantity, worth]) => [quantity > 1 ? `${quantity.toLocaleString("en-US")} × ${name}` : name, quantity * worth]),
      ...(find.coins === "none" ? [] : [[`Coins: ${find.coins}`, 0]]),
    ];
    // Prices are written to the copper, and from 100 gold to the gold.
    const written = (gold) => (gold < 100 ? Math.round(gold * 100) / 100 : Math.round(gold));
    assert.deepEqual(shown[at].map(({ name, worth }) => [name, written(inGold(worth))]), expected.map(([name, gold]) => [capital(name), written(gold)]));
  });
}

async function assertStock(page, { staples, sold }, items) {
  const [shown] = await lists(page, ".staples");
  assert.deepEqual(
    shown.map(({ name, detail, worth }) => [name, inGold(detail), worth]),
    staples.map(([name, price, left]) => [capital(name), price, `${left} left`]),
  );
  const goods = await page.locator(".price-list li").evaluateAll((all) =>
    all.map((line) => [line.querySelector("label").textContent, line.querySelector(".number").textContent, line.querySelector("input").checked]));
  assert.deepEqual(
    goods.map(([name, price, isSold]) => [name, inGold(price), isSold]),
    items.map(({ name, value }, at) => [name, value, sold.includes(at)]),
  );
}

/** The words in a handout's blocks. A set's pieces and a stat that only an affix gives are written in other ways. */
function words(block) {
  if (typeof block === "string") return [block];
  if (block?.stats) return block.stats.filter(({ change }) => change !== "added").flatMap(({ line }) => [line.label, line.text.replace("-", "−")]);
  if (block?.pieces) return [block.name, ...block.pieces.map(([, name]) => name), ...block.bonuses.map(([, { text }]) => text)];
  return Object.values(block ?? {}).flatMap(words);
}

/** For each view, checks that the page shows what a case of the catalog gives. */
const CHECKS = {
  async items(page, { link, gives }) {
    // The catalog lists the first items; the native replay holds the terminal to its digest for the rest.
    const items = [...gives.items, ...rolled(link).slice(gives.items.length)];
    assert.equal(items.length, gives.count);
    const onCards = gives.finds ? items.filter(isMagic) : items;
    if (gives.finds) await eventually(() => assertFinds(page, gives, items));
    if (gives.staples) await eventually(() => assertStock(page, gives, items));
    // An encounter opens in d20 terms, where an item with affixes shows that game's price and not its own.
    if (gives.finds && items.some((item) => item.affixes.length > 0)) await field(await unfold(page), "Game terms").selectOption({ label: "Generic stats" });
    await assertShows(page, onCards);
    const file = await downloaded(page, () => (gives.finds ? share(page, "JSON file") : pick(cards(page).first(), "More", "JSON file")));
    const exported = JSON.parse(file.text);
    const [first] = exported.items ?? exported;
    for (const [key, value] of Object.entries(gives.items[0])) assert.deepEqual(first[key], value);
    if (gives.finds) return assert.equal(exported.coins, gives.coins);
    const heading = (await texts(page.locator(".heading"))).join();
    for (const text of [gives.coins ? gives.pieces : "", gives.shop ?? "", gives.keeper ?? ""]) assert.ok(heading.includes(text), text);
  },
  handout: (page, { gives }) => eventually(async () => {
    assert.deepEqual(await texts(page.locator(".handout > h1, .handout > p")), [gives.title || "What you found", gives.lead].filter(Boolean));
    assert.deepEqual(await texts(page.locator(".handout h2")), gives.lists.map(({ heading, worth }) => (worth ? `${heading}, ${worth}` : heading)));
    assert.deepEqual(await lists(page, ".handout ul"), gives.lists.map((list) => list.entries));
    assert.deepEqual(await texts(cards(page).locator("h2")), gives.cards.map(({ blocks }) => blocks.title));
    const shown = await texts(cards(page));
    gives.cards.forEach(({ blocks }, at) => words(blocks).forEach((text) => assert.ok(shown[at].includes(text), `${text} in ${shown[at]}`)));
  }),
  whitehack: (page, { gives: { character } }) => eventually(async () => {
    const sheet = page.getByRole("article");
    const text = (await sheet.textContent()).toLowerCase();
    const slots = character.slots.flatMap((slot) => [slot.active, ...slot.inactive]).flatMap((text) => text.split(": "));
    for (const part of [character.name, `Level ${character.level}`, ...character.languages, ...slots]) assert.ok(text.includes(part.toLowerCase()), part);
    assert.equal(await sheet.locator('dt:text-is("Hit points") + dd').textContent(), String(character.hp));
    const figures = await sheet.locator("input[type=number]").evaluateAll((fields) => fields.map((field) => Number(field.value)));
    assert.deepEqual(figures, [character.hp, character.gold, ...Object.values(character.attributes).map(({ score }) => score)]);
  }),
  gamebook: (page, { gives: { heroes } }) => eventually(async () => {
    const rows = await page.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.querySelectorAll("td")].map((cell) => cell.textContent)));
    assert.equal(rows.length, heroes.length);
    heroes.forEach(({ stats, total }, at) => {
      for (const value of [...Object.values(stats), total]) assert.ok(rows[at].includes(String(value)), `${value} in ${rows[at]}`);
    });
  }),
  dice: (page, { gives }) => eventually(async () => assert.deepEqual(await texts(page.locator(".dice-roll dd")), [String(gives.roll)])),
  table: (page, { gives }) => becomes(() => page.locator(".roll-results li").evaluateAll((all) => all.map((it) => it.firstChild.textContent)), gives.results),
};

const catalogs = (await readdir(EDITIONS)).filter((name) => name.endsWith(".catalog.jsonl"));
assert.ok(catalogs.includes("1.catalog.jsonl"));
for (const name of catalogs) {
  test(`every link of ${name} shows what it gave`, async (t) => {
    const page = await open(t);
    for (const line of (await readFile(join(EDITIONS, name), "utf8")).trim().split("\n")) {
      const golden = JSON.parse(line);
      await goTo(page, golden.link);
      await CHECKS[golden.link.match(/\w+/)[0]](page, golden).catch((cause) => assert.fail(`${golden.case}: ${cause.message}`));
    }
  });
}

test("the version 1 storage dump opens whole", async (t) => {
  const storage = JSON.parse(await fixture("storage-v1.json"));
  assert.deepEqual([...new Set(Object.keys(storage).map((key) => key.split("/")[0]))].sort(), KINDS);
  await assertProfile(await open(t, "#collection", { storage }));
});

test("the version 1 backup opens whole", async (t) => {
  const page = await open(t, "#backup");
  await upload(page, "Import backup", "backup.json", await fixture("backup-v1.json"));
  await page.getByText(/^Imported/).waitFor();
  await assertProfile(page);
});

test("release 2's storage dump opens whole", async (t) => {
  await assertProfile2(await open(t, "#collection", { storage: JSON.parse(await fixture("storage-release-2.json")) }));
});

test("release 2's backup brings back the records of its storage dump", async (t) => {
  const page = await open(t, "#backup");
  await upload(page, "Import backup", "backup.json", await fixture("backup-release-2.json"));
  await becomes(() => stored(page), JSON.parse(await fixture("storage-release-2.json")));
  assert.equal(await page.getByRole("alert").count(), 0);
});

/** Opens a clean profile, and imports the version 2 tables file. */
async function withSpace(t) {
  const page = await open(t, "#tables");
  const text = await fixture("tables-v2.json");
  await button(page, "Manage sets").click();
  await upload(page, "Import set", "space.json", text);
  const { changes } = JSON.parse(text);
  await becomes(() => sets(page), { Space: changes });
  return { page, changes };
}

test("the version 2 tables file opens whole", async (t) => {
  await assertSpace((await withSpace(t)).page);
});

test("release 2's CSV of a section puts its set back as it was", async (t) => {
  const { page, changes } = await withSpace(t);
  await goTo(page, forge("tables", { section: "base", show: "all" }));
  await enter(field(page, "Name of ray-gun"), "pop gun");
  await enter(field(page, "Price of ray-gun"), "99");
  await becomes(async () => (await sets(page)).Space.base["ray-gun"], { ...changes.base["ray-gun"], name: "pop gun", price: 99 });
  await upload(page, "Upload CSV", "base-types.csv", await fixture("section-release-2.csv"));
  await button(page, "Apply").click();
  await becomes(() => sets(page), { Space: changes });
});

test("release 2's download of a roll table opens with its name, rows and odds", async (t) => {
  const page = await open(t, "#tables");
  await anchor(page, "Import").click();
  await upload(page, "Open a file", "download.csv", await fixture("roll-table-release-2.csv"));
  await button(page, "Save roll table").click();
  await says(page.locator("#open-title"), /^Purse$/);
  await becomes(() => rollOdds(page), PURSE_ODDS);
});

for (const [release, fill, assertWhole] of [[1, fillProfile, assertProfile], [2, fillProfile2, assertProfile2]]) {
  test(`after export, clearing the browser and import, the records of release ${release} are as they were`, async (t) => {
    const page = await open(t);
    await fill(page);
    const before = await stored(page);
    await page.getByRole("link", { name: "Backup", exact: true }).click();
    const file = await downloaded(page, () => button(page, "Export backup").click());
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await upload(await ready(page), "Import backup", file.name, file.bytes);
    await eventually(async () => assert.deepEqual(await stored(page), before));
    await assertWhole(page);
  });
}
