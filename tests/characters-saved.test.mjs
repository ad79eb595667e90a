// A saved sheet is opened by its id, and a copy says that it is one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, field, gamebook, holds, press, records, type, undo, whitehack } from "./support/characters.mjs";
import { PHONE, assertAccessible, clipboard, eventually, fillStorage, open, openTab, record, terminal } from "./support/index.mjs";

const KINDS = [
  { kind: "whitehack", link: whitehack, health: "Current HP", wound: "Lose a hit point" },
  { kind: "hero", link: gamebook, health: "Current Stamina", wound: "Lower Stamina" },
];

async function saved(t, { link, health }, options) {
  const page = await open(t, link(), options);
  await press(page, "Save");
  await button(page, "Saved").waitFor();
  return [page, Number(await field(page, health).inputValue())];
}

for (const sheet of KINDS) {
  const { kind, health, wound } = sheet;

  test(`Back, a bookmark and a reload reach the live ${kind}`, async (t) => {
    const [page, full] = await saved(t, sheet);
    const bookmark = page.url();
    await page.getByRole("link", { name: "Dice" }).click();
    await page.getByRole("link", { name: kind === "hero" ? "Gamebooks" : "Whitehack" }).click();
    await press(page, wound);
    await press(page, wound);
    await page.goBack();
    await field(page, "Dice").waitFor();
    await page.goBack();
    await holds(page, health, full - 2);
    await press(page, wound);
    const other = await openTab(page, bookmark);
    await holds(other, health, full - 3);
    await press(other, wound);
    await holds(page, health, full - 4);
    await page.reload();
    await holds(page, health, full - 4);
    assert.equal((await records(page, kind)).length, 1);
    assert.equal(await page.getByText("snapshot").count(), 0);
  });

  test(`a shared ${kind} is a snapshot, says so, and leads to the saved one`, async (t) => {
    const [page, full] = await saved(t, sheet, { viewport: PHONE });
    await press(page, "Share");
    await press(page, "Copy link");
    await page.getByText("Link copied").waitFor();
    const shared = await clipboard(page);
    assert.doesNotMatch(shared, /&id=/);
    assert.ok(terminal(kind === "hero" ? "gamebook" : kind, "--link", shared));
    await press(page, wound);
    const before = await records(page, kind);
    await page.goto(shared);
    await page.getByText("This is a snapshot").waitFor();
    await holds(page, health, full);
    await type(page, health, "1");
    await assertAccessible(page);
    assert.deepEqual(await records(page, kind), before);
    await press(page, "Open the saved sheet");
    await holds(page, health, full - 1);
    await (await open(t, shared)).getByText("This is a snapshot").waitFor();
  });

  test(`the address of a ${kind} that is deleted, or from another browser, says so`, async (t) => {
    const [page, full] = await saved(t, sheet);
    const stranger = await open(t, page.url());
    await stranger.getByText("not saved in this browser").waitFor();
    await holds(stranger, health, full);
    await press(stranger, "Save");
    await stranger.getByText("not saved in this browser").waitFor({ state: "detached" });

    await page.getByRole("button", { name: /^Delete / }).click();
    await page.getByText("not saved in this browser").waitFor();
    await undo(page);
    await button(page, "Saved").waitFor();
  });

  test(`an address of release 1 opens the saved ${kind} while they agree, and a snapshot afterwards`, async (t) => {
    const [page, full] = await saved(t, sheet);
    const old = terminal(kind === "hero" ? "gamebook" : kind, "--link", page.url(), "--format", "link").trim();
    assert.doesNotMatch(old, /&id=/);
    const tab = await openTab(page, old);
    await press(tab, wound);
    await holds(page, health, full - 1);
    await (await openTab(page, old)).getByText("This is a snapshot").waitFor();
  });

  test(`a ${kind} that did not fit is saved as it then stands, once there is room`, async (t) => {
    const page = await open(t, sheet.link());
    await fillStorage(page);
    await press(page, "Save");
    await page.getByText("not saved yet").waitFor();
    await type(page, health, "1");
    await (await openTab(page)).evaluate(() => localStorage.removeItem("filler"));
    await button(page, "Saved").waitFor();
    await page.reload();
    await holds(page, health, 1);
    assert.equal((await records(page, kind)).length, 1);
  });

  test(`deleting a ${kind}, saving it again and Undo leave one copy`, async (t) => {
    const [page] = await saved(t, sheet);
    await page.getByRole("button", { name: /^Delete / }).click();
    await press(page, "Save");
    await undo(page);
    await button(page, "Saved").waitFor();
    assert.equal((await records(page, kind)).length, 1);
  });
}

/** Taps twice on one spot, as a finger does. */
async function doubleTap(page, locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 30 });
}

test("a double tap on Delete removes one hero", async (t) => {
  const hero = (name) => record({ name, game: "Marsh", stats: [], section: "", equipment: "", codewords: "", notes: "" });
  const page = await open(t, gamebook(), { storage: { "hero/a": hero("Ash"), "hero/b": hero("Bo"), "hero/c": hero("Cy") } });
  await doubleTap(page, page.getByRole("button", { name: /^Delete / }).first());
  await page.getByText(/^Deleted/).waitFor();
  assert.equal((await records(page, "hero")).length, 2);
});

test("a double tap on any hero's Save changes no stat", async (t) => {
  const page = await open(t, gamebook(), { viewport: PHONE });
  for (let row = 0; row < 5; row++) {
    await doubleTap(page, button(page, "Save").nth(row));
    await press(page, "Back to rolls");
  }
  await eventually(async () => assert.ok((await records(page, "hero")).length > 1));
  for (const { stats } of await records(page, "hero")) assert.deepEqual(stats.map((it) => it.current), stats.map((it) => it.max));
});
