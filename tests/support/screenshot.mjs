// Takes pictures of the built page, into screenshots/.
//   node tests/support/screenshot.mjs [FRAGMENT] [--width 360,1280] [--theme dark,light] [--click TEXT]... [--full]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "./browsers.mjs";
import { ROOT, serve } from "./server.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    width: { type: "string", default: "360,1280" },
    theme: { type: "string", default: "dark,light" },
    click: { type: "string", multiple: true, default: [] },
    full: { type: "boolean", default: false },
  },
});
const fragment = (positionals[0] ?? "items").replace(/^#/, "");
const site = await serve();
const browser = await launchChromium();
try {
  for (const width of values.width.split(",").map(Number)) {
    const page = await browser.newPage({ viewport: { width, height: width < 600 ? 740 : 800 }, reducedMotion: "reduce" });
    page.on("pageerror", (error) => console.error(error));
    page.on("console", (message) => message.type() === "error" && console.error(message.text()));
    await page.goto(`${site.url}#${fragment}`);
    await page.waitForSelector(".masthead nav");
    for (const text of values.click) {
      const target = page.getByLabel(text, { exact: true }).or(page.getByText(text, { exact: true }));
      await target.filter({ visible: true }).first().click({ force: true });
    }
    for (const colorScheme of values.theme.split(",")) {
      await page.emulateMedia({ colorScheme });
      const path = join(ROOT, "screenshots", `${fragment.split("?")[0]}-${width}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: values.full });
      console.log(path);
    }
  }
} finally {
  await browser.close();
  site.close();
}
