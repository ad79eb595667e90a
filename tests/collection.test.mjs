// Keeping items: the Collection and the loadout.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE, assertAccessible, downloaded, eventually, fillStorage, open, openTab, ready, record, stored, upload,
} from "./support/index.mjs";
import { assertShows, button, cards, field, go, link, names, rolled, save, shown, visit } from "./support/items.mjs";

const BATCH = link("--seed", "keep");
const ITEMS = rolled(BATCH);
const card = (page, name) => cards(page).filter({ has: page.getByRole("heading", { name, exact: true, level: 2 }) });
const assertNames = (page, items) => eventually(async () => assert.deepEqual(await names(page), items.map((item) => item.name)));

test("saved items survive a reload, newest first, and saving twice keeps one", async (t) => {
  const page = await open(t, BATCH);
  await save(page, 0, 5);
  await button(cards(page).first(), "Saved").click();
  await go(page, "Collection");
  await page.reload();
  await assertShows(await ready(page), [ITEMS[5], ITEMS[0]]);
});

test("an empty Collection says what to do", async (t) => {
  const page = await open(t, "#collection", { viewport: PHONE });
  await page.getByText("Press Save on any card").waitFor();
  await assertAccessible(page);
});

test("the Collection is searched, filtered and sorted", async (t) => {
  const page = await open(t, BATCH);
  await save(page, ...ITEMS.keys());
  await go(page, "Collection");
  await field(page, "Sort").selectOption("oldest");
  await assertNames(page, ITEMS);
  await page.getByRole("radio", { name: "Weapons" }).check();
  await assertNames(page, ITEMS.filter((item) => item.kind === "weapon"));
  await page.getByRole("radio", { name: "All" }).check();
  await field(page, "Rarity").selectOption("crude");
  await assertNames(page, ITEMS.filter((item) => item.rarity === "crude"));
  await field(page, "Search").fill("no such words");
  await button(page, "Clear the search and filters").click();
  await field(page, "Search").fill(ITEMS[3].name.toUpperCase());
  await assertNames(page, [ITEMS[3]]);
  await field(page, "Search").fill("");
  await field(page, "Sort").selectOption("value");
  const values = ITEMS.map((item) => item.value).sort((one, other) => other - one);
  await eventually(async () => assert.deepEqual((await shown(page)).map((item) => item.value), values));
  await assertAccessible(page);
});

test("a name, description and note can be edited, stay text, and are searched", async (t) => {
  const page = await open(t, BATCH, { viewport: PHONE });
  await save(page, 0, 1);
  await go(page, "Collection");
  await button(card(page, ITEMS[0].name), "Edit or add a note").click();
  await field(page, "Name").fill(" ");
  await page.getByText("An item needs a name.").waitFor();
  await assertAccessible(page);
  await field(page, "Name").fill("<b>Bold</b> {x}");
  await field(page, "Description").fill("<img src=x onerror=alert(1)>");
  await field(page, "Note").fill("Owed to the ferryman");
  await button(page, "Keep changes").click();
  await page.reload();
  await field(await ready(page), "Search").fill("FERRYMAN");
  await assertShows(page, [{ ...ITEMS[0], name: "<b>Bold</b> {x}", description: "<img src=x onerror=alert(1)>" }]);
  assert.equal(await page.locator(".note").textContent(), "Owed to the ferryman");
});

test("deleting can be undone", async (t) => {
  const page = await open(t, BATCH);
  await save(page, 0);
  await go(page, "Collection");
  const before = await stored(page, "item");
  await button(page, "Delete").click();
  await page.getByText("Nothing saved yet").waitFor();
  assert.deepEqual(await stored(page, "item"), {});
  await button(page, "Undo").click();
  await assertShows(page, [ITEMS[0]]);
  assert.deepEqual(await stored(page, "item"), before);
});

test("two tabs saving at once lose nothing", async (t) => {
  const page = await open(t, BATCH);
  const tabs = [page, await openTab(page, link("--seed", "other")), await openTab(page, "#collection")];
  const saveAll = () => document.querySelectorAll(".card-foot > button:first-of-type").forEach((one) => one.click());
  await Promise.all(tabs.slice(0, 2).map((tab) => tab.evaluate(saveAll)));
  const expected = [...ITEMS, ...rolled(tabs[1].url())].map((item) => item.name).sort();
  await eventually(async () => assert.deepEqual((await names(tabs[2])).sort(), expected));
});

test("corrupt and newer items are reported and left untouched", async (t) => {
  const storage = { "item/a": "{oops", "item/b": '{"v":2,"at":1,"data":{}}', "item/c": record({ item: 7 }) };
  const page = await open(t, BATCH, { storage });
  await save(page, 0);
  await go(page, "Collection");
  await assertShows(page, [ITEMS[0]]);
  await page.getByRole("alert").filter({ hasText: "3 saved records cannot be read" }).waitFor();
  const after = await stored(page, "item");
  for (const [key, text] of Object.entries(storage)) assert.equal(after[key], text);
});

test("a full quota says not saved, and offers the item as a download", async (t) => {
  const page = await open(t, BATCH);
  await fillStorage(page);
  await button(cards(page).first(), "Save").click();
  assert.match(await page.getByRole("alert").textContent(), /not saved/);
  assert.equal(await button(page, "Saved").count(), 0);
  const file = await downloaded(page, () => button(page, "Download").click());
  const clean = await open(t, "#backup");
  await upload(clean, "Import backup", file.name, file.bytes);
  await clean.getByText(/^Imported/).waitFor();
  await go(clean, "Collection");
  await assertShows(clean, [ITEMS[0]]);
});

