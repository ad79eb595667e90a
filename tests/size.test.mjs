import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open } from "./support/index.mjs";
import { DIST, serve } from "./support/server.mjs";

const BUDGET = 500_000;

test("a first visit downloads at most 500 KB gzipped, the offline copy included", async (t) => {
  const site = await serve(DIST, { gzip: true });
  t.after(() => site.close());
  const page = await open(t, "", { site });
  await eventually(async () => assert.ok(await page.evaluate(() => !!navigator.serviceWorker.controller)));
  const total = site.requests.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { path, bytes } of [...site.requests, { path: "in all", bytes: total }]) t.diagnostic(`${bytes} ${path}`);
  assert.ok(site.requests.some(({ path }) => path.endsWith(".wasm")));
  assert.ok(total <= BUDGET, `A first visit downloads ${total} bytes.`);
});
