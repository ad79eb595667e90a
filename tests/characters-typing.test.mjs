// Nothing that is typed in the Characters view is lost, and Undo takes back only its own change.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, field, gamebook, holds, paste, press, records, type, undo, whitehack } from "./support/characters.mjs";
import { PHONE, assertAccessible, eventually, open } from "./support/index.mjs";

/** Long enough that the address bar falls behind. */
const LONG = "The ferryman wants two silver pieces and will not say why, or where the boat has been.";
const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

for (const standing of ["saved", "unsaved"]) {
  test(`a reload keeps what is being typed on a character that is ${standing}`, async (t) => {
    const page = await open(t, whitehack());
    if (standing === "saved") await press(page, "Save");
    for (const [label, text] of [["Gold", "777"], ["Current HP", "-3"], ["Charisma", "17"], ["Notes", LONG]]) {
      await type(page, label, text);
      await page.reload();
      await holds(page, label, text);
    }
    assert.equal(await button(page, "Saved").count(), standing === "saved" ? 1 : 0);
  });

  test(`a reload keeps what is being typed on a hero that is ${standing}`, async (t) => {
    let page = await open(t, gamebook());
    await press(page, "Save");
    await field(page, "Notes").waitFor();
    if (standing === "unsaved") page = await open(t, page.url());
    for (const [label, text] of [["Current Luck", "777"], ["Maximum Skill", "13"], ["Section", "212"], ["Notes", LONG]]) {
      await type(page, label, text);
      await page.reload();
      await holds(page, label, text);
    }
  });
}

test("a refused line of options stays to be mended, and a sound one counts without leaving its field", async (t) => {
  const page = await open(t, whitehack());
  await press(page, "Edit options");
  await unfold(page, "Other species");
  const typed = "Elf | Elvish\nImp | Hiss | oops";
  await field(page, "Other species").fill(typed);
  await press(page, "Close");
  await page.getByText("Not in use until you mend what you typed: Other species.").waitFor();
  await page.reload();
  await press(page, "Edit options");
  await holds(page, "Other species", typed);
  assert.match(await page.getByRole("alert").innerText(), /too much after a \|/);
  await field(page, "Other species").fill("Imp | Hiss");
  await page.reload();
  assert.deepEqual(await records(page, "setting"), [{ otherSpecies: [{ name: "Imp", language: "Hiss" }] }]);
  await button(page, "Edit options").waitFor();
  assert.equal(await page.getByText("Not in use").count(), 0);
});

test("a new name, refused notes, a seed, pasted options and dice outlast Escape and a reload", async (t) => {
  const page = await open(t, whitehack());
  for (const [opener, label, text] of [["Edit name", "Name", "Zoë"], ["Import", "Options as JSON", "{ vocat"], [null, "Notes", "x".repeat(20_001)], [null, "Seed", "elk"]]) {
    if (opener) await press(page, opener);
    await field(page, label).fill(text);
    await page.keyboard.press("Escape");
    await page.reload();
    if (opener) await press(page, opener);
    await holds(page, label, text);
    await page.keyboard.press("Escape");
  }
  await field(page, "Seed").press("Enter");
  await page.waitForURL(/s=elk/);
  await holds(page, "Notes", "");
  await page.getByRole("link", { name: "Dice" }).click();
  await field(page, "Dice").fill("3d6+");
  await page.reload();
  await holds(page, "Dice", "3d6+");
});

test("Escape keeps the changes to a game until they are saved or discarded", async (t) => {
  const page = await open(t, gamebook());
  await paste(page, '{ Marsh: { Grit: "2d6" } }');
  await press(page, "Edit Marsh");
  await field(page, "Dice 1").fill("3d");
  await page.keyboard.press("Escape");
  await press(page, "New game");
  await field(page, "Name of the game").fill("Fen");
  await page.reload();
  await page.getByText("Has changes that are not saved").waitFor();
  await press(page, "New game");
  await holds(page, "Name of the game", "Fen");
  await page.keyboard.press("Escape");
  await press(page, "Edit Marsh");
  await holds(page, "Dice 1", "3d");
  await press(page, "Discard changes");
  await press(page, "Edit Marsh");
  await holds(page, "Dice 1", "2d6");
});

