import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, openInFirefox, ready } from "./support/index.mjs";
import { assertShows, rolled } from "./support/items.mjs";

test("in Firefox: generate, filter, share, save, reload, and keep an offline copy", async (t) => {
  const page = await openInFirefox(t);
  const address = () => page.evaluate(() => location.href);
  await page.waitForSelector("article");
  const first = await address();
  await page.locator("button.primary").click();
  await eventually(async () => assert.notEqual(await address(), first));
  await page.click("input[type=radio][value=weapon]");
  await eventually(async () => assert.match(await address(), /kind=weapon/));
  const shared = await address();
  const items = rolled(shared);
  await assertShows(page, items);
  await page.locator(".card-foot > button").click();
  await page.locator(".masthead a[href='#collection']").click();
  await eventually(async () => assert.ok(await page.evaluate(() => !!navigator.serviceWorker.controller)));
  await page.reload();
  await assertShows(await ready(page), [items[0]]);
  await assertShows(await openInFirefox(t, shared), items);
});
