// An evening with Whitehack sheets: rolls, experience, gear, the party strip, and loot.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, field, holds, press, records, type } from "./support/characters.mjs";
import { PHONE, assertAccessible, eventually, go, open, openTab, ready, record, terminal } from "./support/index.mjs";

function saved(seed, name) {
  const made = (format) => terminal("whitehack", "--seed", seed, "--class", name, "--format", format).trim();
  return record({ link: made("link"), sheet: JSON.parse(made("jsonl")) });
}

// Jalila: HP 4, AV 11, ST 5, Strength 8, 32 gold, a scimitar, a shortbow, chainmail and a shield. Ilse: HP 8 and 68 gold.
const PARTY = { "whitehack/a": saved("play", "strong"), "whitehack/b": saved("owl", "strong") };
const HOARD = terminal("link", "--preset", "adventure", "--seed", "lair", "--budget", 900).trim();

const members = (page) => page.getByRole("navigation", { name: "Party" }).getByRole("button");
const log = (page) => page.getByRole("region", { name: "Log" }).getByRole("listitem");
const reads = (page, label, text) => eventually(async () => assert.equal(await page.locator(`.sheet-vitals dt:text-is("${label}") + dd`).innerText(), text));
const sheets = async (page) => (await records(page, "whitehack")).map((it) => it.sheet).sort((a, b) => a.hp - b.hp);

async function jalila(t, storage = PARTY) {
  const page = await open(t, "#whitehack", { storage, viewport: PHONE });
  await members(page).first().click();
  await button(page, "Saved").waitFor();
  return page;
}

test("a tap on a figure rolls a d20 against it, and a group rolls two", async (t) => {
  const page = await jalila(t);
  const latest = (pattern) => eventually(async () => assert.match(await log(page).first().innerText(), pattern));
  await field(page, "Strength").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await field(page, "Strength").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await latest(/^Strength 8: rolled \d+, a /);
  const line = await log(page).first().innerText();
  assert.equal(line.endsWith("success."), Number(line.match(/rolled (\d+)/)[1]) <= 8);
  await page.getByLabel("Notices").getByText(line).waitFor();
  await press(page, "Roll Constitution with Monster Butcher");
  await latest(/^Constitution 11 with Monster Butcher: rolled \d+ \(the better of \d+ and \d+\)/);
  await press(page, "Roll saving throw");
  await latest(/^Saving throw 5: rolled \d+, /);
  await field(page, "A group applies").check();
  await press(page, "Roll attack value");
  await latest(/^Attack value 11 with a group: .*(miss\.|fumble\.|or less\. Scimitar: [1-6] damage\.)$/);
  await press(page, "2d6");
  await field(page, "Edit scores").check();
  await field(page, "Strength").click();
  await assertAccessible(page);
  await page.reload();
  await latest(/^2d6: /);
  assert.equal(await log(page).count(), 5);
});

test("experience is added up, and says when a level is due", async (t) => {
  const page = await jalila(t);
  await field(page, "XP gained").fill("lots");
  await press(page, "Add XP");
  assert.match(await page.getByRole("alert").innerText(), /whole number/);
  await field(page, "XP gained").fill("1,999");
  await page.reload();
  await button(page, "Add XP").dblclick();
  await reads(page, "XP", "1,999 / 2,000");
  assert.equal(await page.getByText("is due").count(), 0);
  await field(page, "XP gained").fill("51");
  await page.keyboard.press("Enter");
  await page.getByText("Level 2 is due.").waitFor();
  await members(page).first().getByRole("img", { name: "a level is due" }).waitFor();
  await assertAccessible(page);
  await press(page, "Take level 2");
  await reads(page, "XP", "2,050 / 4,000");
  assert.equal(await page.getByText("is due").count(), 0);
});

test("gear is added, equipped and removed, and armor class and damage follow", async (t) => {
  const page = await jalila(t);
  await field(page, "Shield").uncheck();
  await reads(page, "Armor class", "4");
  await press(page, "Add gear");
  await field(page, "From the equipment list").selectOption("Full plate");
  await press(page, "Add");
  await field(page, "Full plate").check();
  await reads(page, "Armor class", "6");
  assert.ok(!(await field(page, "Chainmail").isChecked()));

  await press(page, "Add gear");
  await field(page, "Name").fill("<b>Maul</b>");
  await page.getByRole("radio", { name: "Weapon" }).check();
  await field(page, "Damage").fill("2d");
  await press(page, "Add");
  assert.match(await page.getByRole("alert").innerText(), /must be dice/);
  await assertAccessible(page);
  await page.reload();
  await press(page, "Add gear");
  await field(page, "Damage").fill("2d6");
  await press(page, "Add");
  await field(page, "<b>Maul</b>").check();
  await reads(page, "Damage", "2d6");

  await press(page, "Add gear");
  await field(page, "Name").fill("Rope");
  await press(page, "Add");
  await press(page, "Remove Bedroll");
  await press(page, "Remove Full plate");
  await reads(page, "Armor class", "0");
  await page.reload();
  await press(page, "Undo");
  await reads(page, "Armor class", "6");
  assert.match(terminal("whitehack", "--link", page.url()), /AC 6[^]*Stowed +Chainmail, Shield\nGear +Backpack; Waterskin;.*; Rope\n/);
});

