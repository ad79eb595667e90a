// The Gamebooks and Dice tabs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, arrived, assertAccessible, clipboard, eventually, open, openTab, stored, terminal } from "./support/index.mjs";

const FIGHTING = ["gamebook", "--game", "Fighting Fantasy", "--seed", "owl"];
const link = (...args) => terminal(...FIGHTING, ...args, "--format", "link").trim();
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const field = (page, label) => page.getByLabel(label, { exact: true });
const rows = (page) => page.locator("tbody tr");

async function enter(page, label, text) {
  await field(page, label).fill(text);
  await field(page, label).blur();
}

async function paste(page, script) {
  await press(page, "Import");
  await field(page, "Games as a script or JSON").fill(script);
  await press(page, "Import text");
}

test("the table copies as the terminal prints it, sorted by the chance against an enemy", async (t) => {
  const page = await open(t, link(), { viewport: PHONE });
  await field(page, "Sort by the chance of beating an enemy").check();
  await rows(page).filter({ hasText: /^722938\s*10\.17%/ }).waitFor();
  await enter(page, "Enemy Skill", "12");
  await press(page, "Copy table");
  await eventually(async () => assert.equal(await clipboard(page), terminal(...FIGHTING, "--enemy", "12/10")));
  assert.equal(terminal("gamebook", "--link", page.url()), await clipboard(page));
  await press(page, "Copy hero");
  await eventually(async () => assert.match(await clipboard(page), /Max {2}Current\nSkill +12 +12\n/));
  await assertAccessible(page);
});

