// Typing, double taps, Undo, full storage and printing in Items, Collection and Backup.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE, assertAccessible, downloaded, eventually, fillStorage, open, openTab, ready, record, stored,
} from "./support/index.mjs";
import { assertShows, button, cards, field, go, link, moved, names, rolled, save, share } from "./support/items.mjs";
import { collect, doubleTap, printed, savedItems } from "./support/keeping.mjs";

const EDIT = "Edit or add a note";
const TOUCH = { viewport: PHONE, hasTouch: true, isMobile: true };
const count = async (page, kind) => Object.keys(await stored(page, kind)).length;
const notes = async (page) => Object.values(await stored(page, "item")).map((text) => JSON.parse(text).data.note);
const assertNames = (page, expected) => eventually(async () => assert.deepEqual(await names(page), expected));
const bookmarks = (total) => Object.fromEntries(Array.from({ length: total }, (_, at) => [
  `batch/${at}`, record({ link: `#items?${at}`, title: `Batch ${at}`, prize: "" }),
]));

async function writeNote(page, note) {
  await button(cards(page).first(), EDIT).click();
  await field(page, "Note").fill(note);
  await button(page, "Keep changes").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

test("an unfinished edit outlasts Escape, Back and a reload, without a question, until it is cancelled", async (t) => {
  const page = await collect(t, [], [0]);
  page.on("dialog", (dialog) => assert.fail(dialog.type()));
  let note = "";
  for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack().then(() => go(page, "Collection")), () => page.reload()]) {
    await button(page, EDIT).click();
    assert.equal(await field(page, "Note").inputValue(), note);
    await field(page, "Note").fill((note += "more "));
    await leave();
    await page.getByText("An edit of it is not kept yet.").waitFor();
  }
  await button(page, EDIT).click();
  assert.equal(await field(page, "Note").inputValue(), note);
  await button(page, "Cancel").click();
  await page.reload();
  await button(page, EDIT).click();
  assert.deepEqual([await field(page, "Note").inputValue(), await notes(page)], ["", [""]]);
});

test("a typed seed and count outlast a reload and a change of view", async (t) => {
  const page = await open(t, link("--seed", "before"), { unfolded: true });
  await field(page, "Seed").fill("the old mill");
  await go(page, "Odds");
  await go(page, "Items");
  await field(page, "Count").fill("7");
  await page.reload();
  await ready(page);
  assert.deepEqual([await field(page, "Seed").inputValue(), await field(page, "Count").inputValue()], ["the old mill", "7"]);
  await button(page, "Generate").click();
  await assertShows(page, rolled(link("--seed", "the old mill", "--count", 7)));
});

test("a search and its filters outlast a reload and Back", async (t) => {
  const page = await open(t, "#collection", { storage: await savedItems(t, 3) });
  await field(page, "Search").pressSequentially("hood 2 ");
  await field(page, "Type").selectOption("hood");
  await page.reload();
  await go(await ready(page), "Backup");
  await page.goBack();
  assert.deepEqual([await field(page, "Search").inputValue(), await field(page, "Type").inputValue()], ["hood 2 ", "hood"]);
});

test("with storage full, the rescue file has the latest edit, which is saved once there is room", async (t) => {
  const page = await open(t, "#collection", { storage: await savedItems(t, 2) });
  await fillStorage(page);
  for (const note of ["first thoughts", "second, longer thoughts"]) await writeNote(page, note);
  const file = await downloaded(page, () => button(page, "Download").click());
  assert.deepEqual(JSON.parse(file.text).records.map(({ value }) => value.data.note), ["second, longer thoughts"]);
  assert.deepEqual(await notes(page), ["", ""]);
  await button(cards(page).nth(1), "Delete").click();
  await page.getByText("There is room again").waitFor();
  assert.deepEqual(await notes(page), ["second, longer thoughts"]);
  assert.equal(await page.getByText("not kept yet").count(), 0);
});

test("items that did not fit are saved when another tab makes room", async (t) => {
  const page = await open(t, link("--seed", "full"));
  await fillStorage(page);
  for (const position of [0, 0, 1]) await button(cards(page).nth(position), "Save").click();
  await page.getByRole("alert").filter({ hasText: "not saved" }).waitFor();
  await (await openTab(page, "#backup")).evaluate(() => localStorage.removeItem("filler"));
  await eventually(async () => assert.equal(await button(page, "Saved").count(), 2));
  assert.deepEqual([await count(page, "item"), await page.getByRole("alert").count()], [2, 0]);
});

for (const [by, options] of [["touch", TOUCH], ["mouse", {}]]) {
  test(`a double tap by ${by} deletes one item or bookmark, and undoes one deletion`, async (t) => {
    const page = await open(t, "#collection", { storage: { ...(await savedItems(t, 9)), ...bookmarks(4) }, ...options });
    let left = 9;
    for (const gap of [100, 300]) {
      await doubleTap(page, button(cards(page).first(), "Delete"), by, gap);
      assert.equal(await count(page, "item"), (left -= 1));
    }
    await doubleTap(page, page.getByRole("button", { name: "Delete the bookmark" }).first(), by);
    assert.equal(await count(page, "batch"), 3);
    await doubleTap(page, button(page, "Undo"), by);
    assert.deepEqual([await count(page, "batch"), await count(page, "item")], [4, 7]);
    await doubleTap(page, button(cards(page).first(), "Equip"), by);
    await button(page, "Unequip").waitFor();
  });

  test(`two quick presses of Generate by ${by} both count`, async (t) => {
    const page = await open(t, link("--seed", "twice"), options);
    await doubleTap(page, button(page, "Generate"), by);
    await eventually(async () => assert.equal(await count(page, "history"), 2));
  });
}

