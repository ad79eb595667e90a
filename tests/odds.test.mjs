// The Odds view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, assertAccessible, clipboard, eventually, go, open, stored, terminal } from "./support/index.mjs";
import { becomes, button, chart, field, forge, packed, rarity, rows, says, sets, using } from "./support/tables.mjs";

const bars = (page, title) => rows(chart(page, title).locator(".chart"));
const row = async (page, title, name) => (await bars(page, title)).find((cells) => cells[0] === name)?.slice(1);

async function aim(page, target) {
  await field(page, "Target chance").fill(target);
  await button(page, "Set weight").click();
}

test("each chart gives the chance, 1 in N, and the drops needed for 50% and 90%", async (t) => {
  const page = await open(t, "#odds");
  assert.deepEqual(await row(page, "By rarity", "Mythical"), ["1%", "1 in 100", "69", "230"]);
  assert.deepEqual(await row(page, "By tier", "Tier 1"), ["50%", "1 in 2", "1", "4"]);
  assert.equal((await row(page, "By material", "Iron"))[0], "37%");
  assert.equal((await row(page, "By base type", "Helm"))[1], "1 in 36");
  assert.equal((await bars(page, "By quality")).length, 6);
  await button(chart(page, "By base type"), "Show all").click();
  await becomes(async () => (await row(page, "By base type", "Dagger"))?.[1], "1 in 58");
  assert.deepEqual(await stored(page), {});
});

