// Sources in Tables: the tree of pools and rows, with its odds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, arrived, assertAccessible, open, ready } from "./support/index.mjs";
import { OGRE, withSources } from "./support/sources.mjs";
import { becomes, button, editor, enter, field, find, name, place, rarity, says, section, sets, using } from "./support/tables.mjs";

const pool = (within, number) => within.locator(`[aria-label="Pool ${number}"]`).first();
const row = (within, number) => within.locator(`:scope > [aria-label="Row ${number}"]`);
const shares = (within) => within.locator(":scope > .source-row .share").allTextContents();
const saved = async (page, id) => Object.values(await sets(page))[0]?.source?.[id];
const openSource = (t, id, options) => open(t, place("source", id), { storage: withSources(OGRE), ...options });

async function addRow(within, label) {
  await button(within, "Add a row").last().click();
  await button(within.page(), label).click();
}

test("a new source gets rows of every sort, and is saved as a file would have it", async (t) => {
  const page = await open(t, "#tables");
  await section(page, "Sources");
  await button(page, "Add source").click();
  await name(page, "Mud troll");
  await says(page.locator("#open-title"), /Mud troll/);
  const first = pool(page, 1);
  await becomes(() => shares(first), ["50%", "50%"]);

  await addRow(first, "A plain thing");
  await enter(field(row(first, 3), "Thing"), "<b>tusk</b>");
  await enter(field(first, "Worth, in gold"), "2.5");
  await enter(field(first, "Own chance, in %"), "7");
  await addRow(first, "A generated item");
  await field(row(first, 4), "Kind").selectOption("weapon");
  await field(row(first, 4), "Rarity").selectOption("mundane");
  await says(row(first, 4).locator(".gives"), /^Any mundane weapon$/);
  await addRow(first, "Another source");
  await field(row(first, 5), "Source").selectOption("bandit");
  await first.getByText("Filters for its items").click();
  await field(row(first, 5), "Theme").selectOption("frost");
  await addRow(first, "Nothing");
  await enter(field(row(first, 6), "Weight"), "5");
  await button(first, "Edit pool 1").click();
  await enter(field(first, "Rolls"), "1d4");
  await enter(field(first, "Levels"), "1-4");
  await field(first, "Draw").selectOption("no-repeats");

  await becomes(() => shares(first), ["10%", "10%", "0.7%", "10%", "10%", "50%"]);
  await says(first.locator(".pool-head"), /1d4 rolls, no repeats, at level 1-4/);
  await says(row(first, 3), /Worth 2\.5 gold, 7% of the times that it comes up/);
  const rows = [
    { coins: "gold", quantity: "2d6" },
    { text: "Old boot" },
    { text: "<b>tusk</b>", worth: 2.5, chance: 0.07 },
    { item: { only: { kind: "weapon", rarity: "mundane" } } },
    { source: "bandit", with: { theme: "frost" } },
    { weight: 5 },
  ];
  await becomes(async () => (await saved(page, "mud-troll")).pools, [{ rows, rolls: "1d4", levels: [1, 4], draw: "no-repeats" }]);
});

test("the odds follow each keystroke and the party's level, and the samples follow the edit", async (t) => {
  const page = await openSource(t, "test-purse");
  const first = pool(page, 1);
  await becomes(() => shares(first), ["75%", "25%", "0%"]);
  await says(page.locator(".assumptions"), /Luck is 0\./);
  await enter(field(page, "Party level"), "5");
  await becomes(() => shares(first), ["37.5%", "12.5%", "50%"]);
  await field(row(first, 1), "Weight").fill("0");
  await field(row(first, 3), "Weight").fill("0");
  await becomes(() => shares(first), ["0%", "100%", "0%"]);
  await becomes(() => page.locator(".sample-kill").allTextContents(), Array(3).fill("glass eye 19 gold"));
});

test("a row that names a source unfolds, and is edited in place", async (t) => {
  const page = await openSource(t, "test-ogre");
  await button(editor(page), "Test purse").click();
  const inner = pool(page.locator(".nested"), 1);
  await enter(field(row(inner, 2), "Weight"), "3");
  await becomes(() => shares(inner), ["50%", "50%", "0%"]);
  await becomes(async () => (await saved(page, "test-purse")).pools[0].rows[1].weight, 3);
});

