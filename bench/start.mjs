// How long a slow phone waits for the first cards, and what it downloads, beside release 1.
import { launchChromium } from "../tests/support/browsers.mjs";
import { firstVisit } from "../tests/support/first-visit.mjs";
import { DIST, serve } from "../tests/support/server.mjs";
import { median, whole } from "./numbers.mjs";

const ROUNDS = 5;
const PHONE = { width: 360, height: 740 };
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** The time until the first cards have been painted, in a new tab of `context`. */
async function timeVisit(context, url) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.addInitScript(() => {
    window.cardsPainted = new Promise((painted) => {
      const look = () => (document.querySelector("article") ? setTimeout(() => painted(performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  });
  await page.goto(url);
  const time = await page.evaluate(() => window.cardsPainted);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await page.close();
  return time;
}

async function inNewProfile(browser, work) {
  const context = await browser.newContext({ viewport: PHONE });
  return work(context).finally(() => context.close());
}

export async function measure(report) {
  const browser = await launchChromium();
  const builds = [];
  for (const folder of [DIST, process.env.LOOTWRIGHT_OTHER_DIST]) {
    const site = await serve(folder, { gzip: true });
    const sizes = await inNewProfile(browser, async (context) => firstVisit(await context.newPage(), site));
    builds.push({ site, ...sizes, first: [], second: [] });
  }
  // The builds take turns, so that a busy moment hits both alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { site, first, second } of builds) {
      await inNewProfile(browser, async (context) => {
        first.push(await timeVisit(context, site.url));
        second.push(await timeVisit(context, site.url));
      });
    }
  }
  await browser.close();
  for (const { site } of builds) site.close();

  const inMs = (times) => `${whole(median(times))} ms`;
  const inKb = (bytes) => `${whole(bytes / 1000)} KB`;
  const [ours, old] = builds;
  for (const [visit, target] of [["first", "0.85"], ["second", "0.5"]]) {
    const ratio = (median(ours[visit]) / median(old[visit])).toFixed(2);
    report(`First cards on a slow phone, ${visit} visit`, `${inMs(ours[visit])}: ${ratio} × release 1's ${inMs(old[visit])}`, `${target} ×`);
  }
  report("Download until the first cards", `${inKb(ours.beforeCards)}; release 1, ${inKb(old.beforeCards)}`);
  report("Download in a whole first visit", `${inKb(ours.inAll)}; release 1, ${inKb(old.inAll)}`);
}
