// The page starts on the default preset's content. Whatever needs more waits for it, and says so. Needs a release build.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, clipboard, downloaded, eventually, open, ready, record } from "./support/index.mjs";
import { assertShows, button, cards, link, moved, names, rolled, share, unfold } from "./support/items.mjs";
import { serve } from "./support/server.mjs";

const REST = "**/split_content.wasm.lzma";
const CLASSIC = link("--seed", "mill");
const ARPG = link("--seed", "mill", "--preset", "arpg");
const TABLES = { lootwright: "tables", version: 1, name: "Mine", edition: 1, changes: { base: { dagger: { name: "dirk" } } } };

const preset = (page, name) => page.getByRole("radio", { name });
const waiting = (page) => page.getByRole("status").filter({ hasText: /Opening Items|Fetching/ });

/** Opens `address` with the rest of the content held back until `arrive` is called. */
async function openHeld(t, address, options = {}) {
  const site = await serve();
  const page = await open(t, "about:blank", { site, serviceWorkers: "block", wait: false, ...options });
  t.after(() => site.close());
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route(REST, (route) => arrived.then(() => route.continue()));
  await page.goto(site.url + address);
  return { page, arrive };
}

/** The shapes of each card's icon. */
const icons = (page) =>
  cards(page).locator(".tile > svg").evaluateAll((all) => all.map((svg) => [...svg.querySelectorAll("path")].map((path) => path.getAttribute("d")).join()));

test("the default preset's batches, hoards and shops need nothing more, icons included", async (t) => {
  const many = link("--seed", "mill", "--count", 200);
  const { page } = await openHeld(t, many);
  await assertShows(page, rolled(many));
  const drawn = await icons(page);
  for (const purpose of ["Hoard", "Shop"]) {
    await moved(page, () => page.getByRole("radio", { name: purpose }).check());
    assert.ok((await names(page)).length > 0);
  }

  const whole = await open(t, ARPG);
  await whole.evaluate((hash) => (location.hash = hash), many);
  await assertShows(whole, rolled(many));
  assert.equal(drawn.length, 200);
  assert.equal((await icons(whole)).findIndex((icon, position) => icon !== drawn[position]), -1);
});

test("another preset says that it is on its way, and then gives its own cards", async (t) => {
  const { page, arrive } = await openHeld(t, CLASSIC, { viewport: PHONE });
  await unfold(page);
  await preset(page, "Roguelike").check();
  await preset(page, "ARPG").check();
  await waiting(page).waitFor();
  await assertShows(page, rolled(CLASSIC));
  await assertAccessible(page);
  await moved(page, arrive);
  assert.match(page.url(), /arpg/);
  await assertShows(page, rolled(page.url()));
  assert.equal(await waiting(page).count(), 0);
});

test("going back to the default preset while waiting keeps it", async (t) => {
  const { page, arrive } = await openHeld(t, CLASSIC);
  await unfold(page);
  await preset(page, "ARPG").check();
  await preset(page, "Classic").check();
  await Promise.all([page.waitForEvent("requestfinished", (request) => request.url().includes("split_content")), arrive()]);
  await moved(page, () => button(page, "Generate").click());
  assert.ok(await preset(page, "Classic").isChecked());
  assert.doesNotMatch(page.url(), /arpg/);
});

test("a preset that cannot be fetched says so, and can be chosen again", async (t) => {
  const { page } = await openHeld(t, CLASSIC, { allowErrors: /ERR_FAILED|Failed to fetch/ });
  await page.unroute(REST);
  await page.route(REST, (route) => route.abort());
  await unfold(page);
  await preset(page, "ARPG").click();
  await page.getByRole("alert").filter({ hasText: "could not be fetched" }).waitFor();
  assert.ok(await preset(page, "Classic").isChecked());
  await page.unroute(REST);
  await moved(page, () => preset(page, "ARPG").check());
  assert.match(page.url(), /arpg/);
});

test("a pasted link to another preset shows no cards until its own have come", async (t) => {
  const { page, arrive } = await openHeld(t, CLASSIC);
  await ready(page);
  await page.evaluate((hash) => (location.hash = hash), ARPG);
  await waiting(page).waitFor();
  assert.equal(await cards(page).count(), 0);
  arrive();
  await assertShows(page, rolled(ARPG));
  assert.equal(await page.getByRole("alert").filter({ hasText: /\w/ }).count(), 0);
});

test("a user's own tables are waited for, and never called broken", async (t) => {
  const storage = { "tables/mine": record(TABLES), "setting/tables": record("mine") };
  const { page, arrive } = await openHeld(t, "", { storage });
  await waiting(page).waitFor();
  assert.equal(await cards(page).count(), 0);
  arrive();
  await page.getByText("Using your tables: Mine").waitFor();
});

test("the last batch is resumed whatever its preset, offline too", async (t) => {
  const site = await serve();
  t.after(() => site.close());
  const page = await open(t, ARPG, { site });
  await moved(page, () => button(page, "Generate").click());
  const last = page.url();
  await eventually(async () => assert.ok(await page.evaluate(() => !!navigator.serviceWorker.controller)));
  site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("about:blank");
  await page.goto(site.url);
  await assertShows(page, rolled(last));
});

test("an export whose code cannot be fetched says so, and works when tried again", async (t) => {
  const { page } = await openHeld(t, CLASSIC, { allowErrors: /ERR_FAILED|Failed to fetch/ });
  await page.route("**/split_writers.wasm.lzma", (route) => route.abort());
  await share(page, "Text file");
  await page.getByRole("alert").filter({ hasText: "could not be fetched" }).waitFor();
  await page.unroute("**/split_writers.wasm.lzma");
  const { text } = await downloaded(page, () => share(page, "Text file"));
  assert.ok(text.includes(rolled(CLASSIC)[0].name));
});

test("an encounter offers no level until its sources have come, so none that is chosen is lost", async (t) => {
  const { page, arrive } = await openHeld(t, CLASSIC, { viewport: PHONE });
  await page.getByRole("radio", { name: "Encounter" }).check();
  await waiting(page).waitFor();
  assert.equal(await page.getByLabel("Party level").count(), 0);
  arrive();
  await page.getByLabel("Party level").selectOption("6");
  await eventually(() => assert.match(page.url(), /level=6&from=bandit/));
});

test("a button that copies waits for its code, since Safari copies only just after a click", async (t) => {
  const { page } = await openHeld(t, CLASSIC);
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/split_writers.wasm.lzma", (route) => arrived.then(() => route.continue()));
  await page.reload();
  await button(await ready(page), "Share").click();
  assert.ok(await button(page, "Copy as text").isDisabled());
  arrive();
  await button(page, "Copy as text").click();
  await eventually(async () => assert.ok((await clipboard(page)).includes(rolled(CLASSIC)[0].name)));
});

test("a preset that is on its way still comes after Options is folded", async (t) => {
  const { page, arrive } = await openHeld(t, CLASSIC);
  await preset(await unfold(page), "ARPG").check();
  await button(page, "Options").click();
  arrive();
  await button(page, "Remove ARPG").waitFor();
  await assertShows(page, rolled(ARPG));
});
