// What Tables and Odds say is so, on the screen and on paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, go, open, ready, record, terminal } from "./support/index.mjs";
import { cards, pick } from "./support/items.mjs";
import {
  becomes, button, chart, editor, enter, field, forge, place, rarity, rows, says, sets, using,
} from "./support/tables.mjs";

const odds = (values) => forge("odds", { e: "1", s: "", ...values, n: "12" });
const chance = async (page, title, name) => (await rows(chart(page, title).locator(".chart"))).find((row) => row[0] === name)?.[1];

async function aim(page, target) {
  await field(page, "Target chance").fill(target);
  await button(page, "Set weight").click();
}

/** How many of `selector` there are on the screen, and how many while the browser's own Print lays the page out. */
async function shownAndPrinted(page, selector, printed = selector) {
  await page.locator(selector).first().waitFor();
  const shown = await page.locator(selector).count();
  await page.evaluate((printed) => {
    addEventListener("beforeprint", () => (window.printedRows = document.querySelectorAll(printed).length));
  }, printed);
  await page.pdf();
  await becomes(() => page.locator(selector).count(), shown);
  return [shown, await page.evaluate(() => window.printedRows)];
}

test("the browser's own Print has every row of a roll table, a chart, a word bank and the changes", async (t) => {
  const numbered = (count, entry) => Array.from({ length: count }, (_, at) => entry(at));
  const changes = {
    bank: { moons: { new: true } },
    phrase: Object.fromEntries(numbered(45, (at) => [`moons/${at}`, { new: true, text: `Moon ${at}` }])),
    set: Object.fromEntries(numbered(120, (at) => [`set-${at}`, { new: true, name: `Set ${at}` }])),
  };
  const storage = { ...using(changes), "rolltable/a": record({ name: "Finds", rows: numbered(19, (at) => `Find ${at}`) }) };
  const page = await open(t, forge("tables", { section: "roll" }), { storage });
  const visit = (link) => page.goto(new URL(link, page.url()).href);
  assert.deepEqual(await shownAndPrinted(page, ".chart tbody tr"), [12, 19]);
  await visit(place("bank", "moons"));
  assert.deepEqual(await shownAndPrinted(page, ".phrase", ".printed-phrases tbody tr"), [20, 45]);
  await visit(forge("tables", { section: "changes" }));
  assert.deepEqual(await shownAndPrinted(page, ".tables-open .entries li"), [100, 121]);
  await visit(odds({}));
  assert.deepEqual(await shownAndPrinted(page, '.chart a[href*="section=base&"]'), [12, 47]);
});

