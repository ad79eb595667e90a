// What the tests of Tables and Odds share.
import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { eventually, record, stored } from "./index.mjs";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const anchor = (within, name) => within.getByRole("link", { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const editor = (page) => page.locator(".tables-open > .panel");
export const samples = (page) => page.locator(".tables-samples article");
export const chart = (page, title) => page.locator("section").filter({ has: page.getByRole("heading", { name: title, exact: true }) });

/** A file of tables with these changes. */
export const file = (changes, name = "Mine") => ({ lootwright: "tables", version: 1, name, edition: 1, changes });
export const rarity = (weights) => ({ table: { rarity: { weights } } });
export const packed = (text) => deflateRawSync(text).toString("base64url");

/** For the `storage` option: a profile whose set in force has these changes. */
export const using = (changes) => ({ "tables/mine": record(file(changes)), "setting/tables": record("mine") });

/** The stored sets, by name. */
export async function sets(page) {
  const files = Object.values(await stored(page, "tables")).map((text) => JSON.parse(text).data);
  return Object.fromEntries(files.map(({ name, changes }) => [name, changes]));
}

/** Waits until `read` gives `expected`. */
export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

/** Waits until the text of `locator` matches. */
export const says = (locator, pattern) => eventually(async () => assert.match((await locator.allTextContents()).join("\n"), pattern));

/** The text of each cell of a table's body, by row. */
export function rows(table) {
  return table.locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** A row's chance before and after. */
export async function chances(page, name) {
  const row = page.locator(".weights tr").filter({ has: field(page, `Weight of ${name}`) });
  return [await row.locator("td.muted").textContent(), await row.locator("b").textContent()];
}

export async function enter(input, text) {
  await input.fill(text);
  await input.blur();
}

/** Opens a section: by its group and its link, or from the list that a phone has instead. */
export async function section(page, label) {
  if (page.viewportSize().width < 600) return field(page, "Section").selectOption({ label });
  const sections = page.getByRole("navigation", { name: "Sections" });
  const group = sections.locator("[role=group]").filter({ has: page.locator("a").getByText(label, { exact: true }) }).getByRole("button");
  if (await group.getAttribute("aria-expanded") === "false") await group.click();
  return anchor(sections, label).click();
}

/** Opens an entry by way of the search. `kind` is the small print beside it. */
export async function find(page, name, kind) {
  await field(page, "Search all tables").fill(name);
  const exactly = (text) => page.getByText(text, { exact: true });
  await page.locator(".tables-side a").filter({ has: exactly(name) }).filter({ has: exactly(kind) }).first().click();
  await page.locator("#open-title").getByText(name).waitFor();
}

/** Answers the dialog that asks for a name. */
export async function name(page, text) {
  await field(page.getByRole("dialog"), "Name").fill(text);
  await button(page.getByRole("dialog"), "Save").click();
}

export async function manage(page, action) {
  await button(page, "Manage sets").click();
  await button(page, action).click();
}

export async function paste(page, text) {
  await anchor(page, "Import").click();
  await field(page, "Paste a table").fill(text);
}

/** A link with a right check, whatever its values. The check is that of the engine's `fragment.rs`. */
export function forge(view, values) {
  const times = (one, other) => BigInt.asUintN(64, one * other);
  const hash = (text) => Buffer.from(text).reduce((state, byte) => times(state ^ BigInt(byte), 0x100000001b3n), 0xcbf29ce484222325n);
  const mix = (bits) => {
    bits = times(bits ^ (bits >> 30n), 0xbf58476d1ce4e5b9n);
    bits = times(bits ^ (bits >> 27n), 0x94d049bb133111ebn);
    return bits ^ (bits >> 31n);
  };
  const sum = mix(Object.entries(values).flat().reduce((sum, word) => mix(sum) ^ hash(word), hash(view)));
  const c = [0n, 5n, 10n, 15n].map((shift) => "0123456789abcdefghjkmnpqrstvwxyz"[(sum >> shift) & 31n]).join("");
  return `#${view}?${new URLSearchParams({ ...values, c })}`;
}

/** The link to an entry. */
export const place = (section, id) => forge("tables", { section, id });