test("the odds start from what Items showed, follow the filters, and are in the address", async (t) => {
  const page = await open(t, terminal("link", "--seed", "a", "--kind", "weapon").trim());
  await go(page, "Odds");
  await becomes(() => bars(page, "By kind"), [["Weapon", "100%", "1 in 1", "1", "1"]]);
  await page.getByText("Filters", { exact: true }).click();
  await field(page, "Material").selectOption("steel");
  const steel = [["Crude", "16.94%"], ["Common", "78.38%"], ["Uncommon", "4.69%"]];
  await becomes(async () => (await bars(page, "By rarity")).map((cells) => cells.slice(0, 2)), steel);
  await says(chart(page, "By rarity"), /Never drops here: rare, legendary, mythical\./);
  await eventually(() => assert.match(page.url(), /#odds\?.*material=steel/));
  assert.deepEqual(await bars(await open(t, page.url()), "By rarity"), await bars(page, "By rarity"));
});

test("every preset's odds are the terminal's", async (t) => {
  const page = await open(t, "#odds");
  for (const preset of ["Roguelike", "ARPG"]) {
    await page.getByRole("radio", { name: preset }).check();
    const exact = Object.values(JSON.parse(terminal("odds", "--preset", preset.toLowerCase(), "--by", "rarity", "--format", "json")));
    await eventually(async () => {
      const shown = (await bars(page, "By rarity")).map((cells) => parseFloat(cells[1]) / 100);
      assert.equal(shown.length, exact.length);
      shown.forEach((chance, at) => assert.ok(Math.abs(chance - exact[at]) <= 0.00005));
    });
  }
});

test("a target sets the weight, and can be undone", async (t) => {
  const page = await open(t, "#odds");
  for (const bad of ["200", "1 in 0", "150%", "0,5%"]) {
    await aim(page, bad);
    await says(page.getByRole("alert"), /such as 1 in 200 or 0\.5%/);
  }
  assert.deepEqual(await stored(page), {});
  await aim(page, "1 in 200");
  await becomes(() => row(page, "By rarity", "Mythical"), ["0.5%", "1 in 200", "139", "460"]);
  assert.deepEqual(await sets(page), { "My tables": rarity({ mythical: 0.497487437 }) });
  await eventually(() => assert.match(page.url(), /&t=/));
  await button(page.locator(".toast"), "Undo").click();
  await becomes(async () => (await row(page, "By rarity", "Mythical"))[0], "1%");
  assert.equal(await page.getByText("link's tables").count(), 0);
});

test("affixes are shown for the chosen base type", async (t) => {
  const page = await open(t, "#odds");
  await page.getByRole("radio", { name: "ARPG" }).check();
  await field(page, "On the base type").selectOption("dagger");
  await button(chart(page, "Affixes"), "Show all").click();
  await eventually(async () => assert.ok(parseFloat((await row(page, "Affixes", "Keen"))[0]) > 0));
  await field(page, "On the base type").selectOption("helm");
  await becomes(() => row(page, "Affixes", "Keen"), undefined);
});

test("what can never drop is flagged, with a link to it", async (t) => {
  const page = await open(t, "#odds", { storage: using({ unique: { kindling: { weight: 0 } }, ...rarity({ mythical: 0 }) }) });
  await says(chart(page, "By rarity"), /Never drops here: mythical\./);
  await chart(page, "Can never drop").getByRole("link", { name: "Kindling" }).click();
  await page.getByText("This can never drop.").waitFor();
});

test("a chart prints alone as a d20 or d100 table, with its rounding error", async (t) => {
  const page = await open(t, "#odds");
  const panel = chart(page, "By rarity");
  await panel.getByText("As a d20 or d100 table").click();
  await becomes(async () => (await rows(panel.locator(".die"))).map((cells) => cells[0]), ["1–50", "51–75", "76–90", "91–96", "97–99", "100"]);
  await panel.getByRole("radio", { name: "d20" }).check();
  await becomes(async () => (await rows(panel.locator(".die"))).slice(-2), [["20", "Legendary", "5%", "3%", "+2"], ["—", "Mythical", "0%", "1%", "−1"]]);
  await says(panel, /Largest rounding error: 2 percentage points\. Too rare for a face: 1 row\./);
  await button(panel, "Copy").click();
  await eventually(async () => assert.match(await clipboard(page), /\| 1–10 \| Crude \| 50%/));
  await page.evaluate(() => (window.print = () => {}));
  await button(panel, "Print").click();
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("table:visible").count(), 1);
  await page.evaluate(() => window.dispatchEvent(new Event("afterprint")));
  await becomes(async () => (await page.locator("table:visible").count()) > 6, true);
});

test("a link's own tables are shown without altering the reader's", async (t) => {
  const sender = await open(t, "#odds", { storage: using(rarity({ mythical: 99 })) });
  await eventually(() => assert.match(sender.url(), /&t=/));
  const storage = using(rarity({ crude: 150 }));
  const page = await open(t, sender.url(), { storage });
  assert.equal((await row(page, "By rarity", "Mythical"))[0], "50%");
  await aim(page, "1%");
  await says(page.getByRole("alert"), /from a link's tables/);
  assert.deepEqual(await stored(page), storage);
  await button(page, "Keep a copy").click();
  await button(page, "Use mine").click();
  await becomes(async () => (await row(page, "By rarity", "Crude"))[0], "75%");
  const { Mine, ...copies } = await sets(page);
  assert.deepEqual([Mine, ...Object.values(copies)], [rarity({ crude: 150 }), rarity({ mythical: 99 })]);
});

for (const viewport of [PHONE, LAPTOP]) {
  test(`Odds is accessible at ${viewport.width} px, even with very long odds`, async (t) => {
    const page = await open(t, "#odds", { viewport, storage: using(rarity({ crude: 1e9, mythical: 1e-9 })) });
    await page.getByText("Filters", { exact: true }).click();
    await page.getByText("As a d20 or d100 table").first().click();
    await page.locator(".die").waitFor();
    await assertAccessible(page);
  });
}

test("after a batch from someone else's tables, Odds offers that batch's odds", async (t) => {
  const page = await open(t, forge("items", { e: "1", s: "a", n: "12", t: packed(JSON.stringify(rarity({ mythical: 99 }))) }));
  await go(page, "Odds");
  await button(page, "Show its odds").click();
  await says(chart(page, "By rarity"), /Mythical50%/);
});
