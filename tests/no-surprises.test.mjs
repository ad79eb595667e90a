// The controls of Items, Collection and Backup do what they seem to, and their messages name the true cause.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE, assertAccessible, clipboard, downloaded, eventually, open, openTab, record, stored, terminal, upload,
} from "./support/index.mjs";
import { assertShows, button, cards, field, go, link, moved, names, pick, rolled, share, shown, unfold } from "./support/items.mjs";
import { collect, savedItems } from "./support/keeping.mjs";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const backup = (records) => JSON.stringify({
  format: "lootwright-backup", v: 1, records: Object.entries(records).map(([key, text]) => ({ key, value: JSON.parse(text) })),
});

async function setNumber(page, label, value) {
  await field(page, label).fill(String(value));
  await moved(page, () => field(page, label).press("Enter"));
}

test("a lower count and back keeps every reroll, and a locked card once", async (t) => {
  const page = await open(t, link("--seed", "count"), { unfolded: true });
  for (const position of [2, 9, 11]) await moved(page, () => pick(cards(page).nth(position), "Reroll", "New description"));
  await moved(page, () => button(cards(page).nth(9), "Lock").click());
  const [address, before] = [page.url(), await shown(page)];
  await setNumber(page, "Count", 6);
  assert.deepEqual(await shown(page), [0, 1, 2, 3, 4, 9].map((position) => before[position]));
  await setNumber(page, "Count", 12);
  assert.deepEqual([page.url(), await shown(page)], [address, before]);
});

test("the steps of a spinner share one place in both histories", async (t) => {
  for (const [label, flags, value] of [["Count", [], "16"], ["Budget", ["--budget", 300], "304"]]) {
    const page = await open(t, link("--seed", "steps", ...flags), { unfolded: label === "Count" });
    const length = await page.evaluate(() => history.length);
    for (let step = 0; step < 4; step++) await moved(page, () => field(page, label).press("ArrowUp"));
    assert.equal(await field(page, label).inputValue(), value);
    await assertShows(page, rolled(page.url()));
    assert.deepEqual([Object.keys(await stored(page, "history")).length, await page.evaluate(() => history.length)], [1, length]);
  }
});

test("Generate gives new items after a typed seed and a filter, or says why it cannot", async (t) => {
  const page = await open(t, link("--seed", "first", "--count", 2), { unfolded: true });
  await field(page, "Seed").fill("typed");
  await radio(page, "Armor").check();
  await assertShows(page, rolled(link("--seed", "typed", "--count", 2, "--kind", "armor")));
  await moved(page, () => button(page, "Generate").click());
  assert.notEqual(await field(page, "Seed").inputValue(), "typed");
  await field(page, "Seed").press("Enter");
  await page.getByText("That seed gives these same items.").waitFor();
  for (const position of [0, 1]) await moved(page, () => button(cards(page).nth(position), "Lock").click());
  await button(page, "Generate").click();
  await page.getByText("Every card is locked").waitFor();
});

test("a hoard's budget and a shop's size are remembered, also on the next visit", async (t) => {
  const page = await open(t, link("--seed", "purse", "--budget", 2500));
  await radio(page, "Shop").check();
  await field(page, "Size").selectOption("city");
  await radio(page, "Hoard").check();
  assert.equal(await field(page, "Budget").inputValue(), "2500");
  await radio(page, "Shop").check();
  assert.equal(await field(page, "Size").inputValue(), "city");
  await page.reload();
  await radio(page, "Hoard").check();
  assert.equal(await field(page, "Budget").inputValue(), "2500");
});

test("a reroll in a hoard passes over what the budget cannot afford, and one Undo takes it back", async (t) => {
  const page = await open(t, link("--edition", 1, "--seed", "h0", "--budget", 2500));
  const start = page.url();
  await moved(page, () => pick(cards(page).first(), "Reroll", "New material"));
  const items = rolled(page.url());
  await assertShows(page, items);
  assert.notEqual(items[0].material, rolled(start)[0].material);
  assert.ok(items.reduce((sum, item) => sum + item.value, 0) <= 2500);
  await moved(page, () => button(page, "Undo").click());
  assert.equal(page.url(), start);
});

