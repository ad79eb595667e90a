// The page's main jobs, for the browsers that Playwright does not drive. Each is given a tab of a clean profile, with:
// - `evaluate(fn, ...args)`, `goto(address)` and `reload()`
// - `click(fn, ...args)`: a real click on the element that `fn` returns in the page
// - `type(text)` and `control(letter)`: real keys, the second with Control held
// - `downloaded(action)`: the text of the file that `action` downloads
import assert from "node:assert/strict";
import { eventually, terminal } from "./index.mjs";
import { assertShows, link, rolled } from "./items.mjs";

/** Runs in the page: the first control of this name, scrolled to the middle. It throws until that can be clicked. */
function control(name) {
  const names = (it) => [it.getAttribute("aria-label"), ...[...(it.labels ?? []), it].map((part) => part.textContent.trim())];
  const found = [...document.querySelectorAll("a, button, input, select, textarea")]
    .find((it) => names(it).includes(name) && !it.disabled && it.getClientRects().length > 0);
  if (!found) throw new Error(`There is no control named "${name}".`);
  found.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = found.getBoundingClientRect();
  if (!found.contains(document.elementFromPoint(x + width / 2, y + height / 2))) throw new Error(`"${name}" is covered.`);
  return found;
}

const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));
const press = (tab, name) => eventually(() => tab.click(control, name));
const address = (tab) => tab.evaluate(() => location.href);
const texts = (tab, selector) => tab.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((it) => it.textContent), selector);
const says = (tab, selector, pattern) => eventually(async () => assert.match((await texts(tab, selector)).join("\n"), pattern));

/** The first two cells of each row of the first chart. */
const chart = (tab) =>
  tab.evaluate(() => [...document.querySelectorAll(".chart tbody tr")].map((row) => [...row.cells].slice(0, 2).map((cell) => cell.textContent)));

async function fill(tab, label, text) {
  await press(tab, label);
  await tab.control("a");
  await tab.type(text);
}

/** Picks an option by script, as a drop-down list is not part of the page. */
function choose(tab, label, value) {
  return eventually(() => tab.evaluate((name, wanted) => {
    const list = [...document.querySelectorAll("select")].find((it) => it.labels[0]?.textContent === name);
    list.value = wanted;
    if (list.value !== wanted) throw new Error(`"${name}" does not offer ${wanted}.`);
    list.dispatchEvent(new Event("change", { bubbles: true }));
  }, label, value));
}

/** Waits until the address matches, and resolves to it. */
function reached(tab, pattern) {
  return eventually(async () => {
    const now = await address(tab);
    assert.match(now, pattern);
    return now;
  });
}

/** What the clipboard holds, read by pasting it into a box that is there for the moment. */
async function pasted(tab) {
  await tab.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await tab.control("v");
  const text = await eventually(async () => (await tab.evaluate(() => document.activeElement.value)) || assert.fail("Nothing was pasted."));
  await tab.evaluate(() => document.activeElement.remove());
  return text;
}

const CURSED = link("--seed", "jobs", "--preset", "adventure", "--cursed", "--rarity", "rare", "--count", 2);
const inJson = (link) => JSON.parse(terminal("roll", "--link", link, "--format", "json"));

