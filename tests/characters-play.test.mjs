// An evening with a gamebook sheet: fights, Luck, dice, counters, the trail, the checkpoint and Undo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, field, holds, press, records, type } from "./support/characters.mjs";
import { PHONE, assertAccessible, eventually, open, record, terminal } from "./support/index.mjs";

/** Opens a hero as release 1 stored it. */
async function hero(t, figures) {
  const stats = Object.entries(figures).map(([name, max]) => ({ name, max, current: max }));
  const sheet = { name: "Ash", game: "Crypt", stats, section: "1", equipment: "", codewords: "", notes: "" };
  const page = await open(t, "#gamebook", { storage: { "hero/a": record(sheet) }, viewport: PHONE });
  await press(page, "Ash (Crypt)");
  await field(page, "Notes").waitFor();
  return page;
}

async function meet(page, name, skill, stamina) {
  for (const [label, text] of [["Enemy", name], ["Its Skill", skill], ["Its Stamina", stamina]]) await field(page, label).fill(String(text));
  await press(page, "Add enemy");
}

const figure = (page, label) => page.locator(`dt:text-is("${label}") + dd`).innerText();
const log = (page) => page.getByRole("region", { name: "Log" }).getByRole("listitem");

test("a fight shows its chances, is fought to the end, and is undone whole after a reload", async (t) => {
  const page = await hero(t, { Skill: 7, Stamina: 22, Luck: 9 });
  await meet(page, "<b>Troll</b>", 10, 10);
  assert.equal(await figure(page, "Chance to win"), "10.17%");
  assert.ok(parseFloat(await figure(page, "With the best use of Luck")) > 10.17);
  await page.getByText(/^Next round, /).waitFor();
  await meet(page, "", 5, 4);
  assert.ok(parseFloat(await figure(page, "Chance to win")) < 10.17);
  await press(page, "To the end, with Luck");
  await page.getByText(/^You have (won|fallen)\.$/).waitFor();
  await assertAccessible(page);
  await page.reload();
  await press(page, "Undo");
  await holds(page, "Current Stamina", 22);
  await holds(page, "Current Luck", 9);
  await page.getByText("Skill 10 · Stamina 10 of 10").waitFor();
  assert.match(terminal("gamebook", "--link", page.url()), /<b>Troll<\/b>: Skill 10, Stamina 10 of 10/);
});

test("a round shows its dice, and Luck doubles a hit once", async (t) => {
  const page = await hero(t, { Skill: 30, Stamina: 10, Luck: 12 });
  await meet(page, "Orc", 5, 9);
  await press(page, "Fight a round");
  await page.getByText("Stamina 7 of 9").waitFor();
  await page.getByText(/^Keep your Luck: /).waitFor();
  const [first, second] = (await page.locator(".die-face").allInnerTexts()).map(Number);
  assert.ok((await log(page).first().innerText()).startsWith(`You ${first} + ${second} + 30 = ${first + second + 30}, Orc`));
  await press(page, "Use Luck");
  await page.getByText("Stamina 5 of 9").waitFor();
  await page.getByText("Lucky! You hit for 4.").waitFor();
  await holds(page, "Current Luck", 11);
  assert.ok(await button(page, "Use Luck").isDisabled());
  await press(page, "Test your Luck");
  await holds(page, "Current Luck", 10);
  await press(page, "Fight to the end");
  await page.getByText("You have won.").waitFor();
  await holds(page, "Current Luck", 10);
});

test("any sheet has dice, counters, a trail and a checkpoint, saved at once", async (t) => {
  const page = await hero(t, { Grit: 8 });
  assert.equal(await button(page, "Add enemy").count(), 0);
  await press(page, "2d6");
  assert.match(await log(page).first().innerText(), /^2d6: \d+ \(\d, \d\)$/);
  await field(page, "Other dice").fill("2d");
  await press(page, "Roll these");
  assert.match(await page.getByRole("alert").innerText(), /cannot be rolled/);
  await field(page, "New counter").fill("Provisions");
  await press(page, "Add counter");
  await type(page, "Current Provisions", "10");
  await press(page, "Set checkpoint");
  for (const section of ["278", "45"]) {
    await type(page, "Section", section);
    await page.keyboard.press("Enter");
  }
  await press(page, "Lower Provisions");
  await field(page, "Equipment").fill("Key");
  await field(page, "Notes").fill("Not the red door");
  await page.reload();
  await page.getByText("1 → 278 → 45").waitFor();
  await press(page, "Go back to it");
  for (const [label, text] of [["Section", 1], ["Current Provisions", 10], ["Equipment", ""], ["Notes", "Not the red door"]]) await holds(page, label, text);
  await press(page, "Undo");
  await holds(page, "Equipment", "Key");
  for (let step = 0; step < 3; step++) await press(page, "Undo");
  await holds(page, "Section", 278);
  await eventually(async () => assert.deepEqual((await records(page, "hero"))[0].trail, ["1", "278"]));
});

test("a snapshot can be played and undone without being saved", async (t) => {
  const page = await open(t, (await hero(t, { Grit: 8 })).url());
  await press(page, "Lower Grit");
  await holds(page, "Current Grit", 7);
  await press(page, "Undo");
  await holds(page, "Current Grit", 8);
  assert.deepEqual(await records(page, "hero"), []);
});