test("a filter that the tables in use lack is taken off, and no list of ids is shown", async (t) => {
  const changes = { base: { halberd: { off: true } } };
  const storage = { "tables/a": record({ lootwright: "tables", version: 1, name: "Mine", edition: 1, changes }), "setting/tables": record("a") };
  const page = await open(t, link("--seed", "gone", "--base", "halberd"), { storage });
  await moved(page, () => button(page, "Generate").click());
  await page.getByText("The tables in use have no type “halberd”, so that filter is off.").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  await assertShows(page, rolled(page.url()));
});

test("a link with 201 rerolls is over a limit", async (t) => {
  const page = await open(t, `#items?e=1&s=x&n=1&r=0${"n".repeat(201)}&c=yd99`);
  assert.match(await page.getByRole("alert").textContent(), /over the limit of 200 rerolls of one item/);
});

test("search finds either apostrophe, letters without their accents, and the game terms", async (t) => {
  const storage = await savedItems(t, 3, (data, at) => (data.item.name = ["Poacher's Hood", "Éowyn’s Hood", "Plain Hood"][at]));
  const page = await collect(t, ["--base", "dagger", "--quality", "normal"], [0], { storage });
  const [dagger] = await names(page);
  for (const [search, name] of [["poacher’s", "Poacher's Hood"], ["eowyn's", "Éowyn’s Hood"], ["1d4 piercing", dagger], ["d6-2", dagger]]) {
    await field(page, "Search").fill(search);
    await eventually(async () => assert.deepEqual(await names(page), [name]));
  }
});

test("a link keeps its game terms, for the terminal too, and leaves the reader's own choice alone", async (t) => {
  const plain = link("--seed", "terms", "--base", "dagger");
  const page = await open(t, plain, { unfolded: true });
  await moved(page, () => field(page, "Game terms").selectOption("d20"));
  await share(page, "Copy link");
  await eventually(async () => assert.equal(await clipboard(page), page.url()));
  assert.equal(terminal("roll", "--link", page.url()), terminal("roll", "--link", plain, "--terms", "d20"));

  const storage = { "setting/terms": record("whitehack") };
  const reader = await open(t, page.url(), { storage, unfolded: true });
  await cards(reader).first().getByText(/1d4/).first().waitFor();
  assert.deepEqual(await stored(reader), storage);
  await reader.evaluate((hash) => (location.hash = hash), plain);
  await eventually(async () => assert.equal(await field(reader, "Game terms").inputValue(), "whitehack"));
  assert.ok(reader.url().endsWith(plain));
});

test("terms that are chosen in the Collection hold in Items", async (t) => {
  const page = await collect(t, [], [0], { storage: { "setting/terms": record("d20") } });
  await go(page, "Items");
  await go(page, "Collection");
  await field(page, "Game terms").selectOption("whitehack");
  await go(page, "Items");
  assert.equal(await field(await unfold(page), "Game terms").inputValue(), "whitehack");
  await eventually(() => assert.match(page.url(), /&terms=whitehack/));
});

test("a second tab on Backup reads storage a few times during a large import, not once a record", async (t) => {
  const init = () => {
    const { getItem } = Storage.prototype;
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads += 1;
      return getItem.call(this, key);
    };
  };
  const page = await open(t, "#backup", { init });
  const other = await openTab(page, "#backup");
  await upload(page, "Import backup", "many.json", backup(await savedItems(t, 2000)));
  await other.getByRole("row", { name: /^Items 2,?000/ }).waitFor();
  const reads = await other.evaluate(() => window.reads);
  assert.ok(reads < 100_000, `${reads} reads`);
});

