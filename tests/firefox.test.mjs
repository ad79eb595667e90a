import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, openInFirefox, ready, stored } from "./support/index.mjs";

test("in Firefox the page starts, routes, saves and keeps its offline copy", async (t) => {
  const page = await openInFirefox(t, "#backup");
  await page.keyboard.press("?");
  await page.locator("dialog[open] input[type=checkbox]").click();
  await page.keyboard.press("Escape");
  await page.locator(".masthead a[href='#odds']").click();
  await eventually(async () => assert.equal(await page.title(), "Odds · Lootwright"));
  await eventually(async () => assert.ok(await page.evaluate(() => !!navigator.serviceWorker.controller)));
  await page.reload();
  await ready(page);
  assert.equal(JSON.parse((await stored(page))["setting/shortcuts"]).data, false);
});
