// The Whitehack tab: rolling, changing, saving, sharing, options and print.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, arrived, assertAccessible, clipboard, eventually, open, openTab, record, seed, stored, terminal, upload } from "./support/index.mjs";

const link = (...args) => terminal("whitehack", "--seed", "owl", ...args, "--format", "link").trim();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const sheet = (page) => page.getByRole("article");
const name = (page) => sheet(page).getByRole("heading").first().innerText();
const shows = (page, text) => sheet(page).getByText(text).first().waitFor();
const figure = (page, label) => sheet(page).locator(`dt:text-is("${label}") + dd`).innerText();

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel(label, { exact: true }).blur();
}

test("the view opens on a character that its address reproduces, and stores nothing", async (t) => {
  const page = await open(t, "#characters", { viewport: PHONE });
  const first = await name(page);
  assert.equal(JSON.parse(terminal("whitehack", "--link", page.url(), "--format", "jsonl")).name, first);
  await page.reload();
  assert.equal(await name(page), first);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await assertAccessible(page);
});

test("the chosen class and level are rolled, and level 10 is the last", async (t) => {
  const page = await open(t, link());
  await page.getByRole("radio", { name: "Wise" }).check();
  await page.getByLabel("Level", { exact: true }).selectOption("9");
  await press(page, "Roll");
  await shows(page, "Level 9 Wise");
  await press(page, "Level up");
  await shows(page, "Level 10 Wise");
  assert.ok(await page.getByRole("button", { name: "Level up" }).isDisabled());
  await assertAccessible(page);
});

test("an edit moves what depends on it, keeps the focus, and can be undone", async (t) => {
  const page = await open(t, link("--class", "strong"));
  await enter(page, "Strength", "12");
  await eventually(async () => assert.equal(await figure(page, "Attack value"), "11"));
  await page.getByLabel("Strength").press("ArrowUp");
  await eventually(async () => assert.equal(await figure(page, "Attack value"), "12"));
  assert.ok(await page.getByLabel("Strength").evaluate((field) => field === document.activeElement));
  await press(page, "Undo");
  await eventually(async () => assert.equal(await figure(page, "Attack value"), "11"));
  await enter(page, "Strength", "19");
  assert.match(await page.getByRole("alert").innerText(), /3 to 18/);
});

test("rerolls, a new name and a gift all travel in the link, as text", async (t) => {
  const page = await open(t, terminal("link", "--seed", "gift", "--base", "dagger", "--count", 1).trim());
  await press(page, "Save");
  const { data } = JSON.parse(Object.values(await stored(page, "item"))[0]);
  const item = Object.assign(data.item, { name: "<b>Fang</b>", description: "It hums <img src=x>." });
  await seed(page, { "item/a": record(data) });
  await page.evaluate((hash) => (location.hash = hash), link("--class", "deft"));
  await arrived(page, "Characters");
  await page.reload();
  const [first, vocation] = [await name(page), await figure(page, "Vocation")];
  await press(page, "Reroll groups");
  await eventually(async () => assert.notEqual(await figure(page, "Vocation"), vocation));
  assert.equal(await name(page), first);
  await press(page, "Reroll slots");
  await press(page, "Edit name");
  await page.getByLabel("Name", { exact: true }).fill("Zoë & <i>");
  await page.keyboard.press("Enter");
  await press(page, "Give an item");
  await press(page, item.name);
  await shows(page, item.description);
  await shows(page, "Damage: d6-2.");

  const reader = await open(t, page.url());
  assert.equal(await name(reader), "Zoë & <i>");
  assert.equal(await sheet(reader).innerText(), await sheet(page).innerText());
  await press(page, "Share");
  await press(page, "Copy as text");
  await eventually(async () => assert.equal(await clipboard(page), terminal("whitehack", "--link", page.url())));
  await press(page, `Take back ${item.name}`);
  await sheet(page).getByText(item.description).waitFor({ state: "detached" });
});