test("Odds, an edit in Tables, then Back shows the new odds as the user's own", async (t) => {
  const page = await open(t, "#odds");
  for (const [weight, expected] of [["150", "75%"], ["450", "90%"]]) {
    await eventually(() => assert.match(page.url(), /#odds\?/));
    await go(page, "Tables");
    await enter(field(page, "Weight of crude"), weight);
    if (weight === "450") await page.reload().then(() => ready(page));
    await page.goBack();
    await becomes(() => chance(page, "By rarity", "Crude"), expected);
    assert.equal(await page.getByText("link's tables").count(), 0);
  }
  await aim(page, "1 in 200");
  await becomes(() => chance(page, "By rarity", "Mythical"), "0.5%");
});

test("a link to odds that is opened in the same tab still shows its own tables, after Back too", async (t) => {
  const page = await open(t, "#odds", { storage: using(rarity({ crude: 150 })) });
  await becomes(() => chance(page, "By rarity", "Crude"), "75%");
  await page.goto(new URL(odds({}), page.url()).href);
  await becomes(() => chance(page, "By rarity", "Crude"), "50%");
  await go(page, "Tables");
  await page.goBack();
  await page.getByText("link's tables").waitFor();
  assert.equal(await chance(page, "By rarity", "Crude"), "50%");
});

test("aiming by rarity in Roguelike and ARPG scales the rows that set it, and says which", async (t) => {
  const page = await open(t, "#odds");
  for (const preset of ["Roguelike", "ARPG"]) {
    await page.getByRole("radio", { name: preset }).check();
    await field(page, "Outcome").selectOption("mythical");
    await aim(page, "1 in 200");
    await becomes(() => chance(page, "By rarity", "Mythical"), "0.5%");
    await says(page.locator(".toast"), /The rows that set it were scaled, in .*"Base type"/);
  }
  assert.deepEqual(Object.keys((await sets(page))["My tables"].table).filter((id) => id.includes("rarity")), []);
});

test("a chance that the filters settle is not blamed on the target", async (t) => {
  const page = await open(t, odds({ p: "arpg", base: "dagger" }), { storage: using({}) });
  await aim(page, "10%");
  await says(page.getByRole("alert"), /the filters settle it/);
});

test("Why this item? leads from a rarity that the base set to that base's weight", async (t) => {
  const page = await open(t, terminal("link", "--seed", "why", "--preset", "arpg", "--base", "halberd").trim());
  await pick(cards(page).first(), "More", "Why this item?");
  const step = page.getByRole("dialog").getByRole("row").filter({ has: page.getByRole("rowheader", { name: "rarity" }) });
  await says(step, /set by the base type/);
  await step.getByRole("link").click();
  await says(page.locator(".sought"), /Halberd/);
  await page.goto(new URL(place("table", "arpg-rarity"), page.url()).href);
  await says(editor(page).locator(".banner"), /any weight above 0 gives the same odds.*Base type \(ARPG\)/);
});

test("a name shows its share of items, and a phrase deeper down says what its share is of", async (t) => {
  const page = await open(t, place("bank", "name"), { storage: using({}) });
  await field(page, "New phrase").fill("Doombringer");
  await button(page, "Add phrase").click();
  await says(page.locator(".phrase .number").first(), /→ 4\d(\.\d+)?% of items/);
  await says(editor(page), /share of Classic items/);
  for (const [bank, share] of [["name-rare", /% of draws/], ["name-metaphor", /% of the weight/]]) {
    await page.goto(new URL(place("bank", bank), page.url()).href);
    await says(page.locator(".phrase .number").first(), share);
  }
});

test("deleting something that is in use names what uses it", async (t) => {
  const stat = (name) => ({ name, new: true });
  const changes = {
    stat: { heft: stat("heft"), shine: stat("shine") },
    base: { club: { stats: { shine: 2 } } },
    affix: { fierce: { modifiers: [{ stat: "heft", min: 1, max: 2 }] } },
    bank: { moons: { new: true } },
    phrase: { "moons/1": { text: "Ember", new: true }, "name/1": { text: "Eye of {moons}", pattern: true, new: true } },
  };
  const page = await open(t, place("base", "dagger"), { storage: using(changes) });
  const visit = async (section, id) => {
    await page.goto(new URL(place(section, id), page.url()).href);
    await says(page.locator(".entry-name code"), new RegExp(id));
  };
  await button(page, "Duplicate").click();
  await field(page.getByRole("dialog"), "Name").fill("dirk");
  await page.keyboard.press("Enter");
  await says(page.locator("#open-title"), /Dirk/);
  await visit("unique", "kindling");
  await button(page, "Add unique").click();
  await field(page.getByRole("dialog"), "Name").fill("Grandmother");
  await page.keyboard.press("Enter");
  await says(page.locator("#open-title"), /Grandmother/);
  await field(page, "Base type").selectOption("dirk");
  const before = await sets(page);
  for (const [section, id, message] of [
    ["stat", "heft", /"heft" was not deleted, because it is used by the affix "fierce"\./],
    ["base", "dirk", /used by the unique "Grandmother"\./],
    ["bank", "moons", /used by the phrase "Eye of \{moons\}" of the word bank "name"\./],
  ]) {
    await visit(section, id);
    await button(page.locator(".entry-actions"), "Delete").click();
    await says(page.getByRole("alert"), message);
  }
  assert.deepEqual(await sets(page), before);
  await visit("stat", "shine");
  await button(page, "Delete").click();
  await says(page.locator(".toast"), /Deleted shine, and its row in the base type "club"\./);
});
