// Powers, themes, curses and the newer kinds, in Tables and Odds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, eventually, open, terminal } from "./support/index.mjs";
import {
  anchor, becomes, button, chart, editor, enter, field, name, place, rarity, rows, samples, says, section, sets, using,
} from "./support/tables.mjs";

const box = (page, label) => page.getByRole("textbox", { name: label, exact: true });
const everySample = (page, pattern) => eventually(async () => {
  const texts = await samples(page).allTextContents();
  assert.equal(texts.length, 3);
  texts.forEach((text) => assert.match(text, pattern));
});

test("a user writes a power, and sees it on the samples and on a card in Items", async (t) => {
  const page = await open(t, "#tables");
  await section(page, "Powers");
  await button(page, "Add power").click();
  await name(page, "Otter's Errand");
  await everySample(page, /Otter's Errand/);
  await enter(box(page, "What it does, in d20 terms"), "Whistle, and {2/3} <b>otters</b> fetch the {item}. Shooing them is DC {dc}.");
  await enter(box(page, "Names"), "Riverfetch\n{no-such-bank}");
  await says(editor(page).getByRole("alert"), /no bank "no-such-bank"/);
  await enter(box(page, "Names"), "Riverfetch\n");
  await enter(field(page, "Weight"), "1000000");
  await everySample(page, /Whistle, and [23] <b>otters<\/b> fetch the [\w -]+\. Shooing them is DC 1\d\. 3 uses/);
  await assertAccessible(page);
  await button(page, "More in Items").click();
  await says(page.locator(".cards article"), /Riverfetch.*Otter's Errand.*otters/s);
});

test("a new theme never drops until it has a power, which then keeps it from being deleted", async (t) => {
  const page = await open(t, "#tables", { viewport: PHONE });
  await section(page, "Themes");
  await button(page, "Add theme").click();
  await name(page, "otter");
  await editor(page).getByText("This can never drop.").waitFor();
  await button(page, "Add a power").click();
  await name(page, "Slide");
  await becomes(() => samples(page).evaluateAll((cards) => cards.map((card) => card.dataset.theme)), Array(3).fill("otter"));
  await anchor(editor(page), "otter").click();
  await says(page.locator("#open-title"), /Otter/);
  await button(page, "Delete").click();
  await says(page.getByRole("alert"), /used by the power "Slide"/);
});

test("a new curse is on every sample", async (t) => {
  const page = await open(t, "#tables");
  await section(page, "Curses");
  await button(page, "Add curse").click();
  await name(page, "Wet Socks");
  await enter(box(page, "Cure"), "Apologize to a river.");
  await everySample(page, /Apologize to a river\./);
});

test("a potion's form has no slot or parts, until it is made a weapon", async (t) => {
  const page = await open(t, place("base", "vial"));
  const asked = async () => [await field(page, "Slot").count(), await page.getByRole("group", { name: "Parts", exact: true }).count()];
  await becomes(() => samples(page).evaluateAll((cards) => cards.map((card) => card.dataset.base)), Array(3).fill("vial"));
  assert.deepEqual(await asked(), [0, 0]);
  await field(page, "Kind").selectOption("weapon");
  await becomes(asked, [1, 1]);
});

test("Odds gives themes and curses at a party's level as the terminal does, and aims at a theme", async (t) => {
  const page = await open(t, "#odds");
  await page.getByRole("radio", { name: "Adventure" }).check();
  await field(page, "Party level").selectOption("3");
  const shown = async (title) => Object.fromEntries((await rows(chart(page, title).locator(".chart"))).map(([name, chance]) => [name, parseFloat(chance) / 100]));
  await becomes(async () => Object.keys(await shown("By rarity")), ["Mundane", "Common", "Uncommon"]);
  await button(chart(page, "By theme"), "Show all").click();
  for (const [facet, id, label] of [["theme", "frost", "Frost"], ["curse", "cursed", "Cursed"]]) {
    const exact = JSON.parse(terminal("odds", "--preset", "adventure", "--level", 3, "--by", facet, "--format", "json"))[id];
    await eventually(async () => assert.ok(Math.abs((await shown(`By ${facet}`))[label] - exact) <= 0.00005));
  }
  await says(chart(page, "By theme"), /The other [\d.]+% of drops have no theme/);
  await field(page, "Aim by").selectOption("theme");
  await field(page, "Outcome").selectOption("frost");
  await field(page, "Target chance").fill("5%");
  await button(page, "Set weight").click();
  await becomes(async () => (await shown("By theme")).Frost, 0.05);
});

test("a set from edition 1 stays on it, without the newer sections, and a copy can move on", async (t) => {
  const page = await open(t, "#tables", { storage: using(rarity({ rare: 7 })) });
  const tabs = page.locator(".tables-sections a");
  await becomes(() => tabs.count(), 17);
  await enter(field(page, "Weight of crude"), "9");
  await button(page, "Copy it to edition 2").click();
  await name(page, "Newer");
  await becomes(() => tabs.count(), 21);
  assert.deepEqual(await sets(page), { Mine: rarity({ crude: 9, rare: 7 }), Newer: rarity({ crude: 9, rare: 7 }) });
  await field(page, "Tables in use").selectOption({ label: "Mine" });
  await becomes(() => tabs.count(), 17);
});
