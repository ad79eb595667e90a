// Lighthouse's mobile scores for accessibility and best practices.
import { createServer } from "node:net";
import lighthouse from "lighthouse";
import { chromium } from "playwright-core";
import { chromiumPath } from "../tests/support/browsers.mjs";
import { DIST, serve } from "../tests/support/server.mjs";
import { median } from "./numbers.mjs";

const RUNS = 3;
const TARGETS = { accessibility: "100", "best-practices": "100" };

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** One report, from a new browser. */
export async function audit(url) {
  const port = await freePort();
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: [`--remote-debugging-port=${port}`] });
  try {
    return (await lighthouse(url, { port, onlyCategories: Object.keys(TARGETS), logLevel: "silent" })).lhr;
  } finally {
    await browser.close();
  }
}

export async function measure(report) {
  const site = await serve(DIST, { gzip: true });
  const runs = [];
  while (runs.length < RUNS) runs.push(await audit(site.url));
  site.close();
  for (const [id, target] of Object.entries(TARGETS)) {
    report(`Lighthouse, mobile: ${id.replace("-", " ")}`, Math.round(100 * median(runs.map((run) => run.categories[id].score))), target);
  }
}
