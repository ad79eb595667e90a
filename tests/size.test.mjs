import assert from "node:assert/strict";
import { test } from "node:test";
import { firstVisit } from "./support/first-visit.mjs";
import { open } from "./support/index.mjs";
import { DIST, serve } from "./support/server.mjs";

// These keep the downloads from growing unnoticed. They are above the targets, and docs/performance.md says why.
const BEFORE_CARDS = 670_000;
const IN_ALL = 2_200_000;

test("a slow phone's first visit stays within its budgets, from a host that only gzips", async (t) => {
  const site = await serve(DIST, { gzip: true });
  t.after(() => site.close());
  const page = await open(t, "about:blank", { site, wait: false });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const { files, beforeCards, inAll } = await firstVisit(page, site);
  for (const { path, bytes, early } of files) t.diagnostic(`${bytes} ${path}${early ? "" : " (later)"}`);
  t.diagnostic(`${beforeCards} until the first cards show`);
  t.diagnostic(`${inAll} in all, with the other views and the offline copy`);
  assert.ok(files.some(({ path, early }) => early && path.includes("lootwright-page_bg.wasm")));
  assert.ok(beforeCards <= BEFORE_CARDS, `The first cards wait for ${beforeCards} bytes.`);
  assert.ok(inAll <= IN_ALL, `A whole first visit downloads ${inAll} bytes.`);
});
