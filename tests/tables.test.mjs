// Editing weights and content in the Tables view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, assertAccessible, eventually, open, openTab, ready, stored } from "./support/index.mjs";
import {
  anchor, becomes, button, chances, editor, enter, field, find, forge, name, place, rarity, samples, says, section, sets, using,
} from "./support/tables.mjs";

const mine = async (page) => (await sets(page))["My tables"];
const focused = (page) => page.evaluate(() => document.activeElement.labels?.[0]?.textContent);

test("Tables opens on the rarity table with samples, and stores nothing until an edit", async (t) => {
  const page = await open(t, "#tables");
  assert.deepEqual(await chances(page, "mythical"), ["1%", "1%"]);
  assert.equal(await samples(page).count(), 3);
  assert.deepEqual(await stored(page), {});
});

test("a weight shows its chance before and after as it is typed, makes a set, and is one step to undo", async (t) => {
  const page = await open(t, "#tables");
  const weight = field(page, "Weight of mythical");
  await weight.selectText();
  await weight.pressSequentially("24.75");
  await becomes(() => chances(page, "mythical"), ["1%", "20%"]);
  assert.deepEqual(await chances(page, "crude"), ["50%", "40.4%"]);
  assert.deepEqual(await mine(page), rarity({ mythical: 24.75 }));
  await button(page, "Undo").click();
  await becomes(() => weight.inputValue(), "1");
  assert.deepEqual(await mine(page), {});
  await button(page, "Redo").click();
  await becomes(() => mine(page), rarity({ mythical: 24.75 }));
  await page.reload();
  assert.equal(await field(await ready(page), "Weight of mythical").inputValue(), "24.75");
  await button(page, "Reset mythical to 1").click();
  await becomes(() => mine(page), {});
});

test("the samples follow the weights", async (t) => {
  const page = await open(t, "#tables");
  await enter(field(page, "Weight of legendary"), "1000000000");
  await becomes(() => samples(page).locator(".badge").allTextContents(), Array(3).fill("legendary"));
});

