// Nothing that was typed in Tables or Odds is lost, and Undo takes back what it says.
import assert from "node:assert/strict";
import { test } from "node:test";
import { go, open, openTab, ready, record, stored, upload } from "./support/index.mjs";
import {
  anchor, becomes, button, editor, enter, field, forge, manage, name, paste, place, rarity, says, section, sets, using,
} from "./support/tables.mjs";

const mine = async (page) => (await sets(page))["My tables"];
const toolbar = (page, label) => button(page.locator(".tables-bar"), label);
const noticeUndo = (page) => button(page.locator(".toast"), "Undo");
const rollTables = async (page) => Object.keys(await stored(page, "rolltable"));
const finds = { "rolltable/finds": record({ name: "Finds", rows: ["Copper", "Crown"] }) };

async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Types without leaving the field, and does `then` before any pause could pass. */
function typeAnd(input, text, then) {
  return input.evaluate((box, [text, then]) => {
    box.value = text;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    if (then === "reload") location.reload();
    else location.hash = then;
  }, [text, then]);
}

test("a name that is still being typed is saved through a reload, another entry or another view", async (t) => {
  const page = await open(t, place("base", "dagger"));
  await Promise.all([page.waitForEvent("load"), typeAnd(field(page, "Name"), "dirk", "reload")]);
  await becomes(() => mine(page), { base: { dagger: { name: "dirk" } } });
  assert.equal(await field(page, "Name").inputValue(), "dirk");
  await typeAnd(field(page, "Name"), "bodkin", place("base", "club"));
  await becomes(() => mine(page), { base: { dagger: { name: "bodkin" } } });
  await typeAnd(field(page, "Name"), "cudgel", "#odds");
  await becomes(async () => (await mine(page)).base.club, { name: "cudgel" });
});

test("a valid weight is saved beside an invalid one, which waits with its message", async (t) => {
  const page = await open(t, "#tables");
  await enter(field(page, "Weight of rare"), "lots");
  await enter(field(page, "Weight of crude"), "150");
  await go(page, "Odds");
  await says(page.locator(".chart").first(), /Crude75%/);
  await go(page, "Tables");
  await reload(page);
  assert.equal(await field(page, "Weight of rare").inputValue(), "lots");
  await says(editor(page).getByRole("alert"), /Row "rare": the weight is not a number/);
  await section(page, "Materials");
  await page.locator(".not-saved").getByRole("link", { name: "Rarity" }).click();
  await enter(field(page, "Weight of rare"), "7");
  await becomes(() => mine(page), rarity({ crude: 150, rare: 7 }));
  await page.locator(".not-saved").waitFor({ state: "detached" });
});

test("a refused edit stays with its own set", async (t) => {
  const page = await open(t, "#tables", { storage: using({}) });
  await enter(field(page, "Weight of rare"), "lots");
  await field(page, "Tables in use").selectOption({ label: "Built-in" });
  await becomes(() => field(page, "Weight of rare").inputValue(), "6");
  await field(page, "Tables in use").selectOption({ label: "Mine" });
  await becomes(() => field(page, "Weight of rare").inputValue(), "lots");
});

test("a dialog's name outlasts Escape and a reload, until it is saved", async (t) => {
  const page = await open(t, place("base", "dagger"));
  const typed = field(page.getByRole("dialog"), "Name");
  await button(page, "Add base type").click();
  await typed.fill("katana");
  await field(page, "Start from").selectOption("longsword");
  await page.keyboard.press("Escape");
  await reload(page);
  await button(page, "Add base type").click();
  assert.deepEqual([await typed.inputValue(), await field(page, "Start from").inputValue()], ["katana", "longsword"]);
  await button(page.getByRole("dialog"), "Save").click();
  await says(page.locator("#open-title"), /Katana/);
  await button(page, "Add base type").click();
  assert.equal(await typed.inputValue(), "");
});

test("a new phrase, an import and a target outlast a reload", async (t) => {
  const page = await open(t, place("bank", "given-name"));
  await field(page, "New phrase").fill("Ysolde");
  await paste(page, "Ash\nElm");
  await field(page, "Name").fill("Trees");
  await page.getByRole("radio", { name: "Word bank" }).check();
  await go(page, "Odds");
  await field(page, "Target chance").fill("1 in 7");
  await reload(page);
  assert.equal(await field(page, "Target chance").inputValue(), "1 in 7");
  await page.goBack();
  assert.deepEqual([await field(page, "Paste a table").inputValue(), await field(page, "Name").inputValue()], ["Ash\nElm", "Trees"]);
  assert.ok(await page.getByRole("radio", { name: "Word bank" }).isChecked());
  await page.goBack();
  assert.equal(await field(page, "New phrase").inputValue(), "Ysolde");
  assert.deepEqual(await stored(page), {});
});

