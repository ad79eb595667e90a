// What browser tests are written with. A test fails on any page error, console error or request to another origin.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, launchFirefox } from "./browsers.mjs";
import { luck } from "./luck.mjs";
import { ROOT, serve } from "./server.mjs";

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1280, height: 800 };

const PATIENCE_MS = 30_000;
const TERMINAL = resolve(ROOT, process.env.LOOTWRIGHT_BIN ?? "target/release/lootwright");

let sharedSite, sharedBrowser;
after(async () => {
  await (await sharedBrowser)?.close();
  (await sharedSite)?.close();
});

/**
 * Opens `link` (a fragment or a whole address) in a clean profile that lasts as long as the test `t`.
 * Options, besides those of Playwright's `newContext`:
 * - `storage`: records to start with, as for `seed`
 * - `init`: a function to run in each page before its own scripts
 * - `allowErrors`: a pattern for the errors that the test expects
 * - `seeded`: false, to leave the page the browser's own random bits
 * - `site`: another server than the shared one
 * - `unfolded`: true, to press Options in Items once the app has started
 * - `wait`: false, to return before the app has started
 */
export async function open(t, link = "", { storage, init, allowErrors, site, seeded = true, unfolded, wait = true, ...options } = {}) {
  const { url } = site ?? (await (sharedSite ??= serve()));
  const browser = await (sharedBrowser ??= launchChromium());
  const localStorage = Object.entries(storage ?? {}).map(([key, value]) => ({ name: `lootwright/${key}`, value }));
  const context = await browser.newContext({
    viewport: LAPTOP,
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    storageState: { cookies: [], origins: storage ? [{ origin: new URL(url).origin, localStorage }] : [] },
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack || String(error.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const target = new URL(request.url());
    if (target.protocol !== "data:" && target.origin !== new URL(url).origin) faults.push(`Request to ${target}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults.filter((fault) => !allowErrors?.test(fault)), []);
  });
  const page = await context.newPage();
  if (seeded) await context.addInitScript(...luck(t));
  if (init) await context.addInitScript(init);
  await page.goto(new URL(link, url).href);
  if (wait) await ready(page);
  return unfolded ? unfold(page) : page;
}

/** Opens another tab in the profile of `page`. */
export async function openTab(page, link = "") {
  const tab = await page.context().newPage();
  await tab.goto(new URL(link, page.url()).href);
  return ready(tab);
}

/** Waits until the app has started and has fetched what its view needs, as after `page.reload()`. */
export async function ready(page) {
  await page.waitForSelector("body:has(.masthead nav):not(:has(.fetching))");
  return page;
}

/** Presses Options in Items, unless they are unfolded already. They stay so in this tab, also through a reload. */
export async function unfold(page) {
  const options = page.getByRole("button", { name: "Options", exact: true });
  if ((await options.getAttribute("aria-expanded")) === "false") await options.click();
  await page.getByRole("region", { name: "Options", exact: true }).waitFor();
  return page;
}

/** Waits until the view of this name is shown, and not the words that stand in while its code is fetched. */
export function arrived(page, view) {
  return page.waitForFunction((title) => document.title === title && !document.querySelector(".fetching"), `${view} · Lootwright`);
}

/** Follows the link to a view. */
export async function go(page, view) {
  await page.locator(".masthead, .colophon").getByRole("link", { name: view, exact: true }).click();
  await arrived(page, view);
}

/** Opens `link` in a clean profile of stock Firefox. Resolves to a Puppeteer page. */
export async function openInFirefox(t, link = "") {
  const { url } = await (sharedSite ??= serve());
  const browser = await launchFirefox();
  const faults = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  const page = await browser.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.evaluateOnNewDocument(...luck(t));
  await page.goto(new URL(link, url).href);
  return ready(page);
}

/** Retries `check` until it stops throwing. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Runs the terminal program and returns what it printed. */
export function terminal(...args) {
  return execFileSync(TERMINAL, args.map(String), { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** The stored text of a record that holds `data`. */
export function record(data, at = 1) {
  return JSON.stringify({ v: 1, at, data });
}

/** Writes `{ "KIND/ID": text }` to storage. The page sees it after a reload. */
export function seed(page, records) {
  return page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(`lootwright/${key}`, text);
  }, Object.entries(records));
}

/** What is stored, as `{ "KIND/ID": text }`: everything, or one kind. */
export async function stored(page, kind) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  const wanted = entries.filter(([key]) => key.startsWith(kind ? `lootwright/${kind}/` : "lootwright/"));
  return Object.fromEntries(wanted.map(([key, text]) => [key.slice("lootwright/".length), text]));
}

/** Fills what is left of the storage quota, under a key that is not ours. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
}

/** For the `init` option: makes storage throw, as it does when a browser blocks site data. */
export function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
}

/** Runs `action` and resolves to the file that it downloads, as `{ name, bytes, text }`. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Gives a file to the file picker labeled `label`. */
export function upload(page, label, name, content) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Fails on anything that axe finds in either theme, and if the page scrolls sideways. */
export async function assertAccessible(page) {
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    assert.deepEqual(found, [], `axe, ${colorScheme} theme:\n${found.slice(0, 10).join("\n")}`);
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  assert.ok(overflow <= 0, `The page scrolls sideways by ${overflow} px.`);
}
