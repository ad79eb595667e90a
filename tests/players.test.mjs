// Handing cards to the players, and to the tools that they play in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { PHONE, assertAccessible, clipboard, downloaded, eventually, open, openTab, ready, terminal } from "./support/index.mjs";
import { button, cards, field, go, link, pick, rolled, save, share } from "./support/items.mjs";

const adventure = (...flags) => link("--seed", "behind-the-screen", "--preset", "adventure", ...flags);
const CURSED = adventure("--cursed", "--rarity", "rare", "--count", 3);
const HOARD = adventure("--budget", 20_000, "--level", 9);

const letters = (text) => text.normalize("NFKC").toLowerCase().replace(/[^a-z]/g, "");
const flip = (page) => share(page, "Players' view");
const exported = (page, entry, scope = page, menu = "Share") => downloaded(page, () => pick(scope, menu, entry));
const onPaper = async (page, options) => execFileSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf(options), encoding: "utf8" });

/** Which of an item's secrets are in `text`. */
function secretsIn(text, item) {
  const secrets = { name: item.name, power: item.powers[0].text, curse: item.curse.effect, hook: item.hook };
  return Object.keys(secrets).filter((key) => secrets[key] && letters(text).includes(letters(secrets[key])));
}

const assertReveals = (card, item, keys) => eventually(async () => assert.deepEqual(secretsIn(await card.innerText(), item), keys));

