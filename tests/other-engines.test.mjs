// Content, items and icons for other game engines, from the terminal and from the Tables view.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, assertAccessible, downloaded, open, ready, terminal, upload } from "./support/index.mjs";
import { faults, schemaText } from "./support/schemas.mjs";
import { DIST, ROOT } from "./support/server.mjs";

const MINE = join(ROOT, "crates/engine/examples/mine.json");
const BLANK = join(ROOT, "content/starters/derelict.json");
const scratch = mkdtempSync(join(tmpdir(), "lootwright-engines-"));
after(() => rmSync(scratch, { recursive: true }));

const exported = (...args) => JSON.parse(terminal("export", ...args));
const filesIn = (folder, prefix = "") =>
  Object.fromEntries(readdirSync(folder).map((name) => [prefix + name, readFileSync(join(folder, name), "utf8")]));

/** The text of each file in an uncompressed ZIP archive, found through its directory and checked against its CRC. */
function unzip(zip) {
  const end = zip.length - 22;
  assert.equal(zip.readUInt32LE(end), 0x06054b50);
  const files = {};
  for (let at = zip.readUInt32LE(end + 16); at < end; at += 46 + zip.readUInt16LE(at + 28)) {
    const name = zip.toString("utf8", at + 46, at + 46 + zip.readUInt16LE(at + 28));
    const start = zip.readUInt32LE(at + 42) + 30 + name.length;
    const content = zip.subarray(start, start + zip.readUInt32LE(at + 24));
    // A gzip file ends with the same checksum, and then its size.
    assert.equal(zip.readUInt32LE(at + 16), gzipSync(content).subarray(-8).readUInt32LE(), name);
    files[name] = content.toString();
  }
  assert.equal(Object.keys(files).length, zip.readUInt16LE(end + 10));
  return files;
}

test("the published schema of content is the engine's", () => {
  const advice = "Run: lootwright export content --schema > public/schemas/content.schema.json";
  assert.ok(terminal("export", "content", "--schema") === schemaText("content"), advice);
});

test("content fits its schema in every edition, and has a tables file applied", () => {
  const [first, newest, mine] = [["--edition", 1], [], ["--tables", MINE]].map((flags) => exported("content", ...flags));
  for (const content of [first, newest, mine]) assert.deepEqual(faults("content", content), []);
  const find = (content, section, id) => content.sections[section].find((entry) => entry.id === id);
  assert.deepEqual([first.edition, first.sections.base.length, first.sections.source], [1, 90, []]);
  assert.deepEqual(first.sections.preset.map(({ id }) => id), ["classic", "roguelike", "arpg"]);
  assert.equal(find(newest, "base", "war-hammer").name, "war hammer");
  assert.deepEqual(find(mine, "base", "war-hammer"), { ...find(newest, "base", "war-hammer"), name: "miner's hammer" });
  assert.equal(find(mine, "source", "cave-troll").pools[0].rows[0].text, "troll tusk");
});

test("the content of a set that started blank has nothing of the edition's", () => {
  const content = exported("content", "--tables", BLANK);
  assert.deepEqual(faults("content", content), []);
  const { changes } = JSON.parse(readFileSync(BLANK, "utf8"));
  for (const [section, entries] of Object.entries(content.sections)) {
    assert.deepEqual(entries.map(({ id }) => id), Object.keys(changes[section] ?? {}), section);
  }
});

test("items of every preset and purpose fit their schema, and are those that roll gives", () => {
  const presets = ["classic", "roguelike", "arpg", "adventure"].map((preset) => ["--preset", preset, "--count", 1000]);
  const others = [["--preset", "arpg", "--quality", "set"], ["--edition", 1], ["--tables", BLANK], ["--budget", 5000], ["--trade", "alchemist"], ["--tables", MINE, "--source", "cave-troll"]];
  for (const flags of [...presets, ...others]) {
    const link = terminal("link", "--seed", "a", ...flags).trim();
    const document = exported("items", "--link", link);
    assert.deepEqual(faults("items", document), [], link);
    const rolled = JSON.parse(terminal("roll", "--link", link, "--format", "json"));
    for (const item of document.items) assert.ok(delete item.icon);
    const head = { lootwright: "items", version: 1, edition: flags[0] === "--edition" ? 1 : 2, link };
    assert.deepEqual(document, { ...head, ...(Array.isArray(rolled) ? { items: rolled } : rolled) });
  }
});