test("a saved character keeps up with its changes, and a deleted one can be brought back", async (t) => {
  const page = await open(t, link());
  const first = await name(page);
  await press(page, "Save");
  await press(page, "Level up");
  await shows(page, "Level 2");
  await press(page, "Roll");
  await shows(page, "Level 1");
  await page.reload();
  await press(page, first);
  await shows(page, "Level 2");
  await press(page, `Delete ${first}`);
  assert.deepEqual(await stored(page, "whitehack"), {});
  await page.getByLabel("Notices").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Saved", exact: true }).waitFor();
  assert.equal(Object.keys(await stored(page, "whitehack")).length, 1);
});

test("a saved sheet opens as it was saved, even if its link gives another", async (t) => {
  const saved = { ...JSON.parse(terminal("whitehack", "--seed", "owl", "--format", "jsonl")), name: "Old Friend", hp: 99 };
  const storage = { "whitehack/a": record({ link: link(), sheet: saved }), "whitehack/b": record({ sheet: 1 }) };
  const page = await open(t, "#whitehack", { storage });
  await press(page, "Old Friend");
  await shows(page, "shown as it was saved");
  assert.equal(await figure(page, "Hit points"), "99");
  assert.match(await page.getByRole("alert").innerText(), /1 saved record cannot be read/);
  await assertAccessible(page);
});

test("an unsaved character survives a look at another view", async (t) => {
  const page = await open(t, link());
  await press(page, "Level up");
  await page.getByRole("link", { name: "Dice" }).click();
  await page.getByRole("link", { name: "Collection" }).click();
  await page.getByRole("link", { name: "Characters" }).click();
  await shows(page, "Level 2");
});

test("options are remembered and shared, and never become the reader's unasked", async (t) => {
  const page = await open(t, link());
  await press(page, "Edit options");
  await page.locator("summary", { hasText: "Vocations" }).click();
  await enter(page, "Vocations", "Cheesemonger");
  await enter(page, "Number of traits", "many");
  assert.match(await page.getByRole("dialog").getByRole("alert").innerText(), /whole number/);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await shows(page, "Cheesemonger");
  await page.reload();
  await press(page, "Roll");
  await shows(page, "Cheesemonger");

  const reader = await open(t, page.url());
  await shows(reader, "Cheesemonger");
  assert.equal(await reader.evaluate(() => localStorage.length), 0);
  await press(reader, "Make these options mine");
  assert.equal(Object.keys(await stored(reader, "setting")).length, 1);
});

test("a file of options is imported, and a list that is too short is named", async (t) => {
  const page = await open(t, link("--class", "wise"));
  await press(page, "Import");
  await upload(page, "Open a file", "bad.json", '{"miracle": []}');
  assert.match(await page.getByRole("alert").innerText(), /no option “miracle”/);
  await upload(page, "Open a file", "mine.json", Buffer.from('\ufeff{"miracles": ["Ærø"]}', "utf16le"));
  await page.getByRole("alert").filter({ hasText: /"miracles" is too short: this character needs \d/ }).waitFor();
  await press(page, "Reset");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a damaged link shows an error and no character", async (t) => {
  const page = await open(t, link().replace("s=owl", "s=owk"));
  assert.match(await page.getByRole("alert").innerText(), /damaged/);
  await page.getByText("No character yet").waitFor();
  await press(page, "Roll");
  await shows(page, "Level 1");
});

test("a level 10 sheet prints on one page, without its buttons", async (t) => {
  for (const id of ["deft", "strong", "wise"]) {
    const page = await open(t, link("--class", id, "--level", 10));
    await shows(page, "Level 10");
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("button").count(), 0);
    for (const format of ["A4", "Letter"]) {
      assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 1, `${id} ${format}`);
    }
  }
});

test("a link from an unknown edition is a visible error on every tab", async (t) => {
  for (const unknown of ["#whitehack?e=99&s=owl&c=f6qq", "#gamebook?e=99&s=owl&g=Entram&c=8bnz", "#dice?e=99&d=1d6&s=owl&c=w7g9"]) {
    const page = await open(t, unknown);
    assert.match(await page.getByRole("alert").innerText(), /Edition 99 is unknown/);
    assert.equal(await page.locator("article, table").count(), 0);
  }
});

