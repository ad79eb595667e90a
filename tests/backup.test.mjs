import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE, assertAccessible, downloaded, eventually, fillStorage, open, ready, record, stored, upload,
} from "./support/index.mjs";

// The Backup view never looks inside a record, so these need not be real items.
const RECORDS = {
  "item/a": record({ name: "Épée of \"Ash\" ⚔" }, 10),
  "history/b": record("#items", 11),
  "loadout/c": record([1.5, null], 12),
  "tables/d": record({}, 13),
  "whitehack/e": record("Odo", 14),
  "setting/shortcuts": record(true, 15),
  "item/damaged": '{"v":1,"at":',
  "item/newer": '{"v":2,"shape":"unknown"}',
};

const file = (records) =>
  JSON.stringify({
    format: "lootwright-backup",
    v: 1,
    records: Object.entries(records).map(([key, text]) => ({ key, text })),
  });
const importFile = (page, content) => upload(page, "Import backup", "backup.json", content);
const exportFile = (page) => downloaded(page, () => page.getByRole("button", { name: "Export backup" }).click());

test("export, clear the browser, import, and all is as it was; twice is the same as once", async (t) => {
  const page = await open(t, "#backup", { storage: RECORDS });
  await page.evaluate(() => localStorage.setItem("another-site", "private"));
  const backup = await exportFile(page);
  assert.match(backup.name, /^lootwright-\d{4}-\d\d-\d\d\.json$/);
  assert.doesNotMatch(backup.text, /private/);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await ready(page);
  await importFile(page, backup.bytes);
  await page.getByText("Imported 8 records.").waitFor();
  assert.deepEqual(await stored(page), RECORDS);
  await importFile(page, backup.bytes);
  await page.getByText("Imported 0 records. Already here: 8.").waitFor();
  assert.deepEqual(await stored(page), RECORDS);
});

test("a clash keeps both versions, and the other can be swapped in", async (t) => {
  const [mine, theirs] = [record("mine", 1), record("theirs", 2)];
  const page = await open(t, "#backup", { storage: { "setting/x": mine }, viewport: PHONE });
  await importFile(page, file({ "setting/x": theirs }));
  await page.getByText("Kept in two versions: 1.").waitFor();
  const merged = await stored(page);
  assert.equal(merged["setting/x"], theirs);
  assert.deepEqual(Object.values(merged).sort(), [mine, theirs]);
  await assertAccessible(page);

  await page.getByRole("button", { name: "Swap" }).click();
  await importFile(page, file({ "setting/x": theirs }));
  await page.getByText("Already here: 1.").waitFor();
  const swapped = await stored(page);
  assert.equal(swapped["setting/x"], mine);
  assert.deepEqual(Object.values(swapped).sort(), [mine, theirs]);
});

test("a damaged, foreign or newer file changes nothing", async (t) => {
  const storage = { "item/mine": record(1) };
  const page = await open(t, "#backup", { storage });
  const good = file(RECORDS);
  for (const [content, message] of [
    [good.slice(0, -20), /damaged or was cut short/],
    [good.replace('"key":"item/newer"', '"kay":0'), /record number 8/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not a Lootwright backup/],
    [good.replace('"v":1,"records"', '"v":2,"records"'), /newer release/],
    [Buffer.alloc(32_000_001), /limit of 32 MB/],
  ]) {
    await importFile(page, content);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
    assert.deepEqual(await stored(page), storage);
  }
});

test("an import drops the oldest history for room, and changes nothing if that is not enough", async (t) => {
  const kilobytes = (count, at) => record("x".repeat(count * 1000), at);
  const storage = { "history/z-old": kilobytes(10, 1), "history/a-new": kilobytes(10, 2), "item/mine": record(1) };
  const page = await open(t, "#backup", { storage });
  await fillStorage(page);
  await importFile(page, file({ "item/a": kilobytes(5), "item/b": kilobytes(50) }));
  await page.getByRole("alert").filter({ hasText: "does not fit" }).waitFor();
  assert.deepEqual(await stored(page), storage);

  await importFile(page, file({ "item/a": kilobytes(5), "history/theirs": kilobytes(50) }));
  await page.getByText(/^Imported/).waitFor();
  assert.deepEqual(Object.keys(await stored(page)).sort(), ["history/a-new", "item/a", "item/mine"]);
});

test("unreadable records are listed with their cause, and deleting one can be undone", async (t) => {
  const page = await open(t, "#backup", { storage: RECORDS, viewport: PHONE });
  assert.match(await page.getByRole("alert").textContent(), /2 saved records cannot be read/);
  const rows = page.getByRole("region", { name: "Unreadable records" }).getByRole("listitem");
  assert.match(await rows.nth(0).textContent(), /item\/damaged.*It is damaged/);
  assert.match(await rows.nth(1).textContent(), /item\/newer.*newer release/);
  await rows.nth(0).getByRole("button", { name: "Delete" }).click();
  assert.equal((await stored(page))["item/damaged"], undefined);
  // A notice does not fade from under the pointer.
  await page.getByRole("button", { name: "Undo" }).hover();
  await assertAccessible(page);
  await page.keyboard.press("z");
  await eventually(async () => assert.deepEqual(await stored(page), RECORDS));
});

test("the view shows how much storage is used", async (t) => {
  const storage = { "item/a": record("x".repeat(102_000)), "hero/b": record(1), "whitehack/c": record(1) };
  const page = await open(t, "#backup", { storage });
  await page.getByText("100 KB of about 5 MB used").waitFor();
  await page.getByRole("row", { name: "Characters 2 1 KB" }).waitFor();
});

test("the view asks for persistence and reports either answer", async (t) => {
  const init = () => {
    const answers = [false, true];
    navigator.storage.persist = async () => answers.shift();
  };
  const page = await open(t, "#backup", { init });
  for (const answer of ["made no promise", "has promised to keep"]) {
    await page.getByRole("button", { name: "Ask the browser to keep my data" }).click();
    await page.getByText(answer).waitFor();
  }
});
