// What earlier releases shared, stored and exported must open whole. The catalogs and fixtures never change.
import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { downloaded, eventually, open, ready, stored, upload } from "./support/index.mjs";
import { assertShows, button, cards, pick, rolled } from "./support/items.mjs";
import { KINDS, assertProfile, fillProfile } from "./support/profile.mjs";
import { ROOT } from "./support/server.mjs";

const EDITIONS = join(ROOT, "crates/engine/editions");
const fixture = (name) => readFile(join(ROOT, "tests/fixtures", name), "utf8");
const texts = (locator) => locator.allTextContents();

/** For each view, checks that the page shows what a case of the catalog gives. */
const CHECKS = {
  async items(page, { link, gives }) {
    // The catalog lists the first items; the native replay holds the terminal to its digest for the rest.
    const items = [...gives.items, ...rolled(link).slice(gives.items.length)];
    assert.equal(items.length, gives.count);
    await assertShows(page, items);
    const file = await downloaded(page, () => pick(cards(page).first(), "More", "JSON file"));
    const [first] = JSON.parse(file.text);
    for (const [key, value] of Object.entries(gives.items[0])) assert.deepEqual(first[key], value);
    const heading = (await texts(page.locator(".heading"))).join();
    for (const text of [gives.coins ? gives.pieces : "", gives.shop ?? "", gives.keeper ?? ""]) assert.ok(heading.includes(text), text);
  },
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
  table: (page, { gives }) => eventually(async () => assert.deepEqual(await texts(page.locator(".roll-results li")), gives.results)),
};

const catalogs = (await readdir(EDITIONS)).filter((name) => name.endsWith(".catalog.jsonl"));
assert.ok(catalogs.includes("1.catalog.jsonl"));
for (const name of catalogs) {
  test(`every link of ${name} shows what it gave`, async (t) => {
    const page = await open(t);
    for (const line of (await readFile(join(EDITIONS, name), "utf8")).trim().split("\n")) {
      const golden = JSON.parse(line);
      await page.evaluate((hash) => (location.hash = hash), golden.link);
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

test("after export, clearing the browser and import, every view is as it was", async (t) => {
  const page = await open(t);
  await fillProfile(page);
  const before = await stored(page);
  await page.getByRole("link", { name: "Backup", exact: true }).click();
  const file = await downloaded(page, () => button(page, "Export backup").click());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await upload(await ready(page), "Import backup", file.name, file.bytes);
  await eventually(async () => assert.deepEqual(await stored(page), before));
  await assertProfile(page);
});