test("an item saved on the Items view can be given to a character", async (t) => {
  const page = await open(t, "#items");
  const card = page.getByRole("article").first();
  const item = await card.getByRole("heading").first().textContent();
  await card.getByRole("button", { name: "Save" }).click();
  await page.getByRole("link", { name: "Characters" }).click();
  await press(page, "Give an item");
  await press(page, item);
  await page.getByRole("button", { name: `Take back ${item}` }).waitFor();
  await page.getByRole("link", { name: "Collection" }).click();
  await page.getByRole("heading", { name: item }).waitFor();
});

test("a saved character that is open in two tabs follows the changes made in either", async (t) => {
  const page = await open(t, link("--level", 1));
  await press(page, "Save");
  const other = await openTab(page, page.url());
  await press(other, "Level up");
  await shows(page, "Level 2");
  await press(page, "Level up");
  await shows(other, "Level 3");
  assert.deepEqual(Object.values(await stored(page, "whitehack")).map((text) => JSON.parse(text).data.sheet.level), [3]);
});

test("choosing another level rolls over a changed character only with a way back", async (t) => {
  const page = await open(t, link("--level", 1));
  await press(page, "Level up");
  await shows(page, "Level 2");
  const [address, before] = [page.url(), await sheet(page).innerText()];
  await page.getByLabel("Level", { exact: true }).selectOption("5");
  await shows(page, "Level 5");
  assert.doesNotMatch(page.url(), /s=owl/);
  await page.getByLabel("Notices").getByRole("button", { name: "Undo" }).click();
  await eventually(async () => assert.deepEqual([page.url(), await sheet(page).innerText()], [address, before]));
});

test("wounds, gold and notes are saved as they change, and travel in the link", async (t) => {
  const page = await open(t, link("--class", "strong", "--level", 3), { viewport: PHONE });
  const [hero, hp] = [await name(page), Number(await figure(page, "Hit points"))];
  const fields = (within) => Promise.all(["Current HP", "Gold", "Notes"].map((label) => within.getByLabel(label, { exact: true }).inputValue()));
  const played = [String(hp - 2), "1200", "Owes <b>Zoë</b>\na mule"];
  await press(page, "Save");
  for (const step of ["Lose", "Lose", "Lose", "Regain"]) await press(page, `${step} a hit point`);
  await enter(page, "Gold", "1200");
  await page.getByLabel("Notes").pressSequentially(played[2]);
  await eventually(async () => assert.deepEqual(await fields(await open(t, page.url())), played));
  await assertAccessible(page);
  await press(page, "Roll");
  await page.reload();
  await press(page, hero);
  await eventually(async () => assert.deepEqual(await fields(page), played));

  await page.getByLabel("Notes").fill("x".repeat(20_001));
  assert.match(await page.getByRole("alert").innerText(), /limit of 20,000/);
  await press(page, "Lose a hit point");
  await eventually(async () => assert.deepEqual(await fields(page), [String(hp - 3), "1200", "x".repeat(20_001)]));
});

test("a given magic item reads with its powers, and keeps its curse from the player", async (t) => {
  const request = ["--preset", "adventure", "--seed", "gift", "--kind", "weapon", "--rarity", "rare", "--cursed", "--count", 1];
  const item = JSON.parse(terminal("roll", ...request, "--format", "jsonl"));
  const page = await open(t, terminal("link", ...request).trim());
  await press(page, "Save");
  await page.getByRole("link", { name: "Characters" }).click();
  await press(page, "Give an item");
  await press(page, item.name);
  const text = await page.locator(".sheet-gifts li").innerText();
  assert.ok(item.powers.length > 0);
  for (const part of [item.description, "Damage: d6", ...item.powers.map((power) => `${power.name}: `)]) assert.ok(text.includes(part), `${part} in ${text}`);
  assert.ok(!text.includes(item.curse.cure) && !/\.\.|: \./.test(text), text);
  t.diagnostic(text);
});
