// Roll tables that are edited in place, name each other and take a modifier; and other games' drops as sources.
import assert from "node:assert/strict";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PHONE, assertAccessible, open, openTab, ready, record, stored, terminal, upload } from "./support/index.mjs";
import { becomes, button, editor, enter, field, forge, paste, rows, says, sets } from "./support/tables.mjs";

const FINDS = { name: "Finds", rows: [["Copper", 3], "A [[gems]] ring"] };
const GEMS = { name: "Gems", rows: ["ruby"] };
const storage = { "rolltable/a": record(FINDS, 2), "rolltable/b": record(GEMS) };
const SOURCES = forge("tables", { section: "source" });

const own = (id) => forge("tables", { section: "roll", id });
const results = (page) => page.locator(".roll-results li").evaluateAll((all) => all.map((it) => it.firstChild.textContent));
const chances = async (page) => (await rows(page.locator(".chart"))).map((cells) => cells[1]);
const undo = (page) => page.locator(".tables-bar").getByRole("button", { name: /^Undo/ }).click();
const sourceNames = async (page) => Object.values((await sets(page))["My tables"]?.source ?? {}).map((source) => source.name);

async function kept(page) {
  const tables = Object.values(await stored(page, "rolltable")).map((text) => JSON.parse(text).data);
  return Object.fromEntries(tables.map((table) => [table.name, table.rows]));
}

