// The main jobs in stock Firefox.
import assert from "node:assert/strict";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchFirefox } from "./support/browsers.mjs";
import { LAPTOP, eventually } from "./support/index.mjs";
import { luck } from "./support/luck.mjs";
import { JOBS } from "./support/main-jobs.mjs";
import { serve } from "./support/server.mjs";

const [site, browser] = [await serve(), await launchFirefox()];
after(async () => {
  await browser.close();
  site.close();
});

async function newTab(t) {
  const downloadPath = await mkdtemp(join(tmpdir(), "lootwright-"));
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  const faults = [];
  t.after(async () => {
    await context.close();
    await rm(downloadPath, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.setViewport(LAPTOP);
  await page.evaluateOnNewDocument(...luck(t));
  return {
    evaluate: (...call) => page.evaluate(...call),
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    click: async (...call) => (await page.evaluateHandle(...call)).click(),
    type: (text) => page.keyboard.type(text),
    async control(letter) {
      await page.keyboard.down("Control");
      await page.keyboard.press(letter);
      await page.keyboard.up("Control");
    },
    async downloaded(action) {
      await action();
      // Firefox makes an empty file first, and fills another beside it.
      return eventually(async () => {
        const names = await readdir(downloadPath);
        assert.equal(names.length, 1);
        return (await readFile(join(downloadPath, names[0]), "utf8")) || assert.fail("The file is empty.");
      });
    },
  };
}

for (const [name, [link, job]] of Object.entries(JOBS)) {
  test(`in Firefox: ${name}`, async (t) => {
    const tab = await newTab(t);
    await tab.goto(site.url + link);
    await job(tab);
  });
}
