// Sets that start empty, the starter, and presets of one's own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, assertAccessible, downloaded, eventually, go, open, record, terminal, upload } from "./support/index.mjs";
import { cards, unfold } from "./support/items.mjs";
import { anchor, becomes, button, editor, enter, field, manage, name, place, samples, says, sets } from "./support/tables.mjs";

const STARTER = "content/starters/derelict.json";
const starter = JSON.parse(readFileSync(STARTER, "utf8"));
const using = (file) => ({ "tables/mine": record(file), "setting/tables": record("mine") });
const titles = (page) => cards(page).locator("h2").allTextContents();
const choose = (page, label) => page.getByRole("radio", { name: label, exact: true }).check({ force: true });

async function newSet(page, from) {
  await manage(page, "New set");
  await field(page, "Start from").selectOption(from);
  await name(page, "Space");
}

async function step(page, label, text) {
  await field(editor(page), label).fill(text);
  await field(editor(page), label).press("Enter");
}

test("the guide leads from nothing to a named item, through a reload in mid-word", async (t) => {
  const page = await open(t, "#tables", { viewport: PHONE });
  await newSet(page, "empty");
  await button(page, "Add the kind").click();
  await says(editor(page).getByRole("alert"), /cannot be left empty/);
  await step(page, "Kind", "gun");
  await field(editor(page), "Base type").fill("plasma ri");
  await page.reload();
  assert.equal(await field(editor(page), "Base type").inputValue(), "plasma ri");
  await page.getByText("Choose an icon").click();
  await field(page, "Find an icon").fill("rifle");
  await button(page, "rifle").click();
  await assertAccessible(page);
  await step(page, "Base type", "plasma rifle");
  await field(editor(page), "Rarity").waitFor();
  assert.equal(await samples(page).count(), 0);
  await step(page, "Rarity", "standard");
  await says(samples(page).locator("h2"), /^Plasma Rifle$/);
  await field(page, "Name pattern").press("Enter");
  await says(editor(page).getByRole("alert"), /at least one word for \{maker\}/);
  await field(page, "Words for {maker}, one to a line").fill("Halcyon");
  await says(samples(page).locator("h2"), /^Halcyon Plasma Rifle$/);
  await button(page, "Add the name pattern").click();
  await button(page, "Roll some in Items").waitFor();
  await assertAccessible(page);
  assert.equal((await sets(page)).Space.base["plasma-rifle"].icon, "rifle");
  await go(page, "Items");
  await becomes(() => titles(page), Array(12).fill("Halcyon Plasma Rifle"));
});

test("an unfinished set breaks no view and no section, and says what it lacks", async (t) => {
  const page = await open(t, "#items", { storage: using({ ...starter, changes: { blank: true } }) });
  await anchor(page, "Finish them").waitFor();
  await button(page, "Generate").click();
  await says(page.getByRole("alert"), /they have no kind/);
  await go(page, "Odds");
  await says(page.getByRole("alert"), /they have no kind/);
  for (const view of ["Collection", "Characters", "Tables"]) await go(page, view);
  for (const section of ["table", "preset", "base", "power", "affix", "bank", "term"]) {
    await page.evaluate((link) => (location.hash = link), place(section, "nothing"));
    await says(page.locator("#open-title"), /Not in these tables/);
  }
  await anchor(page, "Open its guide").click();
  await step(page, "Kind", "gun");
  await anchor(page, "Changes").click();
  await button(page, "Reset everything").click();
  await becomes(() => sets(page), { Derelict: { blank: true } });
});