test("a wrong document fails its schema, and one with a later release's field does not", () => {
  const sound = { items: exported("items", "--seed", "a", "--preset", "arpg", "--quality", "rare"), content: exported("content") };
  const after = (name, change) => {
    const document = structuredClone(sound[name]);
    change(document);
    return faults(name, document, { allowNewFields: true }).join();
  };
  assert.equal(after("items", (it) => (it.items[0].tier = 7)), ".items[0].tier should be <= 6");
  assert.equal(after("items", (it) => delete it.items[1].name), ".items[1] should have required property 'name'");
  assert.match(after("items", (it) => (it.items[0].affixes[0].modifiers[0].amount = "3")), /amount should be number/);
  assert.equal(after("items", (it) => (it.items[0].later = 1)), "");
  assert.match(after("content", (it) => (it.sections.base[0].level = "high")), /base\[0\]\.level should be integer/);
  assert.match(after("content", (it) => delete it.sections.affix[0].modifiers), /required property 'modifiers'/);
  assert.match(after("content", (it) => (it.sections.source[0].pools[0].chance = 2)), /chance should be <= 1/);
  assert.equal(after("content", (it) => (it.sections.later = [{ id: "a" }])), "");
  assert.notDeepEqual(faults("content", sound.items), []);
});

test("each item's icon is a file that stands alone, and is the picture on its card", async (t) => {
  const folder = join(scratch, "cards");
  const { items, link } = exported("items", "--seed", "a", "--preset", "adventure", "--level", 9, "--count", 24, "--icons", folder);
  const files = filesIn(folder);
  assert.deepEqual(Object.keys(files).sort(), [...new Set(items.map(({ icon }) => icon))].sort());
  assert.ok(Object.values(files).some((svg) => svg.includes("<mask")));

  const page = await open(t, link);
  await page.locator("article").nth(23).waitFor();
  const colors = (svg) => svg.match(/"#[0-9a-f]{6}"/g);
  const shown = await page.locator("article").evaluateAll((cards) => cards.map((card) => card.querySelector("svg").outerHTML));
  assert.deepEqual(items.map(({ icon }) => colors(files[icon])), shown.map(colors));
  const widths = await page.evaluate((svgs) => Promise.all(svgs.map(async (svg) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    return image.naturalWidth;
  })), Object.values(files));
  assert.deepEqual([...new Set(widths)], [256]);
});

test("base icons are named by id, and never replace another picture", () => {
  const folder = join(scratch, "bases");
  terminal("export", "icons", folder, "--edition", 1);
  terminal("export", "icons", folder, "--edition", 1);
  assert.equal(readdirSync(folder).length, 90);
  writeFileSync(join(folder, "dagger.svg"), "my own");
  assert.throws(() => terminal("export", "icons", folder), /dagger\.svg holds another picture/);
  assert.deepEqual([readdirSync(folder).length, filesIn(folder)["dagger.svg"]], [90, "my own"]);
});

test("the Tables view gives the same files as the terminal, for the set in use", async (t) => {
  const page = await open(t, "#tables", { viewport: PHONE });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const get = (name) => downloaded(page, () => press(name));
  const openDialog = async () => {
    await press("Manage sets");
    await press("For other engines");
  };
  await press("Manage sets");
  await upload(page, "Import set", "mine.json", readFileSync(MINE));
  await page.getByText('Now using "The old mine"').first().waitFor();
  await page.keyboard.press("Escape");
  await openDialog();
  await assertAccessible(page);

  const content = await get("Download content");
  assert.equal(content.name, "the-old-mine-content.json");
  assert.ok(content.text === terminal("export", "content", "--tables", MINE));
  terminal("export", "icons", join(scratch, "mine-bases"), "--tables", MINE);
  assert.deepEqual(unzip((await get("Download base icons")).bytes), filesIn(join(scratch, "mine-bases"), "icons/"));

  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("How many").fill("10001");
  await press("Download items");
  await dialog.getByRole("alert").getByText("Ask for 1 to 10,000 items.").waitFor();
  await dialog.getByLabel("How many").fill("600");
  await dialog.getByLabel("Seed").fill("deep");
  await page.reload();
  await ready(page);
  await openDialog();
  await dialog.getByRole("radio", { name: "ARPG" }).check();
  const folder = join(scratch, "mine-items");
  const json = terminal("export", "items", "--tables", MINE, "--preset", "arpg", "--count", 600, "--seed", "deep", "--icons", folder);
  assert.deepEqual(unzip((await get("Download items")).bytes), { "items.json": json, ...filesIn(folder, "icons/") });
  await dialog.getByLabel("With their icons").uncheck();
  const plain = await get("Download items");
  assert.deepEqual([plain.name, plain.text], ["the-old-mine-items.json", json]);

  for (const name of ["content", "items"]) {
    const address = await dialog.getByRole("link", { name }).evaluate((link) => link.href);
    assert.equal(await (await fetch(address)).text(), schemaText(name));
  }
  assert.doesNotMatch(readFileSync(join(DIST, "service-worker.js"), "utf8"), /schema/);
});
