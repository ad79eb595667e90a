import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, eventually, open, openInFirefox, ready, record, stored } from "./support/index.mjs";
import { DIST, serve } from "./support/server.mjs";

const OLD = (await readdir(DIST)).find((name) => /^app-\d/.test(name));
const NEW = "app-2-2";
const WASM = "lootwright-page_bg.wasm.lzma";
const PART = "split_characters.wasm.lzma";
const VIEWS = ["Items", "Collection", "Tables", "Odds", "Characters"];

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

const UNPACKED = "lootwright-unpacked ";

/** The names of the origin's caches, but for that of the unpacked wasm. */
const releaseCaches = async (page) => (await page.evaluate(() => caches.keys())).filter((name) => !name.startsWith(UNPACKED));

/** The releases whose unpacked wasm is kept. */
const unpacked = (page, site) =>
  page.evaluate(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url.match(/app-[\d-]+/)[0]), UNPACKED + site.url);

/** Reloads with the server gone and the browser's ordinary cache empty. */
async function reloadOffline(page, site) {
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.reload();
  await ready(page);
}

/** Goes to a view by the page's header, and waits for the view itself. */
async function visit(page, name) {
  await page.getByRole("banner").getByRole("link", { name }).click();
  await page.locator("[aria-current=page]", { hasText: name }).first().waitFor();
  await page.locator("main h1:not(.fetching h1)").first().waitFor({ state: "attached" });
  assert.equal(await page.getByRole("button", { name: "Try again" }).count(), 0);
}

test("after one visit every view works with no network", async (t) => {
  const site = await ownSite(t);
  const page = await open(t, "#backup", { site });
  await controlled(page);
  await reloadOffline(page, site);
  for (const name of VIEWS) await visit(page, name);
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
    assert.deepEqual(await releaseCaches(page), ["another site", `lootwright ${site.url} next`]));

  await reloadOffline(page, site);
  assert.deepEqual(await releases(page), [NEW]);
  assert.deepEqual(await stored(page), storage);
});

