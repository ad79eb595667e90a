// How long a slow phone waits for the first cards, and what it downloads, beside another build if one is named.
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
  for (const folder of [DIST, process.env.LOOTWRIGHT_OTHER_DIST].filter(Boolean)) {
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

  const each = (figure) => builds.map(figure).join("; the other build: ");
  report("First cards on a slow phone, first visit", each(({ first }) => `${whole(median(first))} ms`));
  report("First cards on a slow phone, second visit", each(({ second }) => `${whole(median(second))} ms`));
  report("Download until the first cards", each(({ beforeCards }) => `${whole(beforeCards / 1000)} KB`), "500 KB");
  report("Download in a whole first visit", each(({ inAll }) => `${whole(inAll / 1000)} KB`), "1,600 KB");
}
