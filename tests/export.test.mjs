// Getting cards out: files, the clipboard, a picture and paper.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { clipboard, downloaded, eventually, open, terminal } from "./support/index.mjs";
import { button, cards, field, go, link, pick, rolled, save } from "./support/items.mjs";

const BATCH = link("--seed", "export");
const exported = (page, entry, scope = page, menu = "Share") => downloaded(page, () => pick(scope, menu, entry));

async function scratch(t, name, bytes) {
  const folder = await mkdtemp(join(tmpdir(), "lootwright-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), bytes);
  return join(folder, name);
}

test("a hoard exports in each format just as the terminal prints it", async (t) => {
  const hoard = link("--seed", "export", "--budget", 3000);
  const page = await open(t, hoard);
  const formats = { text: "Text file", markdown: "Markdown file", json: "JSON file", csv: "CSV file", foundry: "Foundry VTT roll table" };
  for (const [format, entry] of Object.entries(formats)) {
    const file = await exported(page, entry);
    assert.match(file.name, /^a-hoard-worth-3-?000-gold\./);
    assert.equal(file.text, terminal("roll", "--link", hoard, "--format", format));
  }
});

test("one card copies as the labelled block, in the terms on show", async (t) => {
  const page = await open(t, BATCH, { unfolded: true });
  await field(page, "Game terms").selectOption("d20");
  await pick(cards(page).nth(3), "More", "Copy as text");
  const expected = terminal("roll", "--seed", "export", "--start", 3, "--count", 1, "--terms", "d20");
  await eventually(async () => assert.equal(await clipboard(page), expected));
});

test("the Collection's CSV keeps accents, a formula as text and a negative stat as a number", async (t) => {
  const page = await open(t, link("--seed", "csv", "--base", "cuirass"));
  await save(page, 0);
  await go(page, "Collection");
  await button(page, "Edit or add a note").click();
  await field(page, "Name").fill("=Épée+1");
  await button(page, "Keep changes").click();
  const { bytes, text } = await exported(page, "CSV file");
  assert.deepEqual([...bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  assert.match(text, /\r\n'=Épée\+1,armor,cuirass,.*,-\d+\.?\d*,/);
});

test("the Foundry export reads back through the importer", async (t) => {
  const page = await open(t, BATCH);
  const file = await exported(page, "Foundry VTT roll table");
  const [{ rows }] = JSON.parse(terminal("table", await scratch(t, file.name, file.bytes), "--format", "json"));
  assert.deepEqual(rows.map((row) => [row.text.split("\n")[0], row.probability]), rolled(BATCH).map((item) => [item.name, 1 / 12]));
});

test("a card becomes a PNG that has its icon and grows with its text", async (t) => {
  const heights = [];
  for (const rarity of ["crude", "mythical"]) {
    const page = await open(t, link("--seed", "png", "--rarity", rarity));
    const { name, bytes } = await exported(page, "PNG picture", cards(page).first(), "More");
    assert.match(name, /\.png$/);
    const { height, colors } = await page.evaluate(async (data) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(data)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return { height: picture.height, colors: new Set(new Uint32Array(context.getImageData(50, 50, 188, 188).data.buffer)).size };
    }, [...bytes]);
    assert.ok(colors > 20);
    heights.push(height);
  }
  assert.ok(heights[1] > heights[0] + 100);
});

const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, "");

// A wordy card takes two places, and some mythical ones are wordy. Every mythical set piece is, so three fill a page.
for (const [format, flags, terms, sheets] of [
  ["A4", [], "", 4],
  ["Letter", ["--rarity", "mythical"], "", 4],
  ["Letter", ["--rarity", "mythical", "--quality", "set"], "d20", 10],
  ["A4", ["--preset", "roguelike", "--tier", 6], "whitehack", 4],
]) {
  test(`30 cards print whole, on ${sheets} pages of ${format}: ${[...flags, terms].join(" ")}`, async (t) => {
    const batch = link("--seed", "print", "--count", 30, ...flags);
    const page = await open(t, batch, { colorScheme: "dark", unfolded: true });
    await field(page, "Game terms").selectOption(terms);
    const pdf = await scratch(t, "cards.pdf", await page.pdf({ format }));
    const pages = execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
    assert.equal(pages.length, sheets);
    const texts = pages.map((text) => letters(text.normalize("NFKC")));
    for (const [at, item] of rolled(batch).entries()) {
      const places = flags.includes("mythical") ? texts : [texts[Math.floor(at / 9)]];
      const parts = [item.name, item.description, item.lore ?? ""].map(letters);
      assert.ok(places.some((text) => parts.every((part) => text.includes(part))), item.name);
    }
    assert.doesNotMatch(pages.join(), /Generate|Collection|Save\b/);
  });
}