async function copiedLink(page, action) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await action();
  await eventually(async () => assert.match(await clipboard(page), /#handout\?/));
  return clipboard(page);
}

test("an item is identified and its curse revealed in two steps, which outlast a reload", async (t) => {
  const page = await open(t, CURSED, { viewport: PHONE });
  const [card, items] = [cards(page).first(), rolled(CURSED)];
  await flip(page);
  await assertReveals(card, items[0], []);
  await assertAccessible(page);
  await button(card, "Identify").dblclick();
  await assertReveals(card, items[0], ["name", "power"]);
  await page.locator(".tap-shield").waitFor({ state: "detached" });
  await pick(card, "More", "Reveal the curse");
  await page.reload();
  await assertReveals(card, items[0], ["name", "power", "curse"]);
  await assertReveals(cards(page).nth(1), items[1], []);
  await flip(page);
  await eventually(async () => assert.ok((await cards(page).nth(1).innerText()).includes(items[1].curse.cure)));
});

test("each tab has its own switch, and what one identifies the other shows", async (t) => {
  const page = await open(t, CURSED);
  await flip(page);
  const other = await openTab(page, CURSED);
  await button(cards(other).first(), "Save").waitFor();
  await flip(other);
  await button(other, "Identify all").click();
  await assertReveals(cards(page).nth(2), rolled(CURSED)[2], ["name", "power"]);
});

test("a curse typed into a note reaches no paper, file or picture of the players", async (t) => {
  const page = await open(t, CURSED);
  await save(page, 0);
  await go(page, "Collection");
  await button(page, "Edit or add a note").click();
  await field(page, "Note").fill("It drinks its bearer's years.");
  await button(page, "Keep changes").click();
  const height = async () => (await exported(page, "PNG picture", cards(page).first(), "More")).bytes.readUInt32BE(20);
  const outputs = async () => [await onPaper(page), (await exported(page, "5etools homebrew")).text, (await exported(page, "CSV file")).text];
  for (const text of await outputs()) assert.match(text, /drinks/);
  const whole = await height();
  await flip(page);
  await button(page, "Identify").click();
  for (const text of await outputs()) assert.doesNotMatch(text, /drinks|Cure/);
  assert.ok(whole > (await height()) + 150);
});

test("every export follows the switch, as the terminal's --for-players does", async (t) => {
  const page = await open(t, HOARD);
  const formats = { "foundry-actor": "Foundry VTT actor with items", "5etools": "5etools homebrew", markdown: "Markdown file", json: "JSON file" };
  for (const flags of [[], ["--for-players"]]) {
    for (const [format, entry] of Object.entries(formats)) {
      assert.equal((await exported(page, entry)).text, terminal("roll", "--link", HOARD, "--format", format, ...flags));
    }
    if (flags.length === 0) await flip(page);
  }
  assert.doesNotMatch(await page.locator(".heading").innerText(), /worth/);
});

test("a players' link opens on a phone as a clean handout, with no seed", async (t) => {
  const page = await open(t, CURSED);
  await flip(page);
  await button(cards(page).first(), "Identify").click();
  const address = await copiedLink(page, () => share(page, "Copy link"));
  assert.doesNotMatch(address, /behind-the-screen/);
  const phone = await open(t, address, { viewport: PHONE });
  for (const [at, item] of rolled(CURSED).entries()) await assertReveals(cards(phone).nth(at), item, at ? [] : ["name", "power"]);
  assert.equal(await phone.locator("article .tile > svg").count(), 3);
  assert.equal(await phone.locator("button:visible, nav:visible").count(), 0);
  await assertAccessible(phone);
  await phone.goto(address.slice(0, -30));
  await (await ready(phone)).getByRole("alert").filter({ hasText: "cut short" }).waitFor();
});

test("a shop's link shows its prices even while the switch is off", async (t) => {
  const shop = adventure("--size", "town");
  const page = await open(t, shop);
  const address = await copiedLink(page, () => share(page, "Copy a players' link"));
  assert.equal(new URL(address).hash, terminal("link", "--link", shop, "--for-players").trim());
  await page.goto(address);
  await page.locator(".handout").waitFor();
  const rows = await page.locator(".handout li").allTextContents();
  for (const item of rolled(shop)) assert.ok(rows.some((row) => row.startsWith(item.name) && row.endsWith(`${item.value.toLocaleString("en-US")} gold`)), item.name);
  assert.equal(await page.locator(".secret").count(), 0);
  await page.goBack();
  await button(page, "Generate").waitFor();
});

test("the key prints all that the cards leave out, and the browser's own Print then gives the cards", async (t) => {
  const page = await open(t, CURSED, { init: () => (window.print = () => {}) });
  await flip(page);
  await button(page, "Print the key").click();
  await page.locator(".key").waitFor({ state: "attached" });
  const key = await onPaper(page);
  await page.locator(".key").waitFor({ state: "detached" });
  const handout = await onPaper(page, { displayHeaderFooter: true });
  for (const item of rolled(CURSED)) {
    assert.deepEqual(secretsIn(key, item).slice(0, 3), ["name", "power", "curse"]);
    assert.deepEqual(secretsIn(handout, item), []);
    assert.ok(letters(handout).includes(letters(item.description)));
  }
  assert.doesNotMatch(handout, /behind-the-screen/);
});

test("a hoard is copied for Discord in parts, and the menu remembers that", async (t) => {
  const page = await open(t, HOARD, { viewport: PHONE });
  const parts = terminal("roll", "--link", HOARD, "--format", "discord").split(/^--- part \d+ of \d+ ---\n/m).slice(1);
  assert.ok(parts.length > 1);
  await share(page, "Copy for Discord");
  for (const [at, part] of parts.entries()) {
    await button(page, `Copy part ${at + 1}`).click();
    await eventually(async () => assert.equal(await clipboard(page), part.trimEnd()));
  }
  await page.reload();
  await share(await ready(page), "Again: Copy for Discord");
  await button(page, "Copy part 1").waitFor();
  await assertAccessible(page);
});

test("Obsidian gets a note for one card, and an archive of them for several", async (t) => {
  const page = await open(t, CURSED);
  const note = await exported(page, "Obsidian notes", cards(page).first(), "More");
  assert.equal(note.text, terminal("roll", "--link", adventure("--cursed", "--rarity", "rare", "--count", 1), "--format", "obsidian"));
  const { bytes } = await exported(page, "Obsidian notes");
  const files = [];
  for (let at = bytes.readUInt32LE(bytes.length - 6); at < bytes.length - 22; at += 46 + bytes.readUInt16LE(at + 28)) {
    const start = bytes.readUInt32LE(at + 42) + 30 + bytes.readUInt16LE(at + 28);
    files.push(bytes.subarray(start, start + bytes.readUInt32LE(at + 20)));
    assert.equal(crc32(files.at(-1)), bytes.readUInt32LE(at + 16));
  }
  assert.deepEqual([files.length, files[1].toString()], [4, note.text]);
});

test("a wordy card prints whole in readable type", async (t) => {
  for (const flags of [["--rarity", "very-rare"], ["--rarity", "legendary", "--cursed"], []]) {
    const page = await open(t, adventure("--count", 36, ...flags));
    await cards(page).nth(35).waitFor();
    await page.emulateMedia({ media: "print" });
    const printed = await cards(page).evaluateAll((all) => all.map((card) => ({
      points: parseFloat(getComputedStyle(card).fontSize) * 0.75,
      millimeters: (card.getBoundingClientRect().height * 25.4) / 96,
    })));
    for (const { points, millimeters } of printed) assert.ok(points > 6.49 && millimeters < 86, `${points} pt, ${millimeters} mm`);
  }
});