test("what cannot be read is explained at its box, survives a reload, and holds up no other edit", async (t) => {
  const page = await openSource(t, "test-purse");
  const first = pool(page, 1);
  await enter(field(row(first, 1), "Quantity"), "2d");
  await enter(field(row(first, 2), "Weight"), "lots");
  await enter(field(row(first, 3), "Thing"), "tiara");
  await becomes(async () => (await saved(page, "test-purse")).pools[0].rows.map((it) => it.text ?? it.quantity), ["2d6", "glass eye", "tiara"]);
  await page.reload().then(() => ready(page));
  await says(row(first, 1).getByRole("alert"), /^Pool 1, row 1: .*Not saved\.$/);
  await says(row(first, 2).getByRole("alert"), /a weight must be a number/);
  assert.equal(await field(row(first, 1), "Quantity").inputValue(), "2d");
  assert.deepEqual(await shares(first), ["75%", "25%", "0%"]);
  await enter(field(row(first, 1), "Quantity"), "2d8");
  await enter(field(row(first, 2), "Weight"), "");
  await becomes(() => page.getByRole("alert").count(), 0);
  assert.equal((await saved(page, "test-purse")).pools[0].rows[0].quantity, "2d8");
});

test("a cycle, a missing source and too many things are named at once", async (t) => {
  const lost = { name: "Lost", pools: [{ rows: [{ source: "nowhere" }] }] };
  const page = await openSource(t, "lost", { storage: withSources({ ...OGRE, lost }) });
  const first = pool(page, 1);
  await says(page.getByRole("alert"), /"Lost" rolls on "nowhere", which is missing/);
  await button(first, "Edit row 1").click();
  await field(first, "Source").selectOption("lost");
  await says(page.getByRole("alert"), /cycle.*Lost → Lost/);
  await button(first, "Lost").click();
  await says(page.locator(".nested"), /leads back to a source above/);
  await field(first, "Source").selectOption("test-ogre");
  await field(row(first, 1), "Quantity").fill("900000");
  await says(page.getByRole("alert"), /"Lost" could drop too many things/);
  assert.equal(await field(row(first, 1), "Quantity").inputValue(), "900000");
});

test("rows move and go, Undo brings them back, and a source in use is not deleted", async (t) => {
  const page = await openSource(t, "test-ogre");
  const things = () => field(pool(page, 1), "Thing").evaluateAll((boxes) => boxes.map((box) => box.value.slice(4)));
  await button(pool(page, 1), "Edit row 3").click();
  await button(page, "Move up").click();
  await becomes(things, ["hat", "mitts", "coat", "clogs"]);
  await button(page, "Remove row").dblclick();
  await becomes(things, ["hat", "coat", "clogs"]);
  await page.locator(".tables-bar").getByRole("button", { name: /^Undo/ }).click();
  await becomes(things, ["hat", "mitts", "coat", "clogs"]);
  await find(page, "Test purse", "source");
  await button(page, "Delete").click();
  await says(page.getByRole("alert"), /not deleted, because it is used by the source "Test ogre"/);
});

test("a built-in source is changed, copied and reset", async (t) => {
  const page = await open(t, place("source", "bandit"));
  await page.getByText("Name, group and cap").click();
  await enter(field(page, "Most things that it drops"), "2");
  await says(editor(page), /It stops after 2 things/);
  await button(page, "Duplicate").click();
  await name(page, "Poor bandit");
  await becomes(async () => (await saved(page, "poor-bandit"))?.cap, 2);
  await page.goBack();
  await button(page, "Reset").click();
  await becomes(() => saved(page, "bandit"), undefined);
});

test("a source leads to its odds and to an encounter, for the same party", async (t) => {
  const page = await openSource(t, "test-purse");
  await enter(field(page, "Party level"), "5");
  await button(page, "See its odds").click();
  await says(page.locator(".source-odds"), /crown50%/);
  await page.goBack();
  await button(page, "Roll an encounter").click();
  await arrived(page, "Items");
  await says(page.locator("main"), /Test purse/);
  assert.match(page.url(), /level=5/);
});

test("one of 1,200 sources is found by search, and its long pool has pages", async (t) => {
  const chest = (_, at) => [`chest-${at}`, { name: `pack:chests/no_${at}`, pools: [{ rows: Array(at === 1150 ? 40 : 1).fill({ text: "bread" }) }] }];
  const page = await openSource(t, "chest-0", { storage: withSources(Object.fromEntries(Array.from({ length: 1200 }, chest))) });
  await find(page, "pack:chests/no_1150", "source");
  await becomes(() => shares(pool(page, 1)), Array(25).fill("2.5%"));
  await button(editor(page), "Next").click();
  await becomes(async () => (await shares(pool(page, 1))).length, 15);
});

test("a set on edition 1 says that it has no sources", async (t) => {
  const page = await open(t, place("source", "bandit"), { storage: using(rarity({ rare: 7 })) });
  await says(editor(page), /edition has no sources/);
  assert.equal(await button(page, "Add source").count(), 0);
});

for (const viewport of [PHONE, LAPTOP]) {
  test(`the tree is accessible at ${viewport.width} px, unfolded`, async (t) => {
    const page = await openSource(t, "test-ogre", { viewport });
    await button(editor(page), "Test purse").click();
    await button(page.locator(".nested"), "Edit row 2").click();
    await field(page, "Worth, in gold").waitFor();
    await assertAccessible(page);
  });
}
