import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, eventually, open, ready, record, stored } from "./support/index.mjs";
import { DIST, serve } from "./support/server.mjs";

const OLD = (await readdir(DIST)).find((name) => /^app-\d/.test(name));
const NEW = "app-2-2";
const WASM = "lootwright-page_bg.wasm";

async function ownSite(t, folder) {
  const site = await serve(folder);
  t.after(() => site.close());
  return site;
}

/** A copy of the built page, as the next release would differ from it. */
async function nextRelease(t) {
  const folder = await mkdtemp(join(tmpdir(), "lootwright-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });
  await rename(join(folder, OLD), join(folder, NEW));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    const text = await readFile(file, "utf8");
    await writeFile(file, text.replaceAll(OLD, NEW).replace(/\$\{FAMILY\}[\d-]+/, "${FAMILY}next"));
  }
  return folder;
}

const controlled = (page) => eventually(async () => assert.ok(await page.evaluate(() => !!navigator.serviceWorker.controller)));

/** The releases whose code the page has loaded. */
const releases = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-[\d-]+(?=\/)/) ?? []))]);

/** Reloads with the server gone and the browser's ordinary cache empty. */
async function reloadOffline(page, site) {
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await ready(page);
}

test("after one visit every view works with no network", async (t) => {
  const site = await ownSite(t);
  const page = await open(t, "#backup", { site });
  await controlled(page);
  await reloadOffline(page, site);
  for (const name of ["Items", "Collection", "Tables", "Odds", "Characters"]) {
    await page.getByRole("banner").getByRole("link", { name }).click();
    await page.locator("[aria-current=page]", { hasText: name }).first().waitFor();
    await page.locator("main h1").first().waitFor({ state: "attached" });
  }
  await page.goto(`${site.url}index.html?from=chat#backup`);
  await page.getByRole("heading", { name: "Backup" }).waitFor();
});

test("a new release replaces the cached one whole, and keeps the data and other sites' caches", async (t) => {
  const storage = { "setting/shortcuts": record(false) };
  const site = await ownSite(t);
  const page = await open(t, "#backup", { site, storage });
  await controlled(page);
  await page.evaluate(() => caches.open("another site").then(() => {}));

  site.folder = await nextRelease(t);
  await page.reload();
  await ready(page);
  assert.deepEqual(await releases(page), [NEW]);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(async () =>
    assert.deepEqual(await page.evaluate(() => caches.keys()), ["another site", `lootwright ${site.url} next`]));

  await reloadOffline(page, site);
  assert.deepEqual(await releases(page), [NEW]);
  assert.deepEqual(await stored(page), storage);
});

for (const [fault, spoil] of Object.entries({
  "lacks its wasm": (folder) => rm(join(folder, NEW, WASM)),
  "still has the old page": (folder) => cp(join(DIST, "index.html"), join(folder, "index.html")),
})) {
  test(`a half-published release that ${fault} leaves the cached one working`, async (t) => {
    const site = await ownSite(t);
    const page = await open(t, "#backup", { site, allowErrors: /404|between two releases|Request failed/ });
    await controlled(page);
    site.folder = await nextRelease(t);
    await spoil(site.folder);
    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((settled) => installing.addEventListener("statechange", () => settled(installing.state)));
    });
    assert.equal(fate, "redundant");
    await reloadOffline(page, site);
    assert.deepEqual(await releases(page), [OLD]);
  });
}

test("there is a real page before any script runs", async (t) => {
  const page = await open(t, "", { javaScriptEnabled: false, wait: false });
  assert.ok(await page.getByRole("heading", { name: "Lootwright" }).isVisible());
  assert.ok(await page.getByText("Fantasy loot and characters").isVisible());
});

for (const [fault, spoil] of Object.entries({ missing: rm, corrupt: (path) => writeFile(path, "<html>") })) {
  test(`${fault} wasm gives a message`, async (t) => {
    const folder = await nextRelease(t);
    await spoil(join(folder, NEW, WASM));
    const page = await open(t, "", { site: await ownSite(t, folder), wait: false, allowErrors: /404|WebAssembly|wasm/i });
    assert.match(await page.getByRole("alert").textContent(), /could not start/);
    await assertAccessible(page);
  });
}

test("the content security policy refuses another origin and inline script", async (t) => {
  const elsewhere = await ownSite(t);
  const page = await open(t, "#backup", { allowErrors: /Content Security Policy/ });
  const outcome = await page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    const fetched = await fetch(url, { mode: "no-cors" }).then(() => true, () => false);
    return { fetched, ran: window.ran ?? false };
  }, elsewhere.url);
  assert.deepEqual(outcome, { fetched: false, ran: false });
  assert.deepEqual(elsewhere.requests, []);
});

test("the manifest is valid, and its icons and the preview picture exist", async (t) => {
  const page = await open(t, "#backup");
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data);
  assert.equal(display, "standalone");
  const preview = (await page.locator("meta[property='og:image']").getAttribute("content")).split("/").pop();
  for (const source of [preview, ...icons.map((icon) => icon.src)]) {
    await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), source);
  }
});