test("a double click deletes one unreadable record", async (t) => {
  const page = await open(t, "#backup", { storage: { "item/a": "{", "item/b": "{", "item/c": "{" } });
  await button(page, "Delete").first().dblclick();
  assert.equal(await count(page, "item"), 2);
});

test("Undo brings an equipped item back equipped, whatever was equipped meanwhile", async (t) => {
  const storage = await savedItems(t, 3, (data, at) => at === 2 && (data.look.slot = "feet"));
  const page = await open(t, "#collection", { storage });
  const worn = async () => JSON.parse((await stored(page))["loadout/current"]).data.sort();
  await button(cards(page).first(), "Equip").click();
  await button(cards(page).first(), "Delete").click();
  for (const position of [0, 1]) await button(cards(page).nth(position), "Equip").click();
  assert.deepEqual(await worn(), ["1", "2"]);
  await button(page, "Undo").click();
  await page.getByText("equipped again, in place of Hood 2").waitFor();
  assert.deepEqual(await worn(), ["0", "2"]);
});

test("each Undo takes back one edit of a note, and not what another tab wrote", async (t) => {
  const page = await open(t, "#collection", { storage: await savedItems(t, 1) });
  for (const note of ["one", "two"]) await writeNote(page, note);
  await button(page, "Undo").click();
  assert.deepEqual(await notes(page), ["one"]);
  await button(page, "Undo").hover();
  await writeNote(await openTab(page, "#collection"), "theirs");
  await cards(page).getByText("theirs").waitFor();
  await button(page, "Undo").click();
  await page.getByText("left as it is").waitFor();
  assert.deepEqual(await notes(page), ["theirs"]);
});

test("deleting, saving again and Undo leave one item, with its note, and one bookmark", async (t) => {
  const page = await collect(t, [], [0]);
  await writeNote(page, "for the duke");
  await go(page, "Items");
  await share(page, "Bookmark");
  await go(page, "Collection");
  await button(page, "Delete").click();
  await page.getByRole("button", { name: "Delete the bookmark" }).click();
  await go(page, "Items");
  await save(page, 0);
  await share(page, "Bookmark");
  for (const deleted of [/^Deleted the bookmark/, /^Deleted (?!the bookmark)/]) {
    await button(page.locator(".toast", { hasText: deleted }), "Undo").click();
  }
  assert.deepEqual([await notes(page), await count(page, "batch")], [["for the duke"], 1]);
});

test("six deletions can all be undone, from one notice that leaves a phone's screen free", async (t) => {
  const page = await open(t, "#collection", { storage: await savedItems(t, 7), viewport: PHONE });
  const before = await names(page);
  for (let turn = 0; turn < 6; turn++) await button(cards(page).first(), "Delete").click();
  await page.getByText("+5 earlier").waitFor();
  assert.ok((await page.locator(".notices").boundingBox()).height < PHONE.height / 6);
  await button(page, "Undo").hover();
  await assertAccessible(page);
  for (let turn = 0; turn < 6; turn++) await button(page, "Undo").click();
  await assertNames(page, before);
});

test("the browser's own Print has every saved item and every record on Backup", async (t) => {
  const broken = Object.fromEntries(Array.from({ length: 130 }, (_, at) => [`hero/${at}`, "{"]));
  const page = await open(t, "#collection", { storage: { ...(await savedItems(t, 40)), ...broken } });
  await cards(page).nth(23).waitFor();
  assert.deepEqual(await printed(page, "article"), { pages: 5, count: 40 });
  await eventually(async () => assert.equal(await cards(page).count(), 24));
  await go(page, "Backup");
  assert.equal((await printed(page, ".backup-records li")).count, 130);
});

test("a bookmark can be named when it is made and later, and a half-typed name is kept", async (t) => {
  const page = await open(t, link("--seed", "named"), { viewport: PHONE });
  await share(page, "Bookmark");
  await button(page, "Name it").click();
  await field(page, "Name").fill("x".repeat(101));
  await page.getByText("This is 1 character over the limit of 100.").waitFor();
  await assertAccessible(page);
  await field(page, "Name").fill("The <b>mill");
  await field(page, "Name").press("Enter");
  await go(page, "Collection");
  await button(page, "Rename the bookmark: The <b>mill").click();
  await field(page, "Name").fill("The cellar");
  await page.reload();
  await button(page, "Rename the bookmark: The <b>mill").click();
  await button(page, "Keep the name").click();
  await moved(page, () => page.getByRole("link", { name: /^The cellar ?12 items/ }).click());
  await assertShows(page, rolled(link("--seed", "named")));
});
