// The loader: what it fetches first, and what it says when the wasm cannot run or has stopped.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, open } from "./support/index.mjs";
import { serve } from "./support/server.mjs";

test("the wasm is asked for before any script has run, and only once", async (t) => {
  const site = await serve();
  const page = await open(t, "about:blank", { site, serviceWorkers: "block", wait: false });
  t.after(() => site.close());
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/loader.js", (route) => released.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  const sent = () => site.requests.filter(({ path }) => path.includes("lootwright-page_bg.wasm")).length;
  await eventually(() => assert.equal(sent(), 1));
  release();
  await page.locator("article").first().waitFor();
  assert.equal(sent(), 1);
});

const OLD_BROWSERS = {
  "WebAssembly SIMD": [() => (WebAssembly.validate = (bytes) => !bytes.includes(0xfd)), /too old.*16\.4/],
  WebAssembly: [() => delete window.WebAssembly, /WebAssembly, which is switched off/],
};

for (const [feature, [init, words]] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${feature} is told so, and its connection is not blamed`, async (t) => {
    const page = await open(t, "", { init, wait: false, viewport: PHONE });
    const message = await page.getByRole("alert").textContent();
    assert.match(message, words);
    assert.doesNotMatch(message, /connection/);
    await assertAccessible(page);
  });
}

// The body of a wasm function that fails so.
const TRAPS = { "a trap": [0x00], "a full stack": [0x10, 0x00] };

/** Makes the page's wasm fail in this way, with no panic, when it next writes text. */
function arm(page, body) {
  return page.evaluate((code) => {
    const head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0];
    const bytes = new Uint8Array([...head, 10, code.length + 4, 1, code.length + 2, 0, ...code, 11]);
    const { f } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    Object.defineProperty(Node.prototype, "nodeValue", { set: f });
    document.createTextNode = f;
  }, body);
}

for (const [fault, body] of Object.entries(TRAPS)) {
  test(`${fault} shows a banner that stays in sight`, async (t) => {
    const page = await open(t, "", { viewport: PHONE, allowErrors: /unreachable|call stack|panicked/ });
    await page.locator("article").first().waitFor();
    await arm(page, body);
    await page.getByRole("button", { name: "Generate" }).click();
    const banner = page.getByRole("alert").filter({ hasText: "has stopped" });
    await banner.waitFor();
    await page.evaluate(() => scrollTo(0, 600));
    const { y } = await banner.boundingBox();
    assert.ok(y >= 0 && y < PHONE.height / 2, `The banner is at ${y}.`);
  });
}

test("another script's error shows no banner", async (t) => {
  const page = await open(t, "", { allowErrors: /an extension/ });
  await Promise.all([page.waitForEvent("pageerror"), page.evaluate(() => reportError(new Error("an extension")))]);
  assert.equal(await page.locator("#failure").count(), 0);
});