test("the starter rolls, filters and fills a hoard in credits, and has no shop", async (t) => {
  const page = await open(t, "#items");
  await go(page, "Tables");
  await newSet(page, "starter");
  await samples(page).waitFor();
  await go(page, "Items");
  await says(cards(page), /credits/);
  await choose(await unfold(page), "Armory");
  await choose(page, "Guns");
  await eventually(async () => assert.deepEqual(await cards(page).evaluateAll((all) => [...new Set(all.map((card) => card.dataset.kind))]), ["gun"]));
  await eventually(async () => {
    const items = JSON.parse(terminal("roll", "--link", page.url(), "--format", "json"));
    assert.deepEqual(await titles(page), items.map((item) => item.name));
  });
  await choose(page, "Hoard");
  await says(page.locator(".heading"), /A hoard worth 500 credits/);
  assert.doesNotMatch(await page.locator("main").innerText(), /\bgold\b/);
  await choose(page, "Shop");
  await says(page.getByRole("alert"), /they have no shops/);
  await go(page, "Odds");
  await says(page.locator(".odds"), /military/i);
  await assertAccessible(page);
});

test("a link and a file carry an empty set's game to someone who has none", async (t) => {
  const flags = ["--tables", STARTER, "--seed", "hulk"];
  const page = await open(t, terminal("link", ...flags).trim());
  await becomes(() => titles(page), JSON.parse(terminal("roll", ...flags, "--format", "json")).map((item) => item.name));
  await button(page, "Generate").click();
  await says(cards(page), /\d gold/);
  await go(page, "Tables");
  await button(page, "Manage sets").click();
  await upload(page, "Import set", "derelict.json", JSON.stringify(starter));
  await button(page, "Roll some in Items").waitFor();
  await page.reload();
  const file = await downloaded(page, () => manage(page, "Export set"));
  assert.deepEqual(JSON.parse(file.text), starter);
});

test("a preset of one's own draws from the stages that were chosen", async (t) => {
  const boss = { new: true, name: "boss", of: "rarity", weights: { legendary: 1 } };
  const storage = using({ ...starter, version: 1, changes: { table: { boss } } });
  const page = await open(t, place("preset", "classic"), { storage });
  await button(editor(page), "Duplicate").click();
  await name(page, "Boss");
  await says(page.locator("#open-title"), /Boss/);
  await button(page, "Remove stage 3").click();
  await says(editor(page).getByRole("alert"), /Every item has a rarity/);
  await field(page, "Another stage").selectOption("boss");
  await button(editor(page), "Add").click();
  for (const number of [5, 4]) await button(page.getByRole("group", { name: `Stage ${number}` }), "Move up").click();
  const stages = async () => (await sets(page)).Derelict.preset.boss.stages.map((stage) => stage.from);
  await becomes(stages, ["kind", "base", "boss", "material", "quality"]);
  await enter(field(page, "Prices are in"), "crowns");
  await says(samples(page), /crowns/);
  await assertAccessible(page);
  await go(page, "Items");
  await field(await unfold(page), "Preset").selectOption("boss");
  await eventually(async () => assert.equal(await cards(page).filter({ hasText: /legendary/i }).filter({ hasText: "crowns" }).count(), 12));
});

test("an empty set grows from its guide, and comes back whole from a backup", async (t) => {
  const page = await open(t, "#tables", { storage: using({ ...starter, changes: { blank: true } }) });
  for (const [label, text] of [["Kind", "gun"], ["Base type", "ray gun"], ["Rarity", "stock"], ["Name pattern", "{item}"]]) {
    await step(page, label, text);
  }
  for (const [what, text] of [["Stat", "range"], ["Base type", "stunner"], ["Affix", "long"], ["Preset", "Vault"]]) {
    await button(editor(page), what).click();
    await name(page, text);
    await says(page.locator("#open-title"), new RegExp(text, "i"));
    await anchor(page, "Open its guide").click();
  }
  await button(page, "Descriptions").click();
  await says(samples(page), /range.*It is a (ray gun|stunner)\./s);
  await go(page, "Backup");
  const backup = await downloaded(page, () => button(page, "Export backup").click());
  const other = await open(t, "#backup");
  await upload(other, "Import backup", backup.name, backup.text);
  await becomes(() => sets(other), await sets(page));
});
