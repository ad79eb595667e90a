// A Collection to start from, double taps, and what the browser prints.
import { setTimeout as sleep } from "node:timers/promises";
import { go, open, record, stored } from "./index.mjs";
import { cards, link, save } from "./items.mjs";

let template;

/** Stored records of `count` copies of one hood, listed as "Hood 1" and so on. `change` may edit each one's data. */
export async function savedItems(t, count, change = () => {}) {
  if (!template) {
    const page = await open(t, link("--seed", "kept", "--base", "hood", "--quality", "normal", "--count", 1));
    await save(page, 0);
    [template] = Object.values(await stored(page, "item"));
  }
  return Object.fromEntries(Array.from({ length: count }, (_, at) => {
    const { data } = JSON.parse(template);
    [data.item.name, data.saved] = [`Hood ${at + 1}`, count - at];
    change(data, at);
    return [`item/${at}`, record(data)];
  }));
}

/** Opens the first batch of a seed, saves these cards, and goes to the Collection. */
export async function collect(t, flags, positions, options) {
  const page = await open(t, link("--seed", "collect", ...flags), options);
  await save(page, ...positions);
  await go(page, "Collection");
  await cards(page).nth(positions.length - 1).waitFor();
  return page;
}

/** Two taps at one spot, whatever is there by the second. `by` is `touch` or `mouse`. */
export async function doubleTap(page, control, by, gap = 150) {
  await control.scrollIntoViewIfNeeded();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const tap = (drift) => (by === "touch" ? page.touchscreen.tap(x + width / 2 + drift, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2));
  // The second is sent on time, even if the page is still busy with the first.
  await Promise.all([tap(0), sleep(gap).then(() => tap(4))]);
}

/** Prints as the browser's own Print does. Resolves to the number of pages, and of matches of `selector` on them. */
export async function printed(page, selector) {
  await page.evaluate((wanted) => {
    const paper = (window.paper = matchMedia("print"));
    paper.onchange = () => paper.matches && (window.onPaper = document.querySelectorAll(wanted).length);
  }, selector);
  const pdf = (await page.pdf()).toString("latin1");
  return { pages: pdf.match(/\/Type \/Page\b/g).length, count: await page.evaluate(() => window.onPaper) };
}