test("all seven options and the game are remembered", async (t) => {
  const page = await open(t, "#gamebook");
  await field(page, "Game").selectOption({ label: "Entram" });
  await page.getByText("Options", { exact: true }).click();
  for (const [label, text] of [["Heroes to roll", "7"], ["Tolerance", "3"], ["Pad numbers to", "4"]]) await enter(page, label, text);
  for (const label of ["Keep only totals near the average", "Weakest first", "Stat names before values", "Maximum and current"]) {
    await field(page, label).click();
  }
  await page.goto(page.url().replace(/#.*/, "#odds"));
  await arrived(page, "Odds");
  await page.reload();
  await page.goto(page.url().replace(/#.*/, "#gamebook"));
  await page.getByRole("main").getByText("All 7 rolled").waitFor();
  assert.equal(await field(page, "Tolerance").inputValue(), "3");
  await press(page, "Copy table");
  await eventually(async () => assert.match(await clipboard(page), /^( {3}\d Body .* Total\n){7}$/));
  const totals = (await page.locator("td.total").allInnerTexts()).map(Number);
  assert.deepEqual(totals, totals.toSorted((left, right) => left - right));
});

test("a shared link's options never become the reader's", async (t) => {
  const page = await open(t, link("--rolls", 9, "--all"));
  await page.getByText("All 9 rolled").waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.getByText("Options", { exact: true }).click();
  await field(page, "Weakest first").check();
  assert.doesNotMatch(JSON.stringify(await stored(page, "setting")), /total_rolls/);
});

test("a pasted script is parsed and never run, and its game travels in the link", async (t) => {
  const page = await open(t, link());
  await paste(page, "var games = { Crypt: { Nerve: window.ran = 1 } };");
  assert.match(await page.getByRole("alert").innerText(), /Line 1, column 31/);
  await field(page, "Games as a script or JSON").fill(`var games = { // mine
    "<b>Crypt</b>": { Nerve: "1d6+6", Tool: ["<i>Rope</i>",], },
  }; var options = { total_rolls: 4, only_allow_average: false }; window.ran = 1;`);
  await press(page, "Import text");
  await page.getByRole("heading", { name: "<b>Crypt</b>" }).waitFor();
  assert.equal(await page.evaluate(() => window.ran), undefined);

  const reader = await open(t, page.url());
  await eventually(async () => assert.equal(await reader.getByRole("cell", { name: "<i>Rope</i>" }).count(), 4));
  assert.deepEqual(await stored(reader, "game"), {});
  await press(reader, "Add <b>Crypt</b> to your games");
  assert.equal(Object.keys(await stored(reader, "game")).length, 1);
});

test("a game is made and changed in a form", async (t) => {
  const page = await open(t, link(), { viewport: PHONE });
  await press(page, "New game");
  await field(page, "Name of the game").fill("Marsh");
  await field(page, "Stat 1").fill("Grit");
  await field(page, "Dice 1").fill("2d");
  await press(page, "Add a stat");
  await field(page, "Stat 2").fill("Boat");
  await field(page, "Kind 2").selectOption("list");
  await field(page, "Entries 2, one a line").fill("Punt, leaky\n");
  await press(page, "Save game");
  assert.match(await page.getByRole("alert").innerText(), /the stat “Grit”/);
  await assertAccessible(page);
  await field(page, "Dice 1").fill("2d6");
  await press(page, "Save game");
  await page.getByRole("cell", { name: "Punt, leaky" }).first().waitFor();
  await press(page, "Edit Marsh");
  await press(page, "Remove stat 2");
  await press(page, "Save game");
  await page.getByRole("columnheader", { name: "Boat" }).waitFor({ state: "detached" });
  assert.equal(Object.keys(await stored(page, "game")).length, 1);
});

test("when no roll is within tolerance the page says so and offers to widen it", async (t) => {
  const page = await open(t, link());
  await paste(page, '{ Extremes: { Might: "1d2x100" } }');
  await page.locator("section.sheet").getByText("None of the 50 rolled is within 1").waitFor();
  await page.getByRole("button", { name: /Widen the tolerance to \d+/ }).click();
  await rows(page).first().waitFor();
});

test("a saved hero is a live sheet that survives a reload", async (t) => {
  const page = await open(t, link(), { viewport: PHONE });
  await press(page, "Save");
  const most = Number(await field(page, "Maximum Stamina").inputValue());
  await press(page, "Lower Stamina");
  await page.keyboard.press("Enter");
  await field(page, "Name").pressSequentially("Ash Fen");
  await field(page, "Notes").fill("door");
  await page.keyboard.press("Home");
  await page.keyboard.type("Left ");
  for (const label of ["Section", "Equipment", "Codewords"]) await field(page, label).fill(`${label}!`);
  await assertAccessible(page);
  await press(page, "Back to rolls");
  await rows(page).first().waitFor();
  await page.reload();
  await press(page, "Ash Fen (Fighting Fantasy)");
  assert.equal(await field(page, "Current Stamina").inputValue(), String(most - 2));
  assert.equal(await field(page, "Notes").inputValue(), "Left door");
  assert.equal(Object.keys(await stored(page, "hero")).length, 1);
  assert.match(terminal("gamebook", "--link", page.url()), /Section: Section![^]*Equipment![^]*Codewords!/);
});

test("dice show their exact figures, roll as the terminal does, and point at nonsense", async (t) => {
  const page = await open(t, "#dice", { viewport: PHONE });
  await field(page, "Dice").fill("2d20kh1 + 5");
  await page.keyboard.press("Enter");
  await page.getByText("18.825").waitFor();
  assert.equal(await rows(page).count(), 20);
  assert.match(await rows(page).last().innerText(), /25\s+9\.75%\s+9\.75%/);
  const seed = new URLSearchParams(page.url().split("?")[1]).get("s");
  const { roll } = JSON.parse(terminal("dice", "2d20kh1+5", "--seed", seed, "--format", "json"));
  assert.equal(await page.locator(".dice-roll dd").innerText(), String(roll));
  await assertAccessible(page);
  await field(page, "Dice").fill("2d6+x");
  await press(page, "Roll");
  assert.match(await page.getByRole("alert").innerText(), /character 5/);
});

test("a saved hero that is played in two tabs keeps what is typed in both", async (t) => {
  const page = await open(t, link());
  await press(page, "Save");
  await field(page, "Notes").waitFor();
  const other = await openTab(page, page.url());
  await field(other, "Equipment").fill("rope");
  await eventually(async () => assert.equal(await field(page, "Equipment").inputValue(), "rope"));
  await field(page, "Notes").fill("door");
  await eventually(async () => assert.equal(await field(other, "Notes").inputValue(), "door"));
  const heroes = Object.values(await stored(page, "hero")).map((text) => JSON.parse(text).data);
  assert.deepEqual(heroes.map(({ equipment, notes }) => [equipment, notes]), [["rope", "door"]]);
});

for (const game of ["Fighting Fantasy", "Lone Wolf", "Isle of Doctor Moreau", "Entram"]) {
  test(`on a phone, the whole table of ${game} shows without scrolling`, async (t) => {
    const enemy = game === "Fighting Fantasy" ? ["--enemy", "10/10"] : [];
    const page = await open(t, terminal("gamebook", "--game", game, "--seed", "owl", ...enemy, "--format", "link").trim(), { viewport: PHONE });
    assert.equal(await page.getByRole("region", { name: "Heroes", exact: true }).evaluate((table) => table.scrollWidth - table.clientWidth), 0);
  });
}
