// A user of release 1 finds this build at the same address. scripts/check-upgrade runs it.
import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, go, open, ready, stored } from "../support/index.mjs";
import { assertShows, field, rolled, unfold } from "../support/items.mjs";
import { KINDS, assertProfile, fillProfile } from "../support/profile.mjs";
import { DIST, ROOT, serve } from "../support/server.mjs";

const RELEASE_1 = process.env.LOOTWRIGHT_OTHER_DIST;
assert.ok(RELEASE_1, "Set LOOTWRIGHT_OTHER_DIST to what scripts/build-release-1 prints, or run scripts/check-upgrade.");

const codeOf = async (folder) => (await readdir(folder)).find((name) => /^app-\d/.test(name));
const [OLD, NEW] = [await codeOf(RELEASE_1), await codeOf(DIST)];
assert.notEqual(OLD, NEW);

const releasesIn = (addresses) => [...new Set(addresses.flatMap((address) => address.match(/app-[\d-]+(?=\/)/) ?? []))];
const running = async (page) => releasesIn(await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)));

/** Waits until a service worker is in charge, and the code of `release` is all the code that is kept. */
function assertKeeps(page, release) {
  return eventually(async () => {
    const { isSettled, addresses } = await page.evaluate(async () => {
      const { installing, waiting, active } = await navigator.serviceWorker.ready;
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return {
        isSettled: !installing && !waiting && active.state === "activated" && active === navigator.serviceWorker.controller,
        addresses: kept.flat().map(({ url }) => url),
      };
    });
    assert.ok(isSettled);
    assert.deepEqual(releasesIn(addresses), [release]);
  });
}

test("what release 1 saved and shared outlasts the upgrade, offline too", async (t) => {
  const site = await serve(RELEASE_1);
  t.after(() => site.close());
  const page = await open(t, "", { site });
  await assertKeeps(page, OLD);
  await fillProfile(page, { inRelease1: true });
  const saved = await stored(page);
  assert.deepEqual([...new Set(Object.keys(saved).map((key) => key.split("/")[0]))].sort(), KINDS);
  assert.deepEqual(await running(page), [OLD]);

  site.folder = DIST;
  await page.reload();
  assert.deepEqual(await running(await ready(page)), [NEW]);
  for (const view of ["Items", "Tables", "Odds", "Characters", "Backup", "Collection"]) await go(page, view);
  assert.deepEqual(await stored(page), saved);
  await assertProfile(page);
  assert.deepEqual(await stored(page), saved);

  await assertKeeps(page, NEW);
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  const catalog = (await readFile(join(ROOT, "crates/engine/editions/1.catalog.jsonl"), "utf8")).trim().split("\n").map((line) => JSON.parse(line));
  const { link, gives } = catalog.find((golden) => golden.case === "arpg, quality unique");
  await page.goto("about:blank");
  await page.goto(site.url + link);
  assert.deepEqual(await running(await ready(page)), [NEW]);
  // The profile chose d20 terms, and the catalog has the generic figures.
  await field(await unfold(page), "Game terms").selectOption({ label: "Generic stats" });
  await assertShows(page, [...gives.items, ...rolled(link).slice(gives.items.length)]);
});