test("a bad weight is explained at its row, stays as typed, and changes nothing", async (t) => {
  const page = await open(t, "#tables", { storage: using(rarity({ crude: 0, common: 0, uncommon: 0, rare: 0, legendary: 0 })) });
  const [before, weight] = [await stored(page), field(page, "Weight of mythical")];
  const row = page.locator(".weights tr").filter({ has: weight });
  for (const [typed, message] of [
    ["-1", /Row "mythical": the weight is negative/],
    ["lots", /Row "mythical": the weight is not a number/],
    ["", /Row "mythical": the weight is not a number/],
    ["NaN", /Row "mythical": the weight is not a number/],
    ["1e30", /Row "mythical": the weight is too large/],
    ["0", /All weights are zero/],
  ]) {
    await enter(weight, typed);
    await says(row.getByRole("alert"), message);
    assert.equal(await weight.inputValue(), typed);
    assert.equal(await weight.getAttribute("aria-invalid"), "true");
    assert.deepEqual(await chances(page, "mythical"), ["100%", "100%"]);
    assert.deepEqual(await stored(page), before);
  }
  await assertAccessible(page);
  // The zero becomes valid once another row has a weight.
  await enter(field(page, "Weight of rare"), "2");
  await becomes(() => chances(page, "mythical"), ["100%", "0%"]);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("Discard puts back what was there before an invalid edit", async (t) => {
  const page = await open(t, place("base", "dagger"));
  await enter(field(page, "Its material must be"), "hrad");
  await says(editor(page).getByRole("alert"), /Nothing has the tag or id "hrad"/);
  await button(page, "Discard").click();
  await becomes(() => field(page, "Its material must be").inputValue(), "hard");
  assert.deepEqual(await stored(page), {});
});

test("an edit that breaks another entry is explained where it was made, naming the other", async (t) => {
  const page = await open(t, place("affix", "keen"));
  await enter(field(page, "Required level"), "900");
  await says(page.locator(".field").filter({ has: field(page, "Required level") }).getByRole("alert"), /In (unique|piece) ".+".*"keen" does not fit/);
  assert.deepEqual(await stored(page), {});
});

test("a duplicated base type, material, rarity or quality drops at once, and can be deleted again", async (t) => {
  const page = await open(t, "#tables");
  for (const [kind, id, shown] of [["base", "dagger", ".kind"], ["material", "steel", ".kind"], ["rarity", "mythical", ".badge"], ["quality", "magic", ".grade"]]) {
    await page.goto(new URL(place(kind, id), page.url()).href);
    await says(page.locator(".entry-name code"), new RegExp(id));
    await button(page, "Duplicate").click();
    await name(page, "starfall");
    await becomes(() => page.locator("#open-title").textContent(), "Starfall");
    await says(samples(page).locator(shown), /starfall/i);
    assert.match(await field(page, "Tags").inputValue(), new RegExp(`${id}$`));
    assert.ok((await page.locator(".weights input").count()) > 0);
    await button(page, "Delete").click();
    await becomes(() => mine(page), {});
  }
});

test("a base type's name, parts, multipliers and icon are edited with real controls", async (t) => {
  const page = await open(t, "#tables");
  await find(page, "dagger", "base type");
  await enter(field(page, "Name"), "<b>dirk</b>");
  await enter(field(page, "Damage"), "2.5");
  await button(page, "Remove sheath").click();
  await page.getByText("Choose an icon").click();
  await button(page, "seax").click();
  const parts = ["blade", "edges", "point", "guard", "pommel", "grip", "grip-wrap"];
  await becomes(() => mine(page), { base: { dagger: { name: "<b>dirk</b>", stats: { damage: 2.5 }, parts, icon: "seax" } } });
  await says(samples(page).locator(".kind"), /<b>dirk<\/b>/);
  await button(page, "Reset").click();
  await becomes(() => mine(page), {});
  assert.equal(await field(page, "Name").inputValue(), "dagger");
});

test("a stat of the user's own takes base values and multipliers", async (t) => {
  const page = await open(t, "#tables");
  await section(page, "Stats");
  await button(page, "Add stat").click();
  await name(page, "heft");
  await says(samples(page).locator("dt"), /heft/);
  for (const tier of ["Crude", "Common", "Uncommon", "Rare", "Legendary", "Mythical"]) await enter(field(page, tier), "7");
  await find(page, "club", "base type");
  await field(page, "Another stat").selectOption("heft");
  await button(page.getByRole("group", { name: "Stat multipliers" }), "Add").click();
  await enter(field(page, "Heft"), "3");
  const read = () => samples(page).evaluateAll((cards) => cards.map((card) => ({
    quality: card.dataset.quality,
    heft: [...card.querySelectorAll(".stats dt")].find((name) => name.textContent === "heft")?.nextElementSibling.textContent,
  })));
  await eventually(async () => {
    const shown = await read();
    assert.equal(shown.length, 3);
    // 7 × 3, and 15% more on a superior item.
    assert.deepEqual(shown, shown.map(({ quality }) => ({ quality, heft: quality === "superior" ? "24.15" : "21" })));
  });
});

test("a new affix drops, and a range can pass through a minimum above its maximum", async (t) => {
  const page = await open(t, "#tables");
  await section(page, "Affixes");
  await button(page, "Add affix").click();
  await name(page, "of the otter king");
  await enter(field(page, "Least"), "40");
  await says(editor(page).getByRole("alert"), /the minimum is above the maximum/);
  await enter(field(page, "Most"), "40");
  await says(samples(page).locator(".affixes li"), /of the Otter King.*\+40/);
  await enter(field(page, "Weight"), "50");
  await says(page.locator(".affix-chance"), /% before, [\d.]+% after/);
  assert.deepEqual((await mine(page)).affix["of-the-otter-king"].modifiers, [{ stat: "luck", min: 40, max: 40 }]);
});

test("a new unique takes affixes from a list, and a set takes rows of bonuses", async (t) => {
  const page = await open(t, "#tables");
  await section(page, "Uniques");
  await button(page, "Add unique").click();
  await name(page, "Grandmother");
  await field(page, "Another affix").selectOption("keen");
  await button(page, "Add").click();
  await says(samples(page), /Grandmother.*Keen/s);
  await section(page, "Item sets");
  await button(page, "Add a row").click();
  await enter(field(page, "Amount").last(), "77");
  await says(samples(page), /\+77/);
});

test("switching off takes a row out of the odds, and what can never drop is flagged", async (t) => {
  const page = await open(t, place("rarity", "crude"));
  await button(page, "Switch off").click();
  await section(page, "Weights");
  await becomes(() => chances(page, "common"), ["50%", "50%"]);
  assert.deepEqual(await chances(page, "crude"), ["—", "off"]);
  await find(page, "fierce", "affix");
  await enter(field(page, "Fits"), "weapon armor");
  await editor(page).getByText("This can never drop.").waitFor();
  await anchor(page, "Changes").click();
  await says(editor(page), /Can never drop.*fierce/s);
});

test("a word stays as typed unless it is ticked as a pattern", async (t) => {
  const page = await open(t, place("bank", "description"));
  await field(page, "New phrase").fill("It is <b>bold</b> and {x}.");
  await button(page, "Add phrase").click();
  const phrase = page.locator(".phrase").first();
  await becomes(() => field(phrase, "Text").inputValue(), "It is <b>bold</b> and {x}.");
  await enter(field(phrase, "Weight"), "1000000000");
  await becomes(() => samples(page).locator(".prose:not(.lore)").allTextContents(), Array(3).fill("It is <b>bold</b> and {x}."));
  await field(phrase, "Pattern").click();
  await says(phrase.getByRole("alert"), /x/);
  assert.equal((await mine(page)).phrase["description/1"].pattern, undefined);
});

test("patterns that use each other are refused by naming the cycle, and the page stays usable", async (t) => {
  const pattern = (text) => ({ text, pattern: true, new: true });
  const changes = { bank: { alpha: { new: true }, beta: { new: true } }, phrase: { "alpha/1": pattern("{beta}") } };
  const page = await open(t, place("bank", "beta"), { storage: using(changes) });
  await field(page, "New phrase").fill("old {alpha}");
  await field(page.locator(".new-phrase"), "Pattern").check();
  await button(page, "Add phrase").click();
  await says(page.locator(".new-phrase").getByRole("alert"), /cycle.*alpha → beta → alpha/);
  assert.equal(await field(page, "New phrase").inputValue(), "old {alpha}");
  assert.deepEqual(await sets(page), { Mine: changes });
  await field(page, "New phrase").fill("old");
  await button(page, "Add phrase").click();
  await page.locator(".phrase").waitFor();
});

test("a step of Why this item? opens at its row, with the focus on its weight", async (t) => {
  const page = await open(t, forge("tables", { section: "table", id: "base", row: "targe-shield" }), { viewport: PHONE });
  await becomes(() => focused(page), "Weight of targe shield");
  const box = await page.locator(".sought").boundingBox();
  assert.ok(box.y >= 0 && box.y + box.height <= PHONE.height);
  const unique = await open(t, place("unique", "kindling"));
  await becomes(() => focused(unique), "Weight");
  await page.goto(new URL(place("table", "gone"), page.url()).href);
  await editor(page).getByText('no table "gone"').waitFor();
});

test("Undo does not take back an edit from another tab", async (t) => {
  const page = await open(t, "#tables");
  await enter(field(page, "Weight of rare"), "7");
  await becomes(() => mine(page), rarity({ rare: 7 }));
  await enter(field(await openTab(page, "#tables"), "Weight of crude"), "9");
  await becomes(() => field(page, "Weight of crude").inputValue(), "9");
  assert.ok(await button(page, "Undo").isDisabled());
});

for (const viewport of [PHONE, LAPTOP]) {
  test(`every section is accessible at ${viewport.width} px`, async (t) => {
    const page = await open(t, "#tables", { viewport });
    const all = await page.locator(".tables-sections a").allTextContents();
    assert.equal(all.length, 21);
    for (const title of viewport === PHONE ? all : ["Weights", "Base types"]) {
      await section(page, title);
      await becomes(() => page.locator(".tables-sections [aria-current]").textContent(), title);
      await assertAccessible(page);
    }
  });
}

test("a weight that ends up refused leaves none of its keystrokes saved, and a decimal comma is read", async (t) => {
  const page = await open(t, place("table", "rarity"));
  const weight = field(page, "Weight of rare");
  await weight.selectText();
  await weight.pressSequentially("1,000");
  await weight.blur();
  await says(page.getByRole("alert"), /Not saved/);
  assert.deepEqual(await sets(page), { "My tables": {} });
  await enter(weight, "12,5");
  await becomes(() => sets(page), { "My tables": rarity({ rare: 12.5 }) });
});

test("a new base type starts from one that the user chooses", async (t) => {
  const page = await open(t, "#tables");
  await section(page, "Base types");
  await button(page, "Add base type").click();
  await name(page, "katana");
  await says(page.getByRole("alert"), /Choose the base type/);
  assert.equal(await field(page, "Start from").getAttribute("aria-invalid"), "true");
  assert.equal(await field(page.getByRole("dialog"), "Name").getAttribute("aria-invalid"), null);
  await field(page, "Start from").selectOption("longsword");
  await name(page, "katana");
  await becomes(async () => (await sets(page))["My tables"]?.base.katana.slot, "weapon");
});

test("a piece that is added from its set joins that set, and is offered the affixes that fit", async (t) => {
  const page = await open(t, place("set", "moon"), { storage: using({ set: { moon: { new: true, name: "Moon Court" } } }) });
  await button(page, "Add a piece").click();
  await name(page, "Moon Blade");
  await becomes(async () => (await sets(page)).Mine.piece?.["moon-blade"].set, "moon");
  await says(field(page, "Another affix"), /spiteful/);
  assert.doesNotMatch(await field(page, "Another affix").textContent(), /thistledown|ageless/);
});