/** By name: the link that a job starts on, and the job. */
export const JOBS = {
  "generate, filter, save, reload, open the link, and keep an offline copy": ["", async (tab) => {
    const first = await reached(tab, /[?&]s=/);
    await assertShows(tab, rolled(first));
    await press(tab, "Generate");
    await eventually(async () => assert.notEqual(await address(tab), first));
    await press(tab, "Weapons");
    await press(tab, "Options");
    await choose(tab, "Material", "steel");
    const shared = await reached(tab, /kind=weapon.*material=steel/);
    const items = rolled(shared);
    await assertShows(tab, items);
    await press(tab, "Save");
    await press(tab, "Collection");
    await reached(tab, /#collection/);
    await becomes(() => tab.evaluate(() => !!navigator.serviceWorker.controller), true);
    await tab.reload();
    await assertShows(tab, [items[0]]);
    await tab.goto(shared);
    await assertShows(tab, items);
  }],

  "roll an encounter for a party": ["", async (tab) => {
    await press(tab, "Encounter");
    for (const [label, value] of [["Party level", "6"], ["Party size", "5"], ["How many", "2"]]) await choose(tab, label, value);
    await press(tab, "Add another");
    const { items } = inJson(await reached(tab, /level=6&from=bandit_2\.chest_1&party=5/));
    await becomes(() => texts(tab, ".find > h3 > :first-child"), ["Bandit 1", "Bandit 2", "Chest"]);
    await becomes(async () => (await texts(tab, ".find > ul > li > span > button")).sort(), items.map((item) => item.name).sort());
    await says(tab, ".listing .summary", /Split 5 ways/);
  }],

  "stock a shop, and sell from it": ["", async (tab) => {
    await press(tab, "Shop");
    await choose(tab, "Trade", "alchemist");
    const { items } = inJson(await reached(tab, /trade=alchemist/));
    await assertShows(tab, items);
    await press(tab, `Sold: ${items[0].name}`);
    await reached(tab, /sold=0/);
    await tab.reload();
    await becomes(() => texts(tab, "article[data-sold] h2"), [items[0].name]);
  }],

  "show the players' view, and copy and open its link": [CURSED, async (tab) => {
    const [first, second] = rolled(CURSED);
    await press(tab, "Share");
    await press(tab, "Players' view");
    await press(tab, "Identify");
    await eventually(async () => assert.equal((await texts(tab, "article h2"))[0], first.name));
    const faces = await texts(tab, "article h2");
    await press(tab, "Copy players' link");
    await says(tab, "[aria-label=Notices]", /Players' link copied/);
    await tab.goto(await pasted(tab));
    await says(tab, ".handout h1", /What you found/);
    assert.deepEqual(await texts(tab, "article h2"), faces);
    const [told] = await texts(tab, "main");
    assert.deepEqual([first.powers[0].text, first.curse.effect, second.powers[0].text].map((secret) => told.includes(secret)), [true, false, false]);
  }],

  "download an export": [CURSED, async (tab) => {
    await press(tab, "Share");
    assert.equal(await tab.downloaded(() => press(tab, "Markdown file")), terminal("roll", "--link", CURSED, "--format", "markdown"));
  }],

  "change a weight, and see its odds": ["#tables", async (tab) => {
    await fill(tab, "Weight of mythical", "24.75");
    await says(tab, ".weights b", /^20%$/m);
    await press(tab, "Odds");
    await eventually(async () => assert.deepEqual((await chart(tab)).find(([name]) => name === "Mythical"), ["Mythical", "20%"]));
  }],

  "import a roll table, and roll on it": ["#tables", async (tab) => {
    await press(tab, "Import");
    await fill(tab, "Paste a table", "Skies (d4)\n1-3 Rain\n4 Frogs");
    await press(tab, "Save roll table");
    await says(tab, ".roll-results li", /^(Rain|Frogs)$/);
    assert.deepEqual(await chart(tab), [["Rain", "75%"], ["Frogs", "25%"]]);
    await fill(tab, "Rolls", "5\n");
    await says(tab, ".roll-results li", /^(Rain|Frogs)(\n(Rain|Frogs)){4}$/);
  }],

  "keep a Whitehack sheet": [terminal("whitehack", "--seed", "jobs", "--level", 1, "--format", "link").trim(), async (tab) => {
    const { name } = JSON.parse(terminal("whitehack", "--seed", "jobs", "--level", 1, "--format", "jsonl"));
    await says(tab, "article h2", new RegExp(name));
    await press(tab, "Save");
    await fill(tab, "XP gained", "750\n");
    await press(tab, "Roll saving throw");
    await says(tab, "[aria-label=Log] li", /^Saving throw \d+: rolled \d+/);
    await tab.reload();
    await says(tab, ".sheet-vitals dd", /^750 \//m);
    await says(tab, "[aria-label=Party] button", new RegExp(name));
  }],
};