for (const [fault, spoil] of Object.entries({
  "lacks its wasm": (folder) => rm(join(folder, NEW, WASM)),
  "lacks a part": (folder) => rm(join(folder, NEW, PART)),
  "has its wasm cut short": (folder) => truncate(join(folder, NEW, WASM), 20_000),
  "has a part cut short": (folder) => truncate(join(folder, NEW, PART), 20_000),
  "has its page cut short": async (folder) => {
    const html = await readFile(join(folder, "index.html"), "utf8");
    await writeFile(join(folder, "index.html"), html.slice(0, html.indexOf("<body>")));
  },
  "still has the old page": (folder) => cp(join(DIST, "index.html"), join(folder, "index.html")),
})) {
  test(`a half-published release that ${fault} leaves the cached one working`, async (t) => {
    const site = await ownSite(t);
    const page = await open(t, "#backup", { site, allowErrors: /404|between two releases|Request failed|integrity|Failed to fetch/ });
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

test("a release that arrived cut short is kept once the host has it whole", async (t) => {
  const site = await ownSite(t);
  const page = await open(t, "#backup", { site, allowErrors: /integrity|Failed to fetch/ });
  await controlled(page);
  site.folder = await nextRelease(t);
  await truncate(join(site.folder, NEW, WASM), 20_000);
  // The browser's own cache now holds the short file too.
  await page.evaluate(async (file) => void (await (await fetch(file)).blob()), `${NEW}/${WASM}`);
  await cp(join(DIST, OLD, WASM), join(site.folder, NEW, WASM));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(async () => assert.deepEqual(await releaseCaches(page), [`lootwright ${site.url} next`]));
  await reloadOffline(page, site);
  assert.deepEqual(await releases(page), [NEW]);
});

test("a kept file that is damaged or gone is fetched and kept again", async (t) => {
  const site = await ownSite(t);
  const page = await open(t, "#backup", { site });
  await controlled(page);
  await page.evaluate(async ([damaged, gone]) => {
    const [name] = (await caches.keys()).filter((name) => name.startsWith("lootwright "));
    const cache = await caches.open(name);
    await cache.put(damaged, new Response("cut short"));
    await cache.delete(gone);
  }, [`${OLD}/${WASM}`, `${OLD}/unpack.wasm`]);
  await page.reload();
  await ready(page);
  await reloadOffline(page, site);
});

test("a second visit does not unpack the start again, unless the copy is damaged or of another release", async (t) => {
  const site = await ownSite(t);
  const init = () => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => ((window.hasUnpacked = true), instantiateStreaming(...given));
  };
  const page = await open(t, "", { site, init, serviceWorkers: "block" });
  const unpacksOnReload = async () => {
    await page.reload();
    await page.locator("article").first().waitFor();
    return page.evaluate(() => window.hasUnpacked ?? false);
  };
  const keeps = (release) => eventually(async () => assert.deepEqual(await unpacked(page, site), [release]));
  await keeps(OLD);
  assert.equal(await unpacksOnReload(), false);
  // The parts are packed against the start, so they must unpack against the copy too.
  await visit(page, "Tables");
  await visit(page, "Items");

  await page.evaluate(async (name) => {
    const cache = await caches.open(name);
    const [address] = await cache.keys();
    const copy = await cache.match(address);
    await cache.put(address, new Response((await copy.blob()).slice(0, 20_000), { headers: copy.headers }));
  }, UNPACKED + site.url);
  assert.equal(await unpacksOnReload(), true);

  site.folder = await nextRelease(t);
  assert.equal(await unpacksOnReload(), true);
  await keeps(NEW);
});

test("after a start that failed on a short file, Reload does not use that file again", async (t) => {
  const site = await ownSite(t, await nextRelease(t));
  await truncate(join(site.folder, NEW, WASM), 20_000);
  const page = await open(t, "", { site, wait: false, allowErrors: /WebAssembly|wasm/i });
  await page.getByRole("alert").filter({ hasText: "could not start" }).waitFor();
  await cp(join(DIST, OLD, WASM), join(site.folder, NEW, WASM));
  await page.getByRole("button", { name: "Reload" }).click();
  await ready(page);
});

test("an open tab can still show every view after its release has left the host", async (t) => {
  const site = await ownSite(t);
  const page = await open(t, "", { site });
  await controlled(page);
  site.folder = await nextRelease(t);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(async () => assert.deepEqual(await releaseCaches(page), [`lootwright ${site.url} next`]));
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  for (const name of VIEWS) await visit(page, name);
  assert.deepEqual(await releases(page), [OLD]);
});

test("a view that is on its way says so, and does not displace the next one chosen", async (t) => {
  const site = await ownSite(t);
  const page = await open(t, "about:blank", { site, serviceWorkers: "block", wait: false });
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route(`**/${PART}`, (route) => arrived.then(() => route.continue()));
  await page.goto(site.url);
  await page.getByRole("banner").getByRole("link", { name: "Characters" }).click();
  await page.getByRole("status").filter({ hasText: "Opening Characters" }).waitFor();
  await visit(page, "Collection");
  await Promise.all([page.waitForEvent("requestfinished", (request) => request.url().endsWith(PART)), arrive()]);
  assert.equal(await page.locator(".characters").count(), 0);
  await visit(page, "Characters");
});

test("in Firefox, a link opens a view that is not in the starting wasm, and the others follow", async (t) => {
  const page = await openInFirefox(t, "#dice");
  await page.waitForSelector(".character-tabs");
  for (const view of ["tables", "odds", "collection"]) {
    await page.click(`.masthead a[href='#${view}']`);
    await page.waitForSelector(`.masthead a[href='#${view}'][aria-current]`);
    await page.waitForSelector("main h1:not(.fetching h1)");
  }
});

test("there is a real page before any script runs", async (t) => {
  const page = await open(t, "", { javaScriptEnabled: false, wait: false });
  assert.ok(await page.getByRole("heading", { name: "Lootwright" }).isVisible());
  assert.ok(await page.getByText("Fantasy weapons, armor, hoards and heroes").isVisible());
});

const FAULTS = { missing: rm, corrupt: (path) => writeFile(path, "<html>"), truncated: (path) => truncate(path, 20_000) };

for (const [fault, spoil] of Object.entries(FAULTS)) {
  test(`a view whose code is ${fault} says so, and opens when tried again`, async (t) => {
    const folder = await nextRelease(t);
    await spoil(join(folder, NEW, PART));
    const site = await ownSite(t, folder);
    const page = await open(t, "#dice", { site, serviceWorkers: "block", allowErrors: /404|WebAssembly|wasm/ });
    await page.getByRole("alert").filter({ hasText: "could not be fetched" }).waitFor();
    await assertAccessible(page);
    await cp(join(DIST, OLD, PART), join(folder, NEW, PART));
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator(".character-tabs [aria-current=page]", { hasText: "Dice" }).waitFor();
  });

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
