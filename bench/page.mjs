// How quickly the page answers with the CPU slowed four times.
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../tests/support/browsers.mjs";
import { DIST, serve } from "../tests/support/server.mjs";
import { median, whole } from "./numbers.mjs";

const TURNS = 15;
const GENERATES = 41;
const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1280, height: 800 };

/** Runs in the page: the time from a click, or from typing `text`, until the next frame has been painted. */
async function timeOne([selector, text, watched]) {
  const target = document.querySelector(selector);
  const before = document.querySelector(watched)?.textContent;
  await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const start = performance.now();
  if (text === null) {
    target.click();
  } else {
    target.value = text;
    for (const type of ["input", "change"]) target.dispatchEvent(new Event(type, { bubbles: true }));
  }
  do {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (performance.now() - start > 20_000) throw new Error(`${watched} did not change.`);
  } while (document.querySelector(watched)?.textContent === before);
  return performance.now() - start;
}

async function timeAll(page, selector, texts, watched) {
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) {
    times.push(await page.evaluate(timeOne, [selector, texts?.(turn) ?? null, watched]));
    await sleep(300);
  }
  return `${whole(median(times))} ms (slowest ${whole(Math.max(...times))})`;
}

/** Runs in the page: the gaps between frames while scrolling down. */
async function scroll() {
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 120; ) {
    scrollBy(0, 40);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

async function slowed(context, url) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  await page.waitForSelector(".masthead nav");
  return page;
}

/** Fills the Collection by pressing Save, 200 cards at a time. */
async function collect(page, count) {
  while ((await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/item/")).length)) < count) {
    await page.click("button.primary");
    await page.evaluate(() => document.querySelectorAll(".card-foot > button:first-of-type").forEach((save) => save.click()));
  }
}

async function collection(browser, url, report) {
  const context = await browser.newContext({ viewport: PHONE });
  for (const count of [200, 2000]) {
    const filler = await context.newPage();
    await filler.goto(url);
    await filler.getByRole("button", { name: "Options" }).click();
    await filler.getByLabel("Count", { exact: true }).fill("200");
    await filler.getByLabel("Count", { exact: true }).press("Enter");
    await collect(filler, count);
    await filler.close();
    const page = await slowed(context, url);
    await page.waitForSelector("article");
    const opening = await page.evaluate(timeOne, [".masthead a[href='#collection']", null, ".search-row"]);
    const search = await timeAll(page, "input[type=search]", (turn) => ["iron", "steel", "le"][turn % 3], ".cards");
    const gaps = (await page.evaluate(scroll)).toSorted((one, other) => one - other);
    const frames = `${whole(median(gaps))} ms a frame (95th percentile ${whole(gaps[Math.floor(gaps.length * 0.95)])})`;
    report(`Collection of ${whole(count)}`, `opens in ${whole(opening)} ms; search ${search}; scrolls at ${frames}`, "smooth; no worse than linear");
    await page.close();
  }
}

/** The two builds take turns, so that a busy moment hits both alike. */
async function generate(browser, sites, report) {
  for (const [device, viewport] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    const builds = [];
    for (const { url } of sites) {
      const page = await slowed(await browser.newContext({ viewport }), url);
      await page.evaluate(async () => void (await navigator.serviceWorker.ready));
      builds.push({ page, times: [] });
    }
    for (let turn = 0; turn < GENERATES; turn++) {
      for (const { page, times } of builds) {
        times.push(await page.evaluate(timeOne, ["button.primary", null, "article h2"]));
        await sleep(300);
      }
    }
    const [ours, old] = builds.map(({ times }) => median(times));
    report(`Generate to 12 cards, ${device}`, `${whole(ours)} ms: ${(ours / old).toFixed(2)} × release 1's ${whole(old)} ms`, "1 ×");
    for (const { page } of builds) await page.context().close();
  }
}

export async function measure(report) {
  const [site, old] = await Promise.all([DIST, process.env.LOOTWRIGHT_OTHER_DIST].map((folder) => serve(folder, { gzip: true })));
  const browser = await launchChromium();
  await generate(browser, [site, old], report);
  old.close();
  const page = await slowed(await browser.newContext({ viewport: LAPTOP }), site.url);
  await page.click(".masthead a[href='#tables']");
  await page.waitForSelector(".weights input:not([type=checkbox])");
  report("A weight edit to new odds, laptop", await timeAll(page, ".weights input:not([type=checkbox])", (turn) => String(20 + turn), ".weights b"), "100 ms");
  await page.close();
  await collection(browser, site.url, report);
  await browser.close();
  site.close();
}
