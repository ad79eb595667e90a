// Correcting the importer's guess, printing a table on its dice, and the Dice tab's newer notation.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, open, ready, stored } from "./support/index.mjs";
import { becomes, button, field, paste, rows, says, sets } from "./support/tables.mjs";

const preview = async (page) => (await rows(page.locator(".chart"))).map((row) => row.slice(0, 2).join(" "));
const role = (page, column, label) => field(page, column).selectOption({ label });
const tablesInText = (page) => field(page, "Table in the text").locator("option").allTextContents();

test("a column's role changes the odds at once, and outlasts a reload but not another table", async (t) => {
  const page = await open(t, "#tables", { viewport: PHONE });
  await paste(page, "Name,Price\nMule,10\nCart,30");
  await becomes(() => preview(page), ["Mule 50%", "Cart 50%"]);
  await says(page.locator(".warnings"), /"Price".*role "weight"/);
  await role(page, "2. Price", "Weight");
  await becomes(() => preview(page), ["Mule 25%", "Cart 75%"]);
  await field(page, "The weights are").selectOption("rest-nothing");
  await becomes(() => preview(page), ["Mule 10%", "Cart 30%", "Nothing 60%"]);
  await assertAccessible(page);
  await page.reload();
  await field(await ready(page), "Paste a table").fill("Name,Price\nMule,20\nCart,30");
  await becomes(() => preview(page), ["Mule 20%", "Cart 30%", "Nothing 50%"]);
  await page.getByLabel("All rows equally likely").check();
  await becomes(() => preview(page), ["Mule 50%", "Cart 50%"]);
  await field(page, "Paste a table").fill("Elk ^3\nOwl");
  await becomes(() => preview(page), ["Elk 75%", "Owl 25%"]);
  assert.deepEqual(await stored(page), {});
});

test("the dice can be typed, and the guess had back", async (t) => {
  const page = await open(t, "#tables");
  await paste(page, "2-6 Low\n7-12 High");
  await becomes(() => field(page, "Dice").inputValue(), "2d6");
  await field(page, "Dice").fill("");
  await page.keyboard.type("d");
  await says(page.getByRole("alert"), /number of sides/);
  await page.keyboard.type("10+2");
  await becomes(() => preview(page), ["Low 40%", "High 60%"]);
  await button(page, "Back to the guess").click();
  await becomes(() => preview(page), ["Low 41.67%", "High 58.33%"]);
});

test("columns are a table each or are joined, and an unreadable table can be mended", async (t) => {
  const page = await open(t, "#tables");
  await paste(page, "# Inn\n|d2|Sign|Host|\n|-|-|-|\n|1|Boar|Monk|\n|2|Lamp|Widow|\n\n# Stock\n|Ale|9|3|\n|Rum|5|1|");
  await becomes(() => tablesInText(page), ["Inn: Sign", "Inn: Host", "Stock (not read)"]);
  await says(page.locator(".warnings"), /Left out the table "Stock"/);
  await role(page, "2. Sign", "Text");
  await role(page, "3. Host", "Text");
  await becomes(() => preview(page), ["Boar, Monk 50%", "Lamp, Widow 50%"]);
  await role(page, "Table in the text", "Stock (not read)");
  await says(page.getByRole("alert"), /several columns hold numbers/);
  await role(page, "Column 3", "Weight");
  await role(page, "Column 2", "Quantity");
  await becomes(() => preview(page), ["9 × Ale 75%", "5 × Rum 25%"]);
});

test("all tables of a text can be saved at once, and a reference is a nested roll", async (t) => {
  const page = await open(t, "#tables");
  await paste(page, "output\n  A [bird]\nbird\n  heron\nfish\n  pike");
  await button(page, "Save all 3").click();
  await says(page.locator(".roll-results"), /A heron/);
  assert.equal(Object.keys(await stored(page, "rolltable")).length, 3);
});

test("independent drops are saved as a source that takes every row by its chance", async (t) => {
  const page = await open(t, "#tables");
  await paste(page, "Item,Qty,Rate\nBones,1,Always\nTusk,2,1/4");
  await becomes(() => preview(page), ["Bones 100%", "2 × Tusk 25%"]);
  await field(page, "Name").fill("Boar");
  await button(page, "Save as a source").click();
  const pools = [{ draw: "all", rows: [{ text: "Bones" }, { chance: 0.25, quantity: 2, text: "Tusk" }] }];
  await becomes(async () => Object.values((await sets(page))["My tables"].source).map((it) => [it.name, it.pools]), [["Boar", pools]]);
});

/** Saves `text` as a roll table and presses Print. Gives the sheet's heading and rows. */
async function printed(t, text) {
  const page = await open(t, "#tables");
  await paste(page, text);
  await button(page, "Save roll table").click();
  await button(page, "Roll").waitFor();
  await page.reload();
  await (await ready(page)).evaluate(() => (window.print = () => {}));
  await button(page, "Print").click();
  await page.emulateMedia({ media: "print" });
  const sheet = page.locator("table:visible");
  await becomes(() => sheet.count(), 1);
  return [await sheet.locator("th").first().textContent(), await rows(sheet)];
}

test("a saved table prints on its own dice", async (t) => {
  const expected = [["10–12", "Hit", "16.67%"], ["7–9", "Half", "41.67%"], ["2–6", "Miss", "41.67%"]];
  assert.deepEqual(await printed(t, "2d6\n10+ Hit\n7-9 Half\n6- Miss"), ["2d6", expected]);
});

test("a list of 150 rows prints whole", async (t) => {
  const [die, all] = await printed(t, Array.from({ length: 150 }, (_, at) => `Name${at + 1}`).join("\n"));
  assert.deepEqual([die, all.length, all.at(-1)], ["d150", 150, ["150", "Name150", "0.667%"]]);
});

test("a roll shows its dice, and every total of a d100 has its odds", async (t) => {
  const page = await open(t, "#dice", { viewport: PHONE });
  const roll = async (dice) => {
    await field(page, "Dice").fill(dice);
    await page.keyboard.press("Enter");
  };
  await roll("4d6, drop the lowest");
  await becomes(() => page.locator(".dice-faces .dropped").count(), 1);
  const kept = await page.locator(".dice-faces li:not(.dropped)").allTextContents();
  assert.equal(await page.locator(".dice-roll dd").textContent(), String(kept.reduce((sum, face) => sum + Number(face), 0)));
  await roll("d100");
  await becomes(async () => (await rows(page.locator(".dice-odds")))[34], ["35", "1.00%", "66.00%", "35.00%"]);
  await roll("d6!");
  await page.getByText("cut off after 12 throws").waitFor();
  await assertAccessible(page);
  await roll("2-12");
  await page.getByText("write 2d6, or 1d11+1").waitFor();
});
