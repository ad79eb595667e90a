// On a phone, every control of every view is big enough for a finger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gamebook, press } from "./support/characters.mjs";
import { PHONE, assertAccessible, clipboard, eventually, go, open, record, terminal, unfold } from "./support/index.mjs";
import { cards, link, save, share } from "./support/items.mjs";
import { OGRE, withSources } from "./support/sources.mjs";
import { anchor, button, editor, field, forge, name, place, section } from "./support/tables.mjs";

const FINGER = 44;

const phone = (t, address, storage) => open(t, address, { storage, viewport: PHONE, hasTouch: true, serviceWorkers: "block" });
const adventure = (...flags) => link("--seed", "thumb", "--preset", "adventure", ...flags);
const unfoldAll = (page) => page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));

/** Runs in the page. Describes each control that takes taps in less than `least` px either way. */
function smallTargets(least) {
  const inSentence = (control) =>
    control.matches("a, .link") && [...control.parentNode.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\w/.test(node.data));
  const isStretched = (control) => ["::before", "::after"].some((part) => getComputedStyle(control, part).position === "absolute");
  const fits = ({ width, height }) => Math.round(Math.min(width, height)) >= least;

  // A pseudo-element has no box to ask for, so this feels outwards from the middle for where taps stop landing.
  function reach(control) {
    control.scrollIntoView({ block: "center", inline: "center" });
    const box = control.getBoundingClientRect();
    const lands = (x, y) => control.contains(document.elementFromPoint(box.x + box.width / 2 + x, box.y + box.height / 2 + y));
    const run = (x, y) => {
      let steps = 0;
      while (steps < least && lands(x * (steps + 1), y * (steps + 1))) steps += 1;
      return steps;
    };
    return { width: run(-1, 0) + 1 + run(1, 0), height: run(0, -1) + 1 + run(0, 1) };
  }

  const front = document.querySelector(":popover-open") ?? document.querySelector(":modal") ?? document;
  return [...front.querySelectorAll("a[href], button, input, select, summary, textarea")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !inSentence(control))
    .filter((control) => ![control, control.closest("label")].some((target) => target && fits(target.getBoundingClientRect())))
    .map((control) => ({ control, ...(isStretched(control) ? reach(control) : control.getBoundingClientRect().toJSON()) }))
    .filter((size) => !fits(size))
    .map(({ control, width, height }) => `${Math.round(width)} × ${Math.round(height)}: ${control.outerHTML.slice(0, 120)}`);
}

/** Checks the size of every control, once `sign` shows that the state has been reached. */
async function assertTargets(page, sign) {
  await page.locator(sign).first().waitFor();
  assert.deepEqual(await page.evaluate(smallTargets, FINGER), []);
}

async function assertUsable(page, sign) {
  await assertTargets(page, sign);
  await assertAccessible(page);
}

test("a control that is a pixel short either way is found", async (t) => {
  const page = await phone(t, "#backup");
  await page.evaluate(() => {
    for (const [width, height] of [[43, 44], [44, 43], [44, 44]]) {
      const control = document.querySelector("main").appendChild(document.createElement("button"));
      Object.assign(control.style, { display: "block", width: `${width}px`, height: `${height}px`, minHeight: 0, margin: "8px" });
    }
  });
  assert.equal((await page.evaluate(smallTargets, FINGER)).length, 2);
});