test("a re-indented backup is already here, and a real clash is told in words", async (t) => {
  const storage = await savedItems(t, 2);
  const page = await open(t, "#backup", { storage, viewport: PHONE });
  await page.getByText(/iPhone or iPad.*backup before installing/).waitFor();
  const file = await downloaded(page, () => button(page, "Export backup").click());
  await upload(page, "Import backup", file.name, JSON.stringify(JSON.parse(file.text), null, 4));
  await page.getByText("Imported 0 records. Already here: 2.").waitFor();
  await upload(page, "Import backup", file.name, backup(await savedItems(t, 1, (data) => (data.note = "Owed to Odo"))));
  const clash = await page.getByRole("region", { name: "Second versions" }).getByRole("listitem").innerText();
  assert.match(clash, /Saved item: Hood 1\s+Its note: “Owed to Odo” in place of none\./);
  assert.doesNotMatch(clash, /item\/|[{}~]/);
  await assertAccessible(page);
});

function withoutPopovers() {
  for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
}

for (const [browser, init] of [["with", undefined], ["without", withoutPopovers]]) {
  test(`${browser} popovers, a menu closes on a choice, a tap outside, Escape and its own button`, async (t) => {
    const page = await open(t, link("--seed", "menus"), { init, viewport: PHONE, hasTouch: true, isMobile: true });
    const [opener, entry] = [button(cards(page).first(), "More"), button(page, "CSV file")];
    const ways = [() => entry.tap(), () => page.touchscreen.tap(3, 300), () => page.keyboard.press("Escape"), () => opener.tap()];
    for (const close of ways) {
      await opener.tap();
      // No card clips or covers any of it.
      for (const item of await page.locator(".menu:visible button").all()) await item.click({ trial: true });
      assert.equal(await opener.getAttribute("aria-expanded"), "true");
      await close();
      await entry.waitFor({ state: "hidden" });
    }
  });
}

test("an item with no slot cannot be equipped", async (t) => {
  const page = await open(t, "#collection", { storage: await savedItems(t, 2, (data, at) => at && (data.look.slot = "")) });
  await button(cards(page).first(), "Equip").click();
  assert.deepEqual(await cards(page).nth(1).locator(".card-foot").getByText(/equip/i).count(), 0);
});

test("a link of an earlier edition says so, and warns that its locked cards cannot stay", async (t) => {
  const page = await open(t, link("--edition", 1, "--seed", "old"));
  await page.getByText(/^These items are from edition 1 of the tables. New batches will use edition \d+\.$/).waitFor();
  await button(cards(page).first(), "Lock").click();
  await page.getByText("cannot keep the locked cards").waitFor();
  await button(page, "Generate").click();
  await page.getByRole("alert").filter({ hasText: "came from another edition" }).waitFor();
  assert.equal(await page.locator(".banner").count(), 0);
});

test("a preset opens in its terms, which can still be switched", async (t) => {
  const storage = { "setting/terms": record("whitehack") };
  const page = await open(t, link("--seed", "quest"), { storage, unfolded: true });
  const assertTerms = (key) => eventually(async () => assert.equal(await field(page, "Game terms").inputValue(), key));
  await radio(page, "Adventure").check();
  await assertTerms("d20");
  assert.ok(page.url().endsWith(link("--seed", "quest", "--preset", "adventure")));
  await page.reload();
  await assertTerms("d20");
  await moved(page, () => field(page, "Game terms").selectOption(""));
  await moved(page, () => button(page, "Generate").click());
  await page.reload();
  await assertTerms("");
});

test("a power can be rerolled, and the Collection offers Theme once an item has one", async (t) => {
  const page = await open(t, "#collection", { storage: await savedItems(t, 1) });
  await field(page, "Quality").waitFor();
  assert.equal(await field(page, "Theme").count(), 0);
  const frost = link("--seed", "cold", "--preset", "adventure", "--theme", "frost", "--rarity", "rare", "--kind", "weapon");
  await page.evaluate((hash) => (location.hash = hash), frost);
  await moved(page, () => pick(cards(page).first(), "Reroll", "New power"));
  const [item] = rolled(page.url());
  assert.notDeepEqual(item.powers, rolled(frost)[0].powers);
  await button(cards(page).first(), "Save").click();
  await go(page, "Collection");
  await field(page, "Theme").selectOption(item.theme);
  await field(page, "Search").fill(item.powers[0].name);
  await eventually(async () => assert.deepEqual(await cards(page).locator("h2").allTextContents(), [item.name]));
});
