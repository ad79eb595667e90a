// Named sets of tables, their files, and the links that carry them.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, clipboard, downloaded, eventually, fillStorage, open, stored, terminal, upload } from "./support/index.mjs";
import {
  anchor, becomes, button, chances, editor, enter, field, file, forge, manage, name, packed, place, rarity, samples, says, sets, using,
} from "./support/tables.mjs";

async function items(page) {
  await page.locator(".cards article").first().waitFor();
  return page.locator(".cards article").evaluateAll((cards) => cards.map((card) => [card.querySelector("h2").textContent, card.querySelector(".prose").textContent]));
}

test("sets are created, renamed, duplicated, switched, and deleted with undo", async (t) => {
  const page = await open(t, "#tables");
  await manage(page, "New set");
  await name(page, "Lean");
  await enter(field(page, "Weight of crude"), "150");
  await manage(page, "Duplicate set");
  await name(page, "Copy");
  await enter(field(page, "Weight of rare"), "1");
  await manage(page, "Rename set");
  await name(page, "Lean");
  await says(page.getByRole("dialog").getByRole("alert"), /Another set has this name/);
  await assertAccessible(page);
  await name(page, "<i>Leaner</i>");
  const both = { Lean: rarity({ crude: 150 }), "<i>Leaner</i>": rarity({ crude: 150, rare: 1 }) };
  await becomes(() => sets(page), both);
  await field(page, "Tables in use").selectOption({ label: "Built-in" });
  await becomes(() => chances(page, "crude"), ["50%", "50%"]);
  await field(page, "Tables in use").selectOption({ label: "Lean" });
  await becomes(() => chances(page, "crude"), ["75%", "75%"]);
  await manage(page, "Delete set");
  await becomes(async () => Object.keys(await sets(page)), ["<i>Leaner</i>"]);
  await button(page.locator(".toast"), "Undo").click();
  await becomes(() => sets(page), both);
  await becomes(() => field(page, "Weight of crude").inputValue(), "150");
});

