// The main jobs, done with Tab, Enter, Space, the arrows and typing alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arrived, clipboard, downloaded, eventually, open, stored } from "./support/index.mjs";
import { button, cards, field, link } from "./support/items.mjs";

const MOST_STOPS = 300;

/** Presses Tab until `control` has the focus, which must then be in sight, and presses each of `keys`. */
async function reach(control, ...keys) {
  const page = control.page();
  await eventually(async () => assert.ok(await control.isEnabled()));
  const isAhead = await control.evaluate((it) => !(it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING));
  for (let stops = 0; !(await control.evaluate((it) => it === document.activeElement)); stops++) {
    assert.ok(stops < MOST_STOPS, `Tab does not reach ${control}.`);
    await page.keyboard.press(isAhead ? "Tab" : "Shift+Tab");
  }
  await eventually(async () => {
    const { y, height } = await control.boundingBox();
    assert.ok(y + height > 0 && y < page.viewportSize().height, `${control} has the focus out of sight.`);
  });
  for (const key of keys) await page.keyboard.press(key);
}

async function type(control, text, ...keys) {
  await reach(control, "ControlOrMeta+a");
  await control.page().keyboard.type(text);
  for (const key of keys) await control.page().keyboard.press(key);
}

async function go(page, view) {
  await reach(page.getByRole("banner").getByRole("link", { name: view }), "Enter");
  await arrived(page, view);
}

const shows = (page, pattern) => eventually(() => assert.match(page.url(), pattern));

test("filter, take the filter off, list, save, export and delete", async (t) => {
  const page = await open(t, link("--seed", "mill", "--count", 3));
  await reach(button(page, "Options"), "Enter");
  await type(field(page, "Rarity"), "r");
  await shows(page, /rarity=rare/);
  await reach(button(page, "Remove Rare"), "Space");
  await eventually(() => assert.doesNotMatch(page.url(), /rarity/));
  await reach(button(page, "List"), "Space");
  await reach(cards(page).nth(1).getByRole("heading").getByRole("button"), "Enter");
  await reach(button(cards(page).nth(1), "Save"), "Enter");
  await reach(button(page, "Share"), "Enter");
  const file = await downloaded(page, () => reach(button(page, "JSON file"), "Enter"));
  assert.equal(JSON.parse(file.text).length, 3);
  await go(page, "Collection");
  await reach(cards(page).getByRole("heading").getByRole("button"), "Enter");
  await reach(button(page, "Delete"), "Enter");
  await page.getByText("Nothing saved yet").waitFor();
});

test("roll an encounter, hand it to the players, and sell from a shop", async (t) => {
  const page = await open(t, link("--seed", "mill"));
  await reach(page.getByRole("radio", { name: "Items" }), "ArrowRight");
  await reach(field(page, "Party level"), "ArrowDown");
  await reach(button(page, "Add another"), "Enter");
  await shows(page, /level=2.*from=bandit_3\.chest_1|from=bandit_3\.chest_1.*level=2/);
  await reach(button(page, "Share"), "Enter");
  await reach(button(page, "Players' view"), "Enter");
  await reach(button(page, "Copy players' link"), "Enter");
  await eventually(async () => assert.match(await clipboard(page), /#handout\?/));
  await reach(button(page, "Back to my view"), "Enter");
  await reach(page.getByRole("radio", { name: "Encounter" }), "ArrowRight", "ArrowRight");
  await reach(page.getByRole("checkbox", { name: /^Sold: / }).first(), "Space");
  await shows(page, /sold=0_1/);
});

test("change a weight, and ask how often something drops", async (t) => {
  const page = await open(t, "#tables");
  await type(page.locator(".weights tr", { hasText: "Mythical" }).locator("input:not([type=checkbox])"), "11", "Enter");
  await go(page, "Odds");
  await type(field(page, "Drop"), "mythical", "Enter");
  await page.getByText(/mythical drops 10% of the time/).first().waitFor();
});

test("roll and save a character, and throw dice", async (t) => {
  const page = await open(t, "#whitehack");
  await reach(button(page, "Roll"), "Enter");
  await reach(button(page, "Save"), "Enter");
  await eventually(async () => assert.equal(Object.keys(await stored(page, "whitehack")).length, 1));
  await reach(page.getByRole("link", { name: "Dice", exact: true }), "Enter");
  await type(page.getByRole("textbox").first(), "7d1", "Enter");
  await eventually(async () => assert.deepEqual(await page.locator(".dice-roll dd").allTextContents(), ["7"]));
});