async function folderOf(t, files) {
  const folder = await mkdtemp(join(tmpdir(), "lootwright-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  return folder;
}

test("a roll table is edited in place, with its odds as they are typed, and Undo takes back a field at a time", async (t) => {
  const page = await open(t, own("a"), { storage, viewport: PHONE });
  await button(page, "Edit").click();
  await field(page, "Weight of row 1").fill("1");
  await field(page, "Weight of row 1").pressSequentially(".5");
  await becomes(() => page.locator(".roll-rows .number").allTextContents(), ["60%", "40%"]);
  await button(page, "Add a row").click();
  await field(page, "Row 3").pressSequentially("Crown");
  await assertAccessible(page);
  await button(page, "Remove row 2 of 3").click();
  await button(page, "Done").click();
  await becomes(() => chances(page), ["60%", "40%"]);
  assert.deepEqual((await kept(page)).Finds, [["Copper", 1.5], "Crown"]);

  for (const shown of [["42.86%", "28.57%", "28.57%"], ["42.86%", "28.57%", "28.57%"], ["60%", "40%"], ["75%", "25%"]]) {
    await undo(page);
    await becomes(() => chances(page), shown);
  }
  assert.deepEqual((await kept(page)).Finds, FINDS.rows);
});

test("a weight or a name that is not valid waits across a reload, and nothing is lost", async (t) => {
  const page = await open(t, own("a"), { storage });
  await button(page, "Edit").click();
  await field(page, "Weight of row 1").fill("1");
  await field(page, "Weight of row 1").pressSequentially("x");
  await field(page, "Name").fill("GEMS");
  await page.reload();
  await ready(page);
  await says(editor(page).getByRole("alert"), /has that name[^]*not a number/);
  assert.equal(await field(page, "Weight of row 1").inputValue(), "1x");
  assert.deepEqual(await kept(page), { Finds: FINDS.rows, Gems: GEMS.rows });
  await button(page, "Discard what is not saved").click();
  await becomes(() => field(page, "Weight of row 1").inputValue(), "3");
});

test("a new name reaches the rows that name the table, and another tab follows", async (t) => {
  const page = await open(t, own("b"), { storage });
  const other = await openTab(page, own("a"));
  await says(other.locator(".chart"), /\[\[gems\]\]/);
  await button(page, "Edit").click();
  await enter(field(page, "Name"), "Stones");
  await becomes(() => kept(page), { Finds: [["Copper", 3], "A [[Stones]] ring"], Stones: ["ruby"] });
  await says(other.locator(".chart"), /\[\[Stones\]\]/);
  assert.equal(await other.getByRole("alert").count(), 0);
  await undo(page);
  await becomes(() => kept(page), { Finds: FINDS.rows, Gems: GEMS.rows });
});

test("search finds a roll table by a row, and stays while it is opened", async (t) => {
  const page = await open(t, "#tables", { storage });
  await field(page, "Search all tables").fill("finds copper");
  await page.locator(".tables-side").getByRole("link", { name: /Finds/ }).click();
  await says(page.locator("#open-title"), /Finds/);
  assert.equal(await field(page, "Search all tables").inputValue(), "finds copper");
});

test("dice, named tables and a modifier roll as in the terminal, and travel in the link", async (t) => {
  const text = "# Purse\n2d6 gold ^2\n1d4+1 × [[Gems]] ^2\n\n# Gems\nruby ^1\nopal ^1\n";
  const page = await open(t, "#tables");
  await paste(page, text);
  await button(page, "Save roll table").click();
  await enter(field(page, "Rolls"), "20");
  await enter(field(page, "Modifier"), "1");
  await becomes(() => chances(page), ["25%", "75%"]);
  const shown = await results(page);
  shown.forEach((result) => assert.match(result, /^(\d+ gold|[2-5] × (ruby|opal))$/));
  const seed = new URLSearchParams(page.url().split("?")[1]).get("s");
  const file = join(await folderOf(t, { "t.md": text }), "t.md");
  assert.deepEqual(JSON.parse(terminal("table", file, "--roll", 20, "--modifier", 1, "--seed", seed, "--format", "json"))[0].rolls, shown);

  const reader = await open(t, page.url(), { viewport: PHONE, storage: { "rolltable/b": record(GEMS) } });
  assert.deepEqual(await results(reader), shown);
  await assertAccessible(reader);
  await button(reader, "Keep a copy").click();
  await becomes(async () => Object.keys(await kept(reader)).sort(), ["Gems", "Gems 2", "Purse"]);
  await button(reader, "Edit").waitFor();
  assert.deepEqual(await results(reader), shown);
});

test("a missing table and a cycle are named as they are typed, and when they are rolled", async (t) => {
  const page = await open(t, own("b"), { storage });
  await button(page, "Edit").click();
  await field(page, "Row 1").fill("[[Ghost]]");
  await says(page.getByRole("alert"), /"Gems" rolls on "Ghost", which is missing/);
  await field(page, "Row 1").fill("[[Finds]]");
  await button(page, "Done").click();
  await becomes(() => results(page), ["[[Finds]]"]);
  await says(page.getByRole("alert"), /Gems → Finds → Gems/);
});

test("a roll table becomes a source, with the tables that it names", async (t) => {
  const page = await open(t, own("a"), { storage });
  await button(page, "Make a source of it").click();
  await becomes(() => sourceNames(page), ["Finds", "Finds, row 2", "Gems"]);
  assert.match(page.url(), /section=source&id=finds-/);
});

test("a pack's folder is previewed with its assumptions and warnings, added, and undone", async (t) => {
  const table = (entry) => JSON.stringify({ pools: [{ rolls: 1, conditions: [{ condition: "killed_by_player" }], entries: [entry] }] });
  const pack = await folderOf(t, {
    "data/inn/loot_table/rat.json": table({ type: "item", name: "bone" }),
    "data/inn/loot_table/wolf.json": table({ type: "loot_table", value: "inn:pelts" }),
    "data/inn/loot_table/torn.json": "{",
    "data/inn/recipe/stew.json": "not opened",
  });
  const page = await open(t, SOURCES, { viewport: PHONE });
  await button(page, "Import a game's drops").click();
  await page.getByLabel("Open a folder").setInputFiles(pack);
  await says(page.getByRole("dialog"), /inn:rat[^]*2 warnings"torn\.json"[^]*"inn:pelts" is not among[^]*A player made the kill/);
  await assertAccessible(page);
  assert.deepEqual(await stored(page, "tables"), {});
  await button(page, "Add 2 sources").click();
  await says(page.locator("#open-title"), /inn:rat/);
  assert.deepEqual(await sourceNames(page), ["inn:rat", "inn:wolf"]);
  assert.equal(terminal("drop", pack), "inn:rat\ninn:wolf\n");
  await undo(page);
  await becomes(() => sourceNames(page), []);
});

test("a file that is no table is refused in the dialog, and treasure classes are taken", async (t) => {
  const page = await open(t, SOURCES);
  await button(page, "Import a game's drops").click();
  await upload(page, "Open files", "pack.zip", "PK\x03\x04");
  await says(page.getByRole("dialog").getByRole("alert"), /"pack\.zip".*unzip it/);
  await upload(page, "Open files", "TreasureClassEx.txt", "Treasure Class\tPicks\tNoDrop\tItem1\tProb1\r\nImp (H)\t2\t3\tr01\t1\r\n");
  await button(page, "Add 1 source").click();
  await becomes(() => sourceNames(page), ["Imp (H)"]);
});
