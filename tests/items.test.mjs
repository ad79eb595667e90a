// The main job: generate, filter and share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, blockStorage, clipboard, eventually, open, openTab, ready, stored } from "./support/index.mjs";
import { assertShows, button, cards, field, link, moved, names, pick, rolled, share, shown, unfold } from "./support/items.mjs";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const generate = (page) => moved(page, () => button(page, "Generate").click());

test("a first visit shows twelve cards with icons, and its link gives the terminal the same items", async (t) => {
  const page = await open(t);
  await eventually(() => assert.match(page.url(), /#items\?e=2&s=/));
  await assertShows(page, rolled(page.url()));
  assert.equal(await cards(page).locator(".tile > svg").count(), 12);
  assert.deepEqual(await stored(page), {});
});

test("with the browser's own random bits, each visitor and each Generate gets another seed", async (t) => {
  const addresses = [];
  for (const page of [await open(t, "", { seeded: false }), await open(t, "", { seeded: false })]) {
    await eventually(() => assert.match(page.url(), /#items\?e=2&s=/));
    addresses.push(page.url());
    await generate(page);
    addresses.push(page.url());
  }
  assert.equal(new Set(addresses).size, 4);
});

test("Generate gives new items and announces them; Back and Forward move between batches", async (t) => {
  const page = await open(t, link("--seed", "first"));
  const first = page.url();
  await generate(page);
  const second = page.url();
  await assertShows(page, rolled(second));
  assert.notDeepEqual(rolled(first), rolled(second));
  await page.locator("[aria-live], [role=status]").filter({ hasText: `12 items, starting with ${rolled(second)[0].name}` }).waitFor({ state: "attached" });
  await page.goBack();
  await assertShows(page, rolled(first));
  await page.goForward();
  await assertShows(page, rolled(second));
});

test("a filter gives a full batch, and what cannot occur is disabled", async (t) => {
  const page = await open(t, "", { unfolded: true });
  await radio(page, "Weapons").check();
  await field(page, "Type").selectOption("halberd");
  await field(page, "Rarity").selectOption("mythical");
  await eventually(async () => {
    const kinds = (await shown(page)).map(({ kind, base, rarity }) => `${rarity} ${base} ${kind}`);
    assert.deepEqual(kinds, Array(12).fill("mythical halberd weapon"));
  });
  const enabled = await field(page, "Material").locator("option:not([disabled])").allTextContents();
  assert.deepEqual(enabled, ["Any", "adamantite", "meteorite"]);
  assert.ok(await field(page, "Type").locator("option[value=hood]").isDisabled());
  await button(page, "Clear filters").click();
  await radio(page, "Armor").check();
  await eventually(async () => assert.deepEqual((await shown(page)).map((card) => card.kind), Array(12).fill("armor")));
});

test("the seed may be any text, and Generate uses a typed one once", async (t) => {
  const page = await open(t, "", { unfolded: true });
  const seed = "Æthel & <b>sons</b> #1 100% 🗡";
  await field(page, "Seed").fill(seed);
  await generate(page);
  await assertShows(page, rolled(link("--seed", seed)));
  assert.equal(await field(await open(t, page.url(), { unfolded: true }), "Seed").inputValue(), seed);
  await generate(page);
  assert.notEqual(await field(page, "Seed").inputValue(), seed);
  await field(page, "Seed").fill("by enter");
  await field(page, "Seed").press("Enter");
  await assertShows(page, rolled(link("--seed", "by enter")));
});

test("a batch has up to 500 cards", async (t) => {
  const page = await open(t, link("--seed", "many"), { unfolded: true });
  await field(page, "Count").fill("501");
  await field(page, "Count").press("Enter");
  await page.getByRole("alert").filter({ hasText: "1 to 500" }).waitFor();
  await field(page, "Count").fill("500");
  await field(page, "Count").press("Enter");
  await assertShows(page, rolled(link("--seed", "many", "--count", 500)));
});

test("the links to a batch and to one item give a clean profile the same items", async (t) => {
  const page = await open(t, link("--seed", "share", "--kind", "armor"));
  const items = rolled(page.url());
  await share(page, "Copy link");
  await eventually(async () => assert.equal(await clipboard(page), page.url()));
  await assertShows(await open(t, await clipboard(page)), items);
  await page.bringToFront();
  await button(cards(page).nth(7), "Copy item link").click();
  await eventually(async () => assert.notEqual(await clipboard(page), page.url()));
  await assertShows(await open(t, await clipboard(page)), [items[7]]);
});

test("a returning visit shows the last batch, and the history is bounded", async (t) => {
  const page = await open(t);
  for (let turn = 0; turn < 43; turn++) await button(page, "Generate").click();
  await eventually(async () => assert.equal(Object.keys(await stored(page, "history")).length, 40));
  const last = await names(page);
  const tab = await openTab(page, "./");
  await eventually(async () => assert.deepEqual(await names(tab), last));
  await button(await unfold(tab), "History").click();
  await tab.locator(".batch-link").nth(3).click();
  await eventually(async () => assert.notDeepEqual(await names(tab), last));
});

const good = link("--seed", "good", "--rarity", "rare");
for (const [fault, fragment, message] of [
  ["damaged", good.replace("good", "gold"), /damaged/],
  ["cut short", good.slice(0, -9), /cut short/],
  ["of an unknown edition", "#items?e=99&s=x&n=12&c=yjwg", /Edition 99 is unknown/],
  ["to more items than the page shows", link("--seed", "x", "--count", 501), /1 to 500/],
]) {
  test(`a link that is ${fault} gives a message and a page that still works`, async (t) => {
    const page = await open(t, fragment);
    assert.match(await page.getByRole("alert").textContent(), message);
    await eventually(() => assert.match(page.url(), /#items\?e=2&s=\w{8}&n=12/));
    await generate(page);
    await assertShows(page, rolled(page.url()));
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("with storage blocked, generating and saving still work", async (t) => {
  const page = await open(t, good, { init: blockStorage });
  await generate(page);
  await assertShows(page, rolled(page.url()));
  await button(cards(page).first(), "Save").click();
  await button(cards(page).first(), "Saved").waitFor();
});

test("each preset shows only its own controls, and agrees with the terminal", async (t) => {
  const page = await open(t, link("--seed", "presets"), { unfolded: true });
  const labels = () => page.locator(".options .fields:has(> .clear) label").allTextContents();
  assert.deepEqual(await labels(), ["Type", "Rarity", "Theme", "Material", "Quality"]);
  await radio(page, "Roguelike").check();
  await eventually(async () => assert.deepEqual(await labels(), ["Tier", "Variance", "Type", "Material", "Make"]));
  await field(page, "Tier").selectOption("4");
  await field(page, "Variance").check();
  await assertShows(page, rolled(link("--seed", "presets", "--preset", "roguelike", "--tier", 4, "--variance")));
  await field(page, "Make").selectOption("soft");
  await page.getByText("Set aside by the make or material.").waitFor();
  assert.equal(await field(page, "Tier").inputValue(), "");
  await assertShows(page, rolled(link("--seed", "presets", "--preset", "roguelike", "--make", "soft")));
  await radio(page, "ARPG").check();
  await eventually(async () => assert.deepEqual(await labels(), ["Level", "Type", "Material", "Quality"]));
  await field(page, "Level").fill("30");
  await field(page, "Level").press("Enter");
  await field(page, "Quality").selectOption("rare");
  await assertShows(page, rolled(link("--seed", "presets", "--preset", "arpg", "--level", 30, "--quality", "rare")));
  assert.deepEqual(await cards(page).locator(".badge").allTextContents(), Array(12).fill("rare"));
  assert.ok((await page.locator(".stats .better").count()) > 0);
});

test("Why this item? gives the chain of odds, and leads to the row that sets each", async (t) => {
  const page = await open(t, link("--seed", "why", "--base", "halberd", "--rarity", "crude", "--material", "iron"));
  await pick(cards(page).first(), "More", "Why this item?");
  const dialog = page.getByRole("dialog");
  await eventually(async () => assert.deepEqual(await dialog.locator("td.number").allTextContents(), ["50%", "3.45%", "50%", "91%", "100%"]));
  await dialog.getByText("0.784%, or 1 in 127").waitFor();
  await assertAccessible(page);
  await dialog.getByRole("link", { name: "iron" }).click();
  await eventually(() => assert.match(page.url(), /#tables\?.*material-weapon-crude/));
});

test("on a phone, Generate, the kinds and the first card are on the first screen", async (t) => {
  for (const flags of [[], ["--preset", "arpg", "--quality", "set"], ["--preset", "roguelike", "--tier", 3]]) {
    const page = await open(t, link("--seed", "phone", ...flags), { viewport: PHONE, hasTouch: true, isMobile: true });
    // The dock covers the foot of the screen, and Generate is on it.
    const dock = (await page.locator(".dock").boundingBox()).y;
    for (const [part, foot] of [[button(page, "Generate"), PHONE.height], [radio(page, "Armor"), dock], [cards(page).first().locator(".stats"), dock]]) {
      const box = await part.boundingBox();
      assert.ok(box.y + box.height <= foot);
    }
    await assertAccessible(await unfold(page));
  }
});

test("every rarity and quality is accessible on a laptop", async (t) => {
  const page = await open(t, link("--seed", "axe", "--count", 60), { unfolded: true });
  await assertAccessible(page);
  await page.goto(page.url().replace(/#.*/, link("--seed", "axe", "--preset", "arpg", "--count", 40)));
  await page.reload();
  await assertAccessible(await ready(page));
});
