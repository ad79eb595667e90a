// Reads and drives the item cards.
import assert from "node:assert/strict";
import { eventually, terminal } from "./index.mjs";

export { go, unfold } from "./index.mjs";

export const cards = (page) => page.locator("article[data-kind]");
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });

/** The link that the terminal makes from these flags. */
export const link = (...flags) => terminal("link", ...flags).trim();

/** The items that the terminal gives for a link. */
export function rolled(address) {
  const result = JSON.parse(terminal("roll", "--link", address, "--format", "json"));
  return result.items ?? result;
}

/** Runs in the page: what each card shows. */
export function readCards() {
  return [...document.querySelectorAll("article[data-kind]")].map((card) => ({
    name: card.querySelector("h2").textContent,
    kind: card.dataset.kind,
    base: card.dataset.base,
    rarity: card.dataset.rarity,
    quality: card.dataset.quality,
    description: card.querySelector(".prose").textContent,
    stats: Object.fromEntries([...card.querySelectorAll(".stats > div")].map((stat) => [
      stat.querySelector("dt").textContent, parseFloat(stat.querySelector("dd").textContent.replace("−", "-")),
    ])),
    affixes: [...card.querySelectorAll(".affixes b")].map((affix) => affix.textContent),
    powers: [...card.querySelectorAll(".powers b")].map((power) => power.textContent),
    terms: card.querySelectorAll(".terms dd").length,
    // A game's terms end with the price.
    value: Number(card.querySelector(".price, .terms > :last-child dd")?.textContent.replace(/\D/g, "")),
  }));
}

export const shown = (page) => page.evaluate(readCards);
export const names = async (page) => (await shown(page)).map((card) => card.name);

/** Waits until the cards are these items, in the terminal's JSON form. */
export function assertShows(page, items) {
  return eventually(async () => {
    const onPage = await shown(page);
    assert.equal(onPage.length, items.length);
    items.forEach(({ name, kind, base, rarity, quality, description, value, affixes, stats, powers = [] }, at) => {
      const own = Object.fromEntries(Object.keys(onPage[at].stats).map((stat) => [stat, stats[stat]]));
      const { terms, ...card } = onPage[at];
      if (Object.keys(stats).length > 0) assert.ok(Object.keys(own).length + terms > 0, `${name} shows no figures`);
      const expected = { name, kind, base, rarity, quality, description, value, stats: own };
      const named = (list) => list.map((entry) => entry.name);
      assert.deepEqual(card, { ...expected, affixes: named(affixes), powers: named(powers) });
    });
  });
}

/** Opens a menu by its button, and picks an entry. */
export async function pick(scope, menu, entry) {
  await button(scope, menu).click();
  await button(scope.locator(".menu:popover-open"), entry).click();
}

/** Picks an entry of the Share menu, in Items or the Collection. */
export const share = (page, entry) => pick(page, "Share", entry);

/** Does something that leads to another link, and waits for it. */
export async function moved(page, action) {
  const before = page.url();
  await action();
  await eventually(() => assert.notEqual(page.url(), before));
}

/** Saves the cards at these positions. */
export async function save(page, ...positions) {
  for (const position of positions) {
    await button(cards(page).nth(position), "Save").click();
    await button(cards(page).nth(position), "Saved").waitFor();
  }
}

/** Opens a link in the same page, as pasting it would. */
export async function visit(page, fragment) {
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await assertShows(page, rolled(fragment));
}