test("Items, its menus and a players' link suit a finger", async (t) => {
  const page = await phone(t, adventure("--rarity", "rare", "--count", 3));
  await assertTargets(page, "article");
  await cards(page).first().locator("[aria-expanded]").last().click();
  await assertTargets(page, ":popover-open");
  await page.keyboard.press("Escape");
  await press(page, "Share");
  await assertTargets(page, ":popover-open");
  await page.keyboard.press("Escape");
  await unfold(page);
  await assertUsable(page, ".options");
  await press(page, "History");
  await assertTargets(page, ":popover-open, :modal");
  await page.keyboard.press("Escape");
  await press(page, "Options");
  await share(page, "Players' view");
  await assertUsable(page, ".players-bar");
  await share(page, "Copy link");
  await eventually(async () => assert.match(await clipboard(page), /#handout\?/));
  await page.goto(await clipboard(page));
  await assertUsable(page, ".handout");
});

test("a list, an encounter, a hoard and a shop suit a finger", async (t) => {
  const page = await phone(t, adventure("--count", 4));
  await press(page, "List");
  await assertTargets(page, ".folded");
  await press(page, "List");
  await page.getByRole("radio", { name: "Encounter" }).check();
  await assertUsable(page, ".finds");
  await page.getByRole("radio", { name: "Hoard" }).check();
  await assertTargets(page, ".heading");
  await page.getByRole("radio", { name: "Shop" }).check();
  await field(page, "Trade").selectOption("alchemist");
  await assertUsable(page, ".staples");
});

test("the Collection and Backup suit a finger", async (t) => {
  const page = await phone(t, link("--seed", "thumb", "--preset", "classic", "--count", 3));
  await save(page, 0, 1, 2);
  await share(page, "Bookmark");
  await go(page, "Collection");
  await press(page, "Equip");
  await assertTargets(page, ".loadout");
  await unfoldAll(page);
  await assertUsable(page, ".slots");
  await go(page, "Backup");
  await assertUsable(page, ".backup");
});

test("every section of Tables suits a finger", async (t) => {
  const page = await phone(t, "#tables");
  await assertUsable(page, ".weights");
  await anchor(page.locator(".preset-path"), "Material").click();
  await assertTargets(page, ".rarity-grid");
  for (const label of (await field(page, "Section").locator("option").allTextContents()).slice(1)) {
    await section(page, label);
    await assertTargets(page, ".tables-open > .panel");
  }
  await section(page, "Words");
  await page.locator("a.condition").first().click();
  await assertTargets(page, "a:text('Back to its word bank')");
  await section(page, "Base types");
  await unfoldAll(page);
  await assertTargets(page, ".entries");
  await anchor(page, "Edit in bulk").click();
  await assertUsable(page, ".bulk table");
});

test("an import, a roll table and a new set suit a finger", async (t) => {
  const page = await phone(t, forge("tables", { section: "import" }));
  await field(page, "Paste a table").fill("Weather (d20)\n1-12 Rain\n13-19 Wind from the marsh\n20 Frogs");
  await assertUsable(page, ".import-plan .chart");
  await press(page, "Save roll table");
  await assertTargets(page, ".roll-results");
  await press(page, "Edit");
  await assertUsable(page, ".roll-rows");
  await press(page, "Manage sets");
  await assertTargets(page, ":popover-open");
  await page.locator(":popover-open").getByText("For other engines").click();
  await assertTargets(page, ":modal");
  await page.keyboard.press("Escape");
  await press(page, "Manage sets");
  await press(page, "New set");
  await field(page, "Start from").selectOption("empty");
  await assertTargets(page, ":modal");
  await name(page, "Space");
  for (const [label, text] of [["Kind", "gun"], ["Base type", "rifle"]]) {
    await field(editor(page), label).fill(text);
    await page.keyboard.press("Enter");
  }
  await assertUsable(page, ".guide-steps a");
});

test("a source's tree and Odds suit a finger", async (t) => {
  const page = await phone(t, place("source", "test-ogre"), withSources(OGRE));
  await page.locator("button.unfold").click();
  await page.locator(".source-row > button").first().click();
  await assertUsable(page, ".node-details");
  await go(page, "Odds");
  await page.locator(".odds-charts .chart").first().waitFor();
  await unfoldAll(page);
  await assertUsable(page, ".die");
  await page.getByRole("radio", { name: "ARPG" }).check();
  await assertTargets(page, ".spread");
  await field(page, "From").selectOption({ label: "Bandit" });
  await assertUsable(page, ".source-odds .chart");
});

test("a Whitehack sheet suits a finger, new and in a party", async (t) => {
  const saved = (seed, kind) => {
    const made = (format) => terminal("whitehack", "--seed", seed, "--class", kind, "--format", format).trim();
    return record({ link: made("link"), sheet: JSON.parse(made("jsonl")) });
  };
  const page = await phone(t, "#whitehack", { "whitehack/a": saved("play", "strong"), "whitehack/b": saved("owl", "wise") });
  await assertTargets(page, ".sheet-scores");
  await page.getByRole("navigation", { name: "Party" }).getByRole("button").first().click();
  await unfoldAll(page);
  await assertUsable(page, ".sheet-tallies");
  await press(page, "Add gear");
  await assertTargets(page, ":modal");
});

test("gamebook rolls, a fight and Dice suit a finger", async (t) => {
  const page = await phone(t, gamebook());
  await field(page, "Sort by the chance of beating an enemy").check();
  await assertUsable(page, ".heroes .wins");
  await press(page, "Save");
  for (const [label, text] of [["Enemy", "Troll"], ["Its Skill", "9"], ["Its Stamina", "10"]]) await field(page, label).fill(text);
  await press(page, "Add enemy");
  await page.locator(".fight-buttons button").first().click();
  await assertUsable(page, ".attack");
  await anchor(page, "Dice").click();
  await field(page, "Dice").fill("4d6kh3");
  await button(page, "Roll").click();
  await assertUsable(page, ".dice-faces");
});