test("an exported file gives the same items in the terminal, and imports as the same set", async (t) => {
  const page = await open(t, place("base", "dagger"));
  await button(page, "Duplicate").click();
  await name(page, "dirk");
  await enter(field(page, "Weight of Base type (Classic)"), "60");
  const exported = await downloaded(page, () => manage(page, "Export set"));
  assert.equal(exported.name, "my-tables.json");
  const folder = await mkdtemp(join(tmpdir(), "lootwright-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, exported.name), exported.bytes);
  await says(samples(page).locator(".kind"), /dirk/);
  await button(page, "More in Items").click();
  const shown = await items(page);
  const seed = new URLSearchParams(page.url().split("?")[1]).get("s");
  const rolled = terminal("roll", "--tables", join(folder, exported.name), "--seed", seed, "--base", "dirk", "--count", 12, "--format", "jsonl");
  assert.deepEqual(shown, rolled.trim().split("\n").map(JSON.parse).map((item) => [item.name, item.description]));

  const other = await open(t, "#tables");
  await button(other, "Manage sets").click();
  await upload(other, "Import set", "utf-16.json", Buffer.from(`\ufeff${exported.text}`, "utf16le"));
  await becomes(() => sets(other), await sets(page));
});

test("a file that is not valid tables is refused with the cause, and nothing changes", async (t) => {
  const page = await open(t, "#tables");
  await button(page, "Manage sets").click();
  for (const [content, message] of [
    [JSON.stringify(file(rarity({ epic: 3 }))), /row "epic".*no rarity "epic"/],
    [JSON.stringify(file(rarity({ rare: -3 }))), /row "rare".*negative/],
    [JSON.stringify({ ...file({}), version: 3 }), /newer than this release/],
    ["{", /not valid JSON/],
  ]) {
    await upload(page, "Import set", "bad.json", content);
    await says(page.getByRole("alert"), message);
  }
  assert.deepEqual(await stored(page), {});
});

test("a link gives the same items in a clean profile and beside other tables, and alters nothing", async (t) => {
  const page = await open(t, "#tables");
  for (const [id, weight] of Object.entries({ crude: 1.5, common: 2, uncommon: 3, rare: 40, legendary: 50, mythical: 600 })) {
    await enter(field(page, `Weight of ${id}`), String(weight));
  }
  await button(page, "More in Items").click();
  const [shown, link] = [await items(page), page.url()];
  assert.ok(link.match(/&t=[^&]+/)[0].length < 150);
  assert.ok((await page.locator("[data-rarity=mythical]").count()) >= 4);
  for (const storage of [undefined, using(rarity({ crude: 9000 }))]) {
    const reader = await open(t, link, { storage });
    assert.deepEqual(await items(reader), shown);
    assert.deepEqual(await stored(reader), storage ?? {});
    await button(reader, "Keep a copy").click();
    await becomes(async () => Object.keys(await sets(reader)).length, storage ? 2 : 1);
    for (const [key, text] of Object.entries(storage ?? {})) assert.equal((await stored(reader))[key], text);
  }
});

test("Changes lists every edit, and offers the file once links pass 2,000 characters", async (t) => {
  const small = await open(t, forge("tables", { section: "changes" }), { storage: using(rarity({ rare: 7 })) });
  await says(editor(small).locator(".entries"), /Rarity changed/);
  await button(small, "Copy link").click();
  await eventually(async () => assert.match(await clipboard(small), /#items\?.*&t=/));
  await assertAccessible(small);
  await button(small, "Reset everything").click();
  await becomes(() => sets(small), { Mine: {} });

  const words = Array.from({ length: 400 }, (_, at) => [`given-name/${at}`, { text: (at ** 5).toString(36), new: true }]);
  const page = await open(t, "#tables", { storage: using({ phrase: Object.fromEntries(words) }) });
  await anchor(page, "Changes").click();
  await editor(page).getByText("Chat programs cut links past 2,000").waitFor();
  const exported = await downloaded(page, () => button(editor(page), "Export set").click());
  assert.equal(Object.keys(JSON.parse(exported.text).changes.phrase).length, 400);
});

test("a link whose tables unpack past the limit is refused in every view", async (t) => {
  const bomb = packed(" ".repeat(50_000_000));
  for (const [view, values] of [["items", { e: "1" }], ["odds", { e: "1" }], ["table", {}]]) {
    const page = await open(t, forge(view, { ...values, s: "a", n: "1", t: bomb }));
    await says(page.getByRole("alert"), /more than the limit of 4 MB/);
  }
});

test("a stored set that cannot be used is reported, and an edit does not overwrite it", async (t) => {
  const page = await open(t, "#tables", { storage: using(rarity({ epic: 1 })) });
  await says(page.getByRole("alert"), /cannot be used.*epic/);
  await enter(field(page, "Weight of rare"), "7");
  await becomes(() => sets(page), { Mine: rarity({ epic: 1 }), "My tables": rarity({ rare: 7 }) });
});

test("an edit that does not fit in storage says so and is not shown as in force", async (t) => {
  const page = await open(t, "#tables");
  await fillStorage(page);
  await enter(field(page, "Weight of rare"), "7");
  await says(editor(page).getByRole("alert"), /no room/);
  assert.deepEqual(await chances(page, "rare"), ["6%", "6%"]);
});

test("importing a set twice keeps one, and another set of the same name is kept beside it", async (t) => {
  const page = await open(t, "#tables");
  const bring = async (changes, told) => {
    await button(page, "Manage sets").click();
    await upload(page, "Import set", "mine.json", JSON.stringify(file(changes)));
    await page.getByText(told).waitFor();
    await page.keyboard.press("Escape");
  };
  await bring(rarity({ rare: 7 }), 'Now using "Mine".');
  await bring(rarity({ rare: 9 }), 'Now using "Mine 2".');
  await bring(rarity({ rare: 7 }), 'You have these tables already. Now using "Mine".');
  await bring(rarity({ rare: 9 }), 'You have these tables already. Now using "Mine 2".');
  assert.deepEqual(await sets(page), { Mine: rarity({ rare: 7 }), "Mine 2": rarity({ rare: 9 }) });
});