test("the party strip shows everyone's hit points in a steady order, and switches in one tap from anywhere", async (t) => {
  const page = await jalila(t);
  const strip = (texts) => eventually(async () => assert.deepEqual(await members(page).allTextContents(), texts));
  await press(page, "Lose a hit point");
  await field(page, "Notes").fill("Owes Ilse");
  const { y, height } = await members(page).last().boundingBox();
  assert.ok(y >= 0 && y + height < 100);
  await members(page).last().click();
  await holds(page, "Notes", "");
  await press(await openTab(page, page.url()), "Lose a hit point");
  await strip(["Jalila Wainscot 3/4 HP", "Ilse 7/8 HP"]);
  assert.equal(await members(page).last().getAttribute("aria-current"), "true");
  await page.goBack();
  await holds(page, "Notes", "Owes Ilse");
});

test("a character has counters, which print", async (t) => {
  const page = await jalila(t);
  await field(page, "New counter").fill("Arrows");
  await press(page, "Add counter");
  await type(page, "Current Arrows", "20");
  await press(page, "Lower Arrows");
  await press(page, "Remove Arrows");
  await page.reload();
  await press(page, "Undo");
  await holds(page, "Current Arrows", 19);
  await page.emulateMedia({ media: "print" });
  assert.ok(await field(page, "Current Arrows").isVisible());
});

test("a character of release 1 can be played", async (t) => {
  const fixture = JSON.parse(readFileSync(new URL("fixtures/storage-v1.json", import.meta.url), "utf8"));
  const page = await jalila(t, Object.fromEntries(Object.entries(fixture).filter(([key]) => /^(whitehack|item)\//.test(key))));
  await reads(page, "XP", "2,500 / 5,000");
  await field(page, "Cloth armor").uncheck();
  await reads(page, "Armor class", "0");
  await press(page, "Give an item");
  await press(page, "Dusky Onyx Gloves of the Deluge");
  await reads(page, "Saving throw", "8");
});

test("a hoard's items go to members and its coins are split, once", async (t) => {
  const { items, coins } = JSON.parse(terminal("hoard", "--link", HOARD, "--format", "json"));
  assert.equal(await button(await open(t, HOARD), "Give to the party").count(), 0);
  const page = await open(t, HOARD, { storage: PARTY, viewport: PHONE });
  const holdings = (expected) => eventually(async () => assert.deepEqual((await sheets(page)).map((it) => [it.gold, it.gifts.map((gift) => gift.name)]), expected));
  const first = page.getByRole("dialog").getByRole("combobox").first();
  await press(page, "Give to the party");
  await first.selectOption({ label: "Ilse" });
  await assertAccessible(page);
  await page.getByRole("button", { name: /^Split / }).dblclick();
  await holdings([[32 + Math.ceil(coins / 2), []], [68 + Math.floor(coins / 2), [items[0].name]]]);

  await page.reload();
  await ready(page);
  await press(page, "Give to the party");
  assert.equal(await first.inputValue(), "b");
  await first.selectOption({ label: "Jalila Wainscot" });
  await press(page, "Take the coins back");
  await page.getByRole("checkbox", { name: "Ilse" }).uncheck();
  await page.getByRole("button", { name: /^Split / }).click();
  await holdings([[32 + coins, [items[0].name]], [68, []]]);
  await press(page, "Close");
  await go(page, "Characters");
  await members(page).first().click();
  await button(page, `Take back ${items[0].name}`).waitFor();
});

test("an encounter's weapon, plain things and small change can all be given", async (t) => {
  const page = await open(t, terminal("link", "--source", "bandit", "--seed", "road", "--count", 6).trim(), { storage: PARTY, viewport: PHONE });
  await press(page, "Give to the party");
  const lines = page.getByRole("dialog").getByRole("listitem");
  await lines.first().waitFor();
  const names = await lines.locator("label").allInnerTexts();
  assert.ok(names.some((name) => /^\d+ × /.test(name)) && names.at(-1).startsWith("Small change: "), names.join());
  for (const line of await lines.all()) await line.getByRole("combobox").selectOption("a");
  await eventually(async () => assert.deepEqual((await sheets(page))[0].gifts.map((gift) => gift.name), names));
  await press(page, "Close");
  await go(page, "Characters");
  await members(page).first().click();
  const weapon = page.locator(".sheet-gifts li", { hasText: "Damage: d6" }).first();
  await weapon.getByRole("checkbox").check();
  await reads(page, "Damage", await weapon.locator(".gear-effect").innerText());
});

test("a level that is typed and not entered outlasts a reload", async (t) => {
  const page = await open(t, terminal("link", "--preset", "arpg", "--seed", "deep").trim(), { unfolded: true });
  await type(page, "Level", "30");
  await page.reload();
  await holds(page, "Level", 30);
  await eventually(() => assert.ok(page.url().endsWith(terminal("link", "--preset", "arpg", "--seed", "deep", "--level", 30).trim())));
});