test("a two-handed weapon and a shield exclude each other, and totals and differences add up", async (t) => {
  const page = await open(t);
  const [claymore, buckler, hood] = ["claymore", "buckler", "hood"].map((base) => link("--seed", "kit", "--count", 1, "--base", base, "--rarity", "crude"));
  for (const fragment of [claymore, buckler, hood]) {
    await visit(page, fragment);
    await save(page, 0);
  }
  const [sword, shield, hat] = [claymore, buckler, hood].map((fragment) => rolled(fragment)[0]);
  await go(page, "Collection");
  await page.locator(".loadout summary").click();
  const total = (stat) => page.locator(".totals > div").filter({ hasText: stat }).locator("dd");
  await button(card(page, shield.name), "Equip").click();
  await button(card(page, hat.name), "Equip").click();
  await eventually(async () => assert.equal(Number(await total("protection").textContent()), Number((shield.stats.protection + hat.stats.protection).toFixed(2))));
  const difference = await card(page, sword.name).locator(".difference").textContent();
  assert.ok(difference.includes(`+${sword.stats.damage} damage`) && difference.includes(`−${shield.stats.protection} protection`), difference);
  await button(card(page, sword.name), "Equip").click();
  await page.locator("[data-slot=shield]").getByText("both hands are full").waitFor();
  await page.reload();
  await (await ready(page)).locator("[data-slot=weapon]").getByText(sword.name).waitFor();
  assert.equal(Number(await total("protection").textContent()), hat.stats.protection);
  await assertAccessible(page);
  await button(card(page, shield.name), "Equip").click();
  await page.locator("[data-slot=weapon]").getByText("empty").waitFor();
});

test("set bonuses switch on and off, and two copies of a piece count once", async (t) => {
  const batch = link("--seed", "sets", "--preset", "arpg", "--quality", "set", "--count", 500);
  const all = rolled(batch);
  const { set } = all.find((item) => item.kind === "trinket" && item.class.includes("finger") && item.level < 20);
  const copies = (piece) => all.filter((item) => item.set.piece === piece);
  const [ring, twin] = copies(set.piece);
  const others = set.pieces.filter(([id]) => id !== set.piece).map(([id]) => copies(id)[0]);
  const page = await open(t);
  const keep = async (item) => {
    await visit(page, link("--seed", "sets", "--preset", "arpg", "--quality", "set", "--count", 1, "--start", item.index));
    await save(page, 0);
    await go(page, "Collection");
  };
  const states = (list) => card(page, ring.name).first().locator(`${list} li`).evaluateAll((lines) => lines.map((line) => line.dataset.state));
  const assertWorn = (count) => eventually(async () => {
    const bonuses = [...set.piece_bonuses, ...set.set_bonuses];
    assert.deepEqual(await states(".bonuses"), bonuses.map((bonus) => (bonus.pieces <= count ? "on" : "off")));
    assert.equal((await states(".pieces")).filter((state) => state === "equipped").length, count);
  });

  await keep(ring);
  await keep(twin);
  assert.deepEqual(await states(".pieces"), set.pieces.map(([id]) => (id === set.piece ? "owned" : "missing")));
  await button(cards(page).nth(0), "Equip").click();
  await button(cards(page).nth(1), "Equip").click();
  await page.getByText("2 equipped").waitFor();
  await assertWorn(1);
  await button(cards(page).nth(1), "Unequip").click();
  for (const [at, item] of others.entries()) {
    await keep(item);
    await button(card(page, item.name), "Equip").click();
    await assertWorn(at + 2);
  }
  assert.ok((await states(".bonuses")).every((state) => state === "on"));
  await assertAccessible(page);
  await button(card(page, others[0].name), "Unequip").click();
  await assertWorn(others.length);
  assert.ok((await states(".bonuses")).includes("off"));
});

test("a note that is edited in two tabs is replaced only once the other version has been shown", async (t) => {
  const page = await open(t, BATCH);
  await save(page, 0);
  await go(page, "Collection");
  const other = await openTab(page, "#collection");
  for (const [tab, note] of [[page, "Épée"], [other, "BBB"]]) {
    await button(tab, "Edit or add a note").click();
    await field(tab, "Note").fill(note);
  }
  await button(page, "Keep changes").click();
  await cards(other).getByText("Épée").waitFor();
  await button(other, "Keep changes").click();
  await other.getByRole("dialog").getByText("Note: Épée").waitFor();
  await field(page, "Search").fill("epee");
  await assertNames(page, [ITEMS[0]]);
  await button(other, "Keep changes").click();
  await assertNames(page, []);
});

test("a note that is being typed survives its item's deletion in another tab", async (t) => {
  const page = await open(t, BATCH);
  await save(page, 0);
  await go(page, "Collection");
  await button(page, "Edit or add a note").click();
  await field(page, "Note").fill("for the duke");
  await button(await openTab(page, "#collection"), "Delete").click();
  await assertNames(page, []);
  await button(page, "Keep changes").click();
  await cards(page).getByText("for the duke").waitFor();
});

test("after Delete and Undo by keyboard, the focus is on a neighbor and not on another Delete", async (t) => {
  const page = await open(t, BATCH);
  await save(page, 0, 1, 2);
  await go(page, "Collection");
  const focused = () => page.evaluate(() => [document.activeElement.closest("article")?.querySelector("h2").textContent, document.activeElement.textContent]);
  const rests = (item) => eventually(async () => assert.deepEqual(await focused(), [item.name, "Equip"]));
  await button(card(page, ITEMS[1].name), "Delete").press("Enter");
  await rests(ITEMS[0]);
  await button(page, "Undo").press("Enter");
  await assertNames(page, [ITEMS[2], ITEMS[1], ITEMS[0]]);
  await rests(ITEMS[0]);
  await button(card(page, ITEMS[0].name), "Delete").press("Enter");
  await rests(ITEMS[1]);
});
