// The importer, and free-standing roll tables.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, downloaded, eventually, open, ready, stored, upload } from "./support/index.mjs";
import {
  anchor, becomes, button, chances, editor, enter, field, forge, packed, paste, place, rarity, rows, samples, says, section, sets,
} from "./support/tables.mjs";

const preview = async (page) => (await rows(page.locator(".chart"))).map((row) => row.slice(0, 2));
const results = (page) => page.locator(".roll-results li").allTextContents();
const use = (page, purpose) => page.getByRole("radio", { name: purpose }).check();

test("each layout is previewed with its odds, and nothing is stored", async (t) => {
  const page = await open(t, "#tables", { viewport: PHONE });
  const foundry = { name: "Finds", formula: "1d4", results: [{ text: "Key", range: [1, 3] }, { text: "Map", range: [4, 4] }] };
  for (const [text, expected] of [
    ["01–99 Copper\n00 Crown", [["Copper", "99%"], ["Crown", "1%"]]],
    ["1-3\nA rat\n4 An elk, whose text\n  wraps", [["A rat", "75%"], ["An elk, whose text wraps", "25%"]]],
    ['"Drakes, young",\n,\n', [["Drakes, young", "100%"]]],
    ["2d6\n2 Imp\n3-11 Rat\n12 Elk", [["Imp", "2.78%"], ["Rat", "94.44%"], ["Elk", "2.78%"]]],
    ["<b>bold</b> ^3\n{x}", [["<b>bold</b>", "75%"], ["{x}", "25%"]]],
    ["name\tweight\nAxe\t1\nBow\t4", [["Axe", "20%"], ["Bow", "80%"]]],
    ["| d4 | Result |\n|---|---|\n| 1 | Ash |\n| 2-4 | Elm |", [["Ash", "25%"], ["Elm", "75%"]]],
    [JSON.stringify(foundry), [["Key", "75%"], ["Map", "25%"]]],
  ]) {
    await paste(page, text);
    await becomes(() => preview(page), expected);
  }
  await paste(page, "d6\n1-3 Ash\n3-4 Elm\n6 Oak");
  await becomes(() => page.locator(".warnings li").count(), 2);
  await assertAccessible(page);
  await paste(page, "Ash ^2\nElm ^-1");
  await says(page.getByRole("alert"), /line 2.*negative/is);
  await upload(page, "Open a file", "excel.csv", Buffer.from("name;weight\r\n\xc9p\xe9e;1,5\r\nAxe;0,5\r\n", "latin1"));
  await becomes(() => preview(page), [["Épée", "75%"], ["Axe", "25%"]]);
  assert.deepEqual(await stored(page), {});
});

test("an import becomes a table's weights after a preview, and an unknown row is named", async (t) => {
  const page = await open(t, "#tables");
  await anchor(page, "Import weights").click();
  await field(page, "Paste a table").fill("Common ^3\nEpic ^1");
  await says(page.getByRole("alert"), /Row 2, "Epic"/);
  assert.ok(await button(page, "Replace the weights").isDisabled());
  await field(page, "Paste a table").fill("Common ^3\nMythical ^1");
  await eventually(async () => assert.deepEqual((await rows(page.locator(".reweighed"))).at(-1), ["mythical", "1%", "25%"]));
  assert.deepEqual(await stored(page), {});
  await assertAccessible(page);
  await button(page, "Replace the weights").click();
  await becomes(async () => (await chances(page, "common"))[1], "75%");
  assert.deepEqual(await sets(page), { "My tables": rarity({ crude: 0, common: 3, uncommon: 0, rare: 0, legendary: 0 }) });
  await button(page.locator(".toast"), "Undo").click();
  await becomes(() => sets(page), { "My tables": {} });
});

