// The rules of storage, tried on the one record that belongs to no view: the switch for keyboard shortcuts.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blockStorage, downloaded, eventually, fillStorage, open, openTab, record, stored, upload,
} from "./support/index.mjs";

const KEY = "setting/shortcuts";

async function theSwitch(page) {
  await page.getByRole("button", { name: "Keyboard shortcuts" }).click();
  return page.getByLabel("Use single-key shortcuts");
}

async function turnOff(page) {
  await (await theSwitch(page)).click();
  await page.keyboard.press("Escape");
}

test("a record is one key with its version and time inside", async (t) => {
  const page = await open(t, "#backup");
  await turnOff(page);
  const records = await stored(page);
  assert.deepEqual(Object.keys(records), [KEY]);
  assert.match(records[KEY], /^\{"v":1,"at":\d{13},"data":false\}$/);
});

test("another tab follows a write and a clear", async (t) => {
  const page = await open(t, "#backup");
  const other = await theSwitch(await openTab(page, "#backup"));
  await turnOff(page);
  await eventually(async () => assert.equal(await other.isChecked(), false));
  await page.evaluate(() => localStorage.clear());
  await eventually(async () => assert.equal(await other.isChecked(), true));
});

for (const [fault, text] of Object.entries({ corrupt: "{oops", newer: '{"v":2}', misshapen: record({ on: 1 }) })) {
  test(`a write never replaces a ${fault} record`, async (t) => {
    const page = await open(t, "#backup", { storage: { [KEY]: text } });
    await turnOff(page);
    await page.getByRole("alert").filter({ hasText: "not saved" }).waitFor();
    await page.getByRole("alert").filter({ hasText: "1 saved record cannot be read" }).waitFor();
    assert.deepEqual(await stored(page), { [KEY]: text });
    assert.ok(await (await theSwitch(page)).isChecked());
  });
}

test("on a full quota the oldest history gives way", async (t) => {
  const storage = { "history/z": record("x".repeat(200), 1), "history/a": record("x".repeat(200), 2) };
  const page = await open(t, "#backup", { storage });
  await fillStorage(page);
  await turnOff(page);
  assert.deepEqual(Object.keys(await stored(page)).sort(), ["history/a", KEY]);
});

test("what does not fit is offered as a file that imports later", async (t) => {
  const page = await open(t, "#backup");
  await fillStorage(page);
  await turnOff(page);
  assert.match(await page.getByRole("alert").textContent(), /not saved.*full/);
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download", exact: true }).click());
  await page.evaluate(() => localStorage.removeItem("filler"));
  await upload(page, "Import backup", file.name, file.bytes);
  await page.getByText("Imported 1 record.").waitFor();
  assert.equal(JSON.parse((await stored(page))[KEY]).data, false);
});

test("with storage blocked the page says so, and records live in memory and reach a backup", async (t) => {
  const page = await open(t, "#backup", { init: blockStorage });
  assert.match(await page.getByRole("alert").textContent(), /blocks storage/);
  await turnOff(page);
  const file = await downloaded(page, () => page.getByRole("button", { name: "Export backup" }).click());
  assert.deepEqual(JSON.parse(file.text).records.map(({ key, value }) => [key, value.data]), [[KEY, false]]);
});