test("text in the importer that a file replaces can be had back", async (t) => {
  const page = await open(t, "#tables");
  await paste(page, "Ash\nElm");
  await upload(page, "Open a file", "other.txt", "Oak");
  await becomes(() => field(page, "Paste a table").inputValue(), "Oak");
  await noticeUndo(page).click();
  await becomes(() => field(page, "Paste a table").inputValue(), "Ash\nElm");
});

test("Undo after deleting a roll table brings it back, and leaves an earlier edit", async (t) => {
  const page = await open(t, "#tables", { storage: finds });
  await enter(field(page, "Weight of rare"), "7");
  await section(page, "Roll tables");
  await button(page, "Delete").click();
  await becomes(() => rollTables(page), []);
  await toolbar(page, "Undo").click();
  await becomes(() => rollTables(page), ["rolltable/finds"]);
  assert.deepEqual(await mine(page), rarity({ rare: 7 }));
  assert.equal(await noticeUndo(page).count(), 0);
  await toolbar(page, "Redo").click();
  await becomes(() => rollTables(page), []);
});

test("a roll table that was deleted and kept again is not doubled by Undo", async (t) => {
  const page = await open(t, forge("tables", { section: "roll" }), { storage: finds });
  await button(page, "Delete").click();
  await button(page, "Keep a copy").click();
  await noticeUndo(page).click();
  await says(page.getByRole("alert"), /Not undone/);
  assert.equal((await rollTables(page)).length, 1);
});

test("Undo goes back through sets, names, roll tables and edits in the order in which they were made", async (t) => {
  const page = await open(t, "#tables");
  const state = async () => [await sets(page), (await rollTables(page)).length];
  const edited = rarity({ rare: 7 });
  const steps = [
    [() => enter(field(page, "Weight of rare"), "7"), [{ "My tables": edited }, 0]],
    [() => manage(page, "Rename set").then(() => name(page, "Lean")), [{ Lean: edited }, 0]],
    [() => paste(page, "Ash\nElm").then(() => button(page, "Save roll table").click()), [{ Lean: edited }, 1]],
    [() => manage(page, "New set").then(() => name(page, "Fat")), [{ Lean: edited, Fat: {} }, 1]],
    [() => manage(page, "Delete set"), [{ Lean: edited }, 1]],
  ];
  for (const [act, after] of steps) {
    await act();
    await becomes(state, after);
  }
  for (const before of [...steps.slice(0, -1).map((step) => step[1]).reverse(), [{ "My tables": {} }, 0]]) {
    await toolbar(page, "Undo").click();
    await becomes(state, before);
  }
  assert.ok(await toolbar(page, "Undo").isDisabled());
});

test("a notice's Undo takes back its own change, and no later one", async (t) => {
  const word = (text) => ({ text, new: true });
  const phrase = { "given-name/1": word("Ysolde"), "given-name/2": word("Perrin") };
  const page = await open(t, place("bank", "given-name"), { storage: using({ phrase }) });
  await button(page.locator(".phrase").first(), "Delete").click();
  await becomes(() => field(page.locator(".phrase").first(), "Text").inputValue(), "Perrin");
  await enter(field(page.locator(".phrase").first(), "Weight"), "3");
  await noticeUndo(page).click();
  await becomes(async () => (await sets(page)).Mine.phrase, { ...phrase, "given-name/2": { ...word("Perrin"), weight: 3 } });
});

test("Undo drops a refused edit only while that is the last thing done", async (t) => {
  const page = await open(t, "#tables");
  await enter(field(page, "Weight of rare"), "lots");
  await enter(field(page, "Weight of crude"), "150");
  await enter(field(page, "Weight of common"), "few");
  const weights = () => Promise.all(["rare", "crude", "common"].map((id) => field(page, `Weight of ${id}`).inputValue()));
  for (const expected of [["lots", "150", "25"], ["lots", "50", "25"]]) {
    await toolbar(page, "Undo").click();
    await becomes(weights, expected);
  }
});

test("Undo leaves what another tab did to other entries", async (t) => {
  const page = await open(t, "#tables");
  await enter(field(page, "Weight of rare"), "7");
  await becomes(() => mine(page), rarity({ rare: 7 }));
  await enter(field(await openTab(page, place("base", "dagger")), "Name"), "dirk");
  await anchor(page, "Changes").click();
  await says(editor(page), /dirk/);
  await toolbar(page, "Undo").click();
  await becomes(() => mine(page), { base: { dagger: { name: "dirk" } } });
});