test("imported words add to a bank or replace it, and stay as typed", async (t) => {
  const page = await open(t, place("bank", "description"));
  await anchor(page, "Import a list").click();
  await field(page, "Paste a table").fill("Plain words.");
  await button(page, "Add to the bank").click();
  await editor(page).locator(".phrase").first().waitFor();
  assert.deepEqual(await sets(page), { "My tables": { phrase: { "description/1": { text: "Plain words.", new: true } } } });
  await anchor(page, "Import a list").click();
  await field(page, "Paste a table").fill("It is <b>bold</b> and {x}.");
  await page.getByLabel("These are patterns").check();
  await button(page, "Replace its phrases").click();
  await says(page.getByRole("alert"), /Nothing was changed.*row "It is <b>bold<\/b> and \{x\}\."/);
  await page.getByLabel("These are patterns").uncheck();
  await button(page, "Replace its phrases").click();
  await becomes(() => samples(page).locator(".prose:not(.lore)").allTextContents(), Array(3).fill("It is <b>bold</b> and {x}."));
});

test("a bank of 10,000 rows imports, shows a page at a time, and can be searched and edited", async (t) => {
  const page = await open(t, place("bank", "given-name"));
  await anchor(page, "Import a list").click();
  const word = (at) => `Zor${[...String(at)].map((digit) => "abcdefghij"[digit]).join("")}`;
  await upload(page, "Open a file", "names.txt", Array.from({ length: 10_000 }, (_, at) => word(at)).join("\n"));
  await page.getByText("10,000 rows").waitFor();
  await button(page, "Replace its phrases").click();
  await page.getByText(/^1–20 of 10,0\d\d$/).waitFor();
  assert.equal(await page.locator(".phrase").count(), 20);
  await field(page, "Find in this bank").fill(word(9999));
  await becomes(() => page.locator(".phrase").count(), 1);
  await enter(field(page.locator(".phrase"), "Weight"), "9999");
  await says(page.locator(".phrase .number"), /0\.01% → 50%/);
  await page.reload();
  await (await ready(page)).getByText(/of 10,0\d\d$/).waitFor();
});

test("a roll table is kept, rolled and shared, and its reader may keep a copy", async (t) => {
  const page = await open(t, "#tables");
  await paste(page, "Weather (d20)\n1-12 Rain, <b>hard</b>\n13-19 \"Wind\" and more\n20 =Frogs");
  await field(page, "Name").fill("Skies");
  await button(page, "Save roll table").click();
  await enter(field(page, "Rolls"), "30");
  await becomes(async () => (await results(page)).length, 30);
  const first = await results(page);
  await button(page, "Roll").click();
  await eventually(async () => assert.notDeepEqual(await results(page), first));
  const [shown, table] = [await results(page), await preview(page)];

  const reader = await open(t, page.url(), { viewport: PHONE });
  assert.deepEqual(await results(reader), shown);
  assert.deepEqual(await stored(reader), {});
  await assertAccessible(reader);
  await button(reader, "Keep a copy").click();
  await section(reader, "Weights");
  await section(reader, "Roll tables");
  await becomes(() => reader.locator("#open-title").textContent(), "Skies");
  await button(reader, "Delete").click();
  await becomes(() => stored(reader), {});

  assert.match((await downloaded(page, () => button(page, "Download").click())).text, /"'=Frogs",1/);
  await button(page, "Edit a copy").click();
  await becomes(() => field(page, "Name").inputValue(), "Skies");
  assert.deepEqual(await preview(page), table);
});

test("a link to a roll table always gives the same rolls", async (t) => {
  const table = packed('{"name":"Finds","rows":[["Copper",2],"Silver",["Gold",1.5]]}');
  const page = await open(t, forge("table", { s: "inn", n: "6", t: table }));
  assert.deepEqual(await results(page), ["Silver", "Gold", "Silver", "Copper", "Gold", "Gold"]);
});

test("a list can become a new bank, which is flagged until a pattern uses it", async (t) => {
  const page = await open(t, "#tables");
  await paste(page, "# Moons\nEmber\nHollow");
  await use(page, "Word bank");
  await button(page, "Add to the bank").click();
  await editor(page).getByText("until a pattern in another bank has {moons} in it").waitFor();
});
