// The map of the tables, editing a section in bulk, and moving a set to the newest edition.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, downloaded, go, open, ready, stored, terminal, upload } from "./support/index.mjs";
import { anchor, becomes, button, enter, field, forge, name, says, section, sets, using } from "./support/tables.mjs";

const bulk = (section) => forge("tables", { section, show: "all" });
const mine = async (page) => (await sets(page)).Mine;
const path = (page) => page.getByRole("navigation", { name: "Steps of the preset" });
const rowIds = (page) => page.locator(".sheet tbody th").allTextContents();

function pasteInto(cell, text) {
  return cell.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("the tabs are grouped by task, and the path leads through a preset's steps", async (t) => {
  const page = await open(t, "#tables");
  const nav = page.getByRole("navigation", { name: "Sections" });
  assert.deepEqual(await nav.getByRole("button").allTextContents(), ["Change what drops", "Design items", "Add magic", "Write the text"]);
  assert.equal(await anchor(nav, "Powers").count(), 0);
  assert.deepEqual(await path(page).getByRole("link").allTextContents(), ["Kind", "Base type", "Rarity", "Material", "Quality", "Second material"]);
  await anchor(path(page), "Kind").click();
  await field(page, "Weight of weapon").waitFor();
  await path(page).getByRole("combobox").selectOption("arpg");
  await anchor(path(page), "Second material").click();
  await says(page.locator(".tables-side summary"), /14 tables in this step/);
  assert.equal(await path(page).getByRole("combobox").inputValue(), "arpg");
  await button(nav, "Add magic").click();
  await says(nav.locator("[aria-current]"), /^Powers$/);
});

test("Tables opens on the preset and the party that Items last showed, after a reload too", async (t) => {
  const page = await open(t, terminal("link", "--seed", "a", "--preset", "adventure", "--level", "7").trim());
  await button(page, "Generate").click();
  await go(page, "Tables");
  await says(page.locator(".entry-name code"), /^adventure-rarity-5-10$/);
  await page.reload();
  await says(page.locator(".entry-name code"), /^adventure-rarity-5-10$/);
  assert.equal(await path(page).getByRole("combobox").inputValue(), "adventure");
});

test("classic's materials are three grids, whose cells can be changed, filled and emptied", async (t) => {
  const page = await open(t, "#tables", { storage: using({}), viewport: PHONE });
  await anchor(path(page), "Material").click();
  await becomes(() => page.locator(".rarity-grid h3").allTextContents(), ["Weapons", "Light armor", "Heavy armor"]);
  const cell = (material) => field(page, `Weight of ${material} in crude weapons`);
  await enter(cell("bone"), "91");
  await enter(cell("steel"), "");
  await becomes(() => mine(page), { table: { "material-weapon-crude": { weights: { steel: null, bone: 91 } } } });
  await says(page.locator("td").filter({ has: cell("bone") }), /50%/);
  await assertAccessible(page);
  await enter(cell("iron"), "lots");
  await says(page.getByRole("alert"), /not a number.*Not saved/);
});

test("the grid sorts, filters, edits a cell, and switches a range of rows off in one step", async (t) => {
  const page = await open(t, "#tables", { storage: using({}) });
  await section(page, "Base types");
  await anchor(page, "Edit in bulk").click();
  await field(page, "Filter rows").fill("bow");
  await button(page, "Name").click();
  await button(page, "Name").click();
  await becomes(async () => (await rowIds(page))[0], "shortbow");
  const ids = await rowIds(page);
  await enter(field(page, "Name of shortbow"), "a steppe bow");
  await becomes(() => mine(page), { base: { shortbow: { name: "a steppe bow" } } });
  assert.deepEqual(await rowIds(page), ids);
  await field(page, `Select ${ids[1]}`).click();
  await field(page, `Select ${ids[3]}`).click({ modifiers: ["Shift"] });
  await button(page, "Switch off").click();
  const off = async () => Object.entries((await mine(page)).base).filter(([, change]) => change.off).map(([id]) => id);
  await becomes(off, ids.slice(1, 4));
  await assertAccessible(page);
  await button(page.locator(".tables-bar"), "Undo").click();
  await becomes(off, []);
});

test("a column is set in every selected row, on every page", async (t) => {
  const page = await open(t, bulk("affix"), { storage: using({}), viewport: PHONE });
  await field(page, "Select all").check();
  await button(page, "Set a column").click();
  await field(page, "Column").selectOption("weight");
  await field(page, "Value").fill("-1");
  await button(page, "Set").click();
  await says(page.getByRole("alert"), /column "weight": the weight is negative/);
  await field(page, "Value").fill("77");
  await button(page, "Set").click();
  await becomes(async () => Object.values((await mine(page)).affix ?? {}), Array(384).fill({ weight: 77 }));
  await assertAccessible(page);
});

test("cells pasted from a spreadsheet are previewed, outlast a reload, and are then applied", async (t) => {
  const page = await open(t, bulk("material"), { storage: using({}) });
  const [, second] = await rowIds(page);
  await pasteInto(field(page, "Tier of iron"), "5\t#112233\r\n6\t#445566\r\n");
  await says(page.locator(".cell-changes"), /iron tier2 → 5/);
  await page.reload();
  await says((await ready(page)).locator(".incoming [role=status]"), /2 changed/);
  assert.deepEqual(await mine(page), {});
  await button(page, "Apply").dblclick();
  await becomes(() => mine(page), { material: { iron: { tier: 5, color: "#112233" }, [second]: { tier: 6, color: "#445566" } } });
  assert.equal(await field(page, "Tier of iron").inputValue(), "5");
});

test("a download reads back as no changes, and a file with a bad cell changes nothing", async (t) => {
  const page = await open(t, bulk("power"));
  const csv = await downloaded(page, () => button(page, "Download CSV").click());
  assert.equal(csv.name, "powers.csv");
  await upload(page, "Upload CSV", csv.name, csv.bytes);
  await says(page.locator(".incoming [role=status]"), /No changes/);
  assert.ok(await button(page, "Apply").isDisabled());
  await upload(page, "Upload CSV", "excel.csv", "id;weight\r\npotion-cold-blood;2,5\r\nseen-it-before;often\r\n");
  await says(page.getByRole("alert"), /Row 3 \(seen-it-before\), column "weight": the weight is not a number/);
  assert.ok(await button(page, "Apply").isDisabled());
  await button(page, "Cancel").click();
  await page.locator(".sheet").waitFor();
  assert.deepEqual(await stored(page), {});
});

test("rows pasted on a phone add base types that drop, and paper has every row", async (t) => {
  const page = await open(t, bulk("base"), { storage: using({}), viewport: PHONE });
  await button(page, "Paste rows").click();
  await field(page, "Rows, with their headings").fill("name\tprice\tlike\nkatana\t90\tlongsword\ntanto\t\tdagger");
  await says(page.locator(".incoming [role=status]"), /2 added/);
  await assertAccessible(page);
  await button(page, "Apply").click();
  await becomes(async () => (await mine(page)).table?.base.weights, { katana: 1, tanto: 1 });
  await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
  await becomes(() => page.locator(".printed-rows li").count(), 92);
});

test("moving a set to edition 2 lists what cannot move, and leaves the set as it was", async (t) => {
  const moving = { material: { iron: { price: 2 } } };
  const changes = { ...moving, phrase: { "name-fate/1": { new: true, text: "doom" } } };
  const page = await open(t, "#tables", { storage: using(changes), viewport: PHONE });
  await button(page, "Copy it to edition 2").click();
  await says(page.locator(".remarks li"), /^Phrase "doom" cannot move. Edition 2 has no word bank "name-fate".$/);
  await assertAccessible(page);
  await name(page, "Newer");
  await becomes(() => sets(page), { Mine: changes, Newer: moving });
  await becomes(() => page.locator(".older-edition").count(), 0);
});
