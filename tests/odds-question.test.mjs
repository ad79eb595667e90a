// The question that Odds opens with, a source's exact odds, and the sampled spread by level.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, arrived, assertAccessible, eventually, go, open, ready } from "./support/index.mjs";
import { OGRE, question, withSources } from "./support/sources.mjs";
import { becomes, button, chart, enter, field, rarity, rows, says, using } from "./support/tables.mjs";

const answer = (page) => page.locator(".answer");

async function askOfOgre(t, options) {
  const page = await open(t, "#odds", { storage: withSources(OGRE), ...options });
  await field(page, "From").selectOption("test-ogre");
  return page;
}

test("Odds opens with a question about the preset's rarest item, and answers in a sentence", async (t) => {
  const page = await open(t, "#odds");
  assert.equal(await page.locator("main h2").first().textContent(), "How often does mythical drop?");
  await says(answer(page), /mythical drops 1% of the time \(1 in 100\)\. It takes 100 items on average: .* within 69, .* within 230\./);
  await enter(field(page, "Drop"), "crude, common");
  await says(answer(page), /Collecting all 2 \(crude, common\) takes 4\.67 items on average/);
  await enter(field(page, "Drop"), "teapot");
  await says(page.getByRole("alert"), /never drops "teapot"/);
});

test("a source gives each drop's chance and mean, its gold and its assumptions, for the party's level", async (t) => {
  const page = await askOfOgre(t);
  const panel = chart(page, "All that Test ogre drops");
  await becomes(async () => (await rows(panel))[0], ["gold coins", "37.5%", "1 in 2.67", "2.62"]);
  await says(panel, /A kill is worth 5 gold on average\..*Luck is 0\./);
  await button(panel, "glass eye").click();
  await says(answer(page), /^Test ogre drops glass eye in 12\.5% of kills \(1 in 8\), and 0\.125 a kill on average\. It takes 8 kills .* within 6, .* within 18\.$/);
  await enter(field(page, "Drop"), "crown");
  await says(page.getByRole("alert"), /Test ogre never drops "crown" for this party/);
  await enter(field(page, "Party level"), "5");
  await says(answer(page), /crown in 25% of kills/);
});

test("four equal pieces take 8.33 kills, half of players 7 and nine in ten 13, and the curve says so", async (t) => {
  const page = await askOfOgre(t);
  await enter(field(page, "Drop"), "tin hat, tin coat, tin mitts, tin clogs");
  await says(answer(page), /takes 8\.33 kills on average: half of players are done within 7, and nine in ten within 13\./);
  assert.deepEqual(await page.locator(".curve .mark").allTextContents(), ["50% by 7", "90% by 13"]);
  // Nobody is done in three kills, and 9.4% are in four.
  assert.match(await page.locator(".curve .line").getAttribute("d"), /^M0 100(H[\d.]+V100\.0){3}H[\d.]+V90\.6H/);
});

test("a source that can finish an item set is asked about that set first", async (t) => {
  const boss = { name: "Boss", pools: [{ rows: [{ item: { preset: "arpg", level: 99, only: { quality: "set" } } }] }] };
  const page = await open(t, "#odds", { storage: withSources({ "test-boss": boss }) });
  await field(page, "From").selectOption("test-boss");
  await says(answer(page), /^Collecting all \d/);
  const last = page.locator(".sets button").last();
  await last.click();
  await becomes(() => page.locator(".question h2").textContent(), `How often does ${await last.textContent()} drop?`);
});

test("the question is in the address: it survives a reload in mid-word and Back, and opens for someone else", async (t) => {
  const page = await askOfOgre(t);
  await enter(field(page, "Party level"), "5");
  await field(page, "Drop").fill("cro");
  await eventually(() => assert.match(page.url(), /source=test-ogre&at=5&players=1&drop=cro&/));
  await page.reload().then(() => ready(page));
  await field(page, "Drop").press("End");
  await page.keyboard.type("wn");
  await says(answer(page), /crown in 25% of kills/);
  await go(page, "Tables");
  await page.goBack();
  await says(answer(page), /crown in 25% of kills/);
  await says(answer(await open(t, page.url())), /Test ogre drops crown in 25% of kills/);
});

test("a link to an unknown source or an impossible party says so, and edition 1 offers no source", async (t) => {
  const page = await open(t, question({ source: "nobody", at: "1", players: "1" }));
  await says(page.getByRole("alert"), /source "nobody"/);
  await page.goto(new URL(question({ source: "bandit", at: "1", players: "0" }), page.url()).href);
  await says(page.getByRole("alert"), /"players" part/);
  const older = await open(t, "#odds", { storage: using(rarity({ rare: 7 })) });
  await says(older.locator(".question"), /no monsters or chests/);
  assert.deepEqual(await field(older, "From").locator("option").allTextContents(), ["Any Classic item"]);
});

test("a preset with levels charts a sampled stat and price, and an outlier opens as that item", async (t) => {
  const page = await open(t, "#odds");
  await chart(page, "By rarity").waitFor();
  assert.equal(await chart(page, "Price by level").count(), 0);
  await page.getByRole("radio", { name: "ARPG" }).check();
  await says(chart(page, "Price by level"), /Sampled From 200 items at each level/);
  assert.equal((await rows(chart(page, "Price by level"))).length, 10);
  await field(page, "Stat").selectOption("damage");
  const highest = chart(page, "A stat by level").locator("tbody button").last();
  const name = await highest.getAttribute("title");
  await highest.click();
  await arrived(page, "Items");
  await becomes(() => page.locator("article").getByRole("heading").first().textContent(), name);
  assert.equal(await page.locator("article").count(), 1);
});

for (const viewport of [PHONE, LAPTOP]) {
  test(`a source's odds and the spreads are accessible at ${viewport.width} px`, async (t) => {
    const page = await askOfOgre(t, { viewport });
    await page.locator(".source-odds table").waitFor();
    await assertAccessible(page);
    await field(page, "From").selectOption("");
    await page.getByRole("radio", { name: "Adventure" }).check();
    await page.locator(".spread").first().waitFor();
    await assertAccessible(page);
  });
}