test("typing an enemy's Skill and then ticking the box sorts by that enemy", async (t) => {
  const page = await open(t, gamebook());
  const box = field(page, "Sort by the chance of beating an enemy");
  await type(page, "Enemy Skill", "12");
  await box.click();
  await page.waitForURL(/v=12%2F10/);
  assert.ok(await box.isChecked());
  await box.click();
  await page.reload();
  await holds(page, "Enemy Skill", 12);
});

test("a game imported twice is listed once, and Undo brings back the one that it replaced", async (t) => {
  const page = await open(t, gamebook());
  await paste(page, '{ Marsh: { Grit: "2d6" } }');
  await paste(page, '{ Marsh: { Grit: "2d6" } }');
  await page.getByText("Read 1 game: 1 already here.").waitFor();
  await paste(page, '{ Marsh: { Grit: "3d6" } }');
  assert.deepEqual(await records(page, "game"), [{ name: "Marsh", stats: { Grit: "3d6" } }]);
  assert.equal(await button(page, "Edit Marsh").count(), 1);
  await undo(page);
  assert.deepEqual(await records(page, "game"), [{ name: "Marsh", stats: { Grit: "2d6" } }]);
  await press(page, "Replace your Marsh with this one");
  assert.deepEqual(await records(page, "game"), [{ name: "Marsh", stats: { Grit: "3d6" } }]);
});

test("undoing an import of options leaves what was typed since", async (t) => {
  const page = await open(t, whitehack());
  await paste(page, '{ vocations: ["Monk"] }');
  await press(page, "Edit options");
  await field(page, "Number of traits").fill("1");
  await press(page, "Close");
  await undo(page);
  assert.deepEqual(await records(page, "setting"), [{ descriptorsCount: 1 }]);
});

test("a sheet's Undo says what it took back", async (t) => {
  const page = await open(t, whitehack());
  await press(page, "Level up");
  await type(page, "Gold", "777");
  await press(page, "Undo");
  await page.getByText("Undid the new level.").waitFor();
  await holds(page, "Gold", 777);
});

test("six miracles get a warning, and a Wise who ran out takes up more", async (t) => {
  const miracles = (count) => Array.from({ length: count }, (_, at) => `Wonder ${at + 1}`).join("\n");
  const page = await open(t, whitehack("--class", "wise", "--level", 4), { viewport: PHONE });
  await press(page, "Edit options");
  await unfold(page, "Miracles");
  await field(page, "Miracles").fill(miracles(6));
  await page.getByText("Some cannot pass level 4 until you add 6 more").waitFor();
  await press(page, "Close");
  await type(page, "Wisdom", "18");
  await press(page, "Save");
  await press(page, "Level up");
  assert.match(await page.getByRole("alert").innerText(), /too short/);
  const before = await page.locator(".sheet-slots").innerText();
  await press(page, "Edit options");
  await unfold(page, "Miracles");
  await field(page, "Miracles").fill(miracles(12));
  await press(page, "Close");
  await assertAccessible(page);
  await press(page, "Take up my options");
  await press(page, "Level up");
  await eventually(async () => assert.equal((await records(page, "whitehack"))[0].sheet.level, 5));
  assert.ok((await page.locator(".sheet-slots").innerText()).startsWith(before));
});

test("grey hair and grey eyes are two traits, one hero is not heroes, and 50d66 rolls", async (t) => {
  const page = await open(t, whitehack());
  await paste(page, '{ descriptorsCount: 2, descriptors: [{ category: "hair", value: "grey" }, { category: "eyes", value: "grey" }] }');
  await eventually(async () => assert.equal(await page.getByRole("article").getByText("grey", { exact: true }).count(), 2));
  await page.evaluate((hash) => (location.hash = hash), gamebook("--rolls", 1));
  await page.getByRole("main").getByText("1 hero rolled").waitFor();
  await page.getByRole("link", { name: "Dice" }).click();
  await field(page, "Dice").fill("50d66");
  await press(page, "Roll");
  await page.getByRole("definition").getByText("3300").waitFor();
});
