// A profile with what release 2 added to storage: how to make one as a user would, and how to tell that it is whole.
// The checks hold the page to what was typed or stored, and to what a link gives in the terminal.
import assert from "node:assert/strict";
import { holds, press, records, type } from "./characters.mjs";
import { eventually, terminal } from "./index.mjs";
import { assertShows, button, cards, field, go, link, moved, pick, rolled, save, share, unfold, visit } from "./items.mjs";
import { goTo } from "./profile.mjs";
import { becomes, editor, enter, manage, name, paste, rows, says, section } from "./tables.mjs";

const PURSE = "Purse (2d6)\n2-6 1d4 buttons\n7-11 A [[Gems]] ring\n12 A crown\n";
export const PURSE_ODDS = [["1d4 buttons", "41.67%"], ["A [[Gems]] ring", "55.56%"], ["A crown", "2.78%"]];

export const rollOdds = async (page) => (await rows(page.locator(".chart"))).map((cells) => cells.slice(0, 2));
const useSet = (page, label) => field(page, "Tables in use").selectOption({ label });
const log = (page) => page.getByRole("region", { name: "Log" }).getByRole("listitem");

async function submit(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

async function keepLoot(page) {
  await visit(page, link("--seed", "kept", "--preset", "adventure", "--kind", "weapon", "--cursed", "--rarity", "rare", "--count", 1));
  await save(page, 0);
  await share(page, "Players' view");
  await button(cards(page), "Identify").click();
  await pick(cards(page), "More", "Reveal the curse");
  await button(page, "Back to my view").click();
  await share(page, "Copy as Markdown");

  await goTo(page, link("--seed", "kept", "--source", "bandit", "--count", 2, "--level", 3, "--party", 5));
  await page.locator(".find").first().waitFor();
  await share(page, "Bookmark");
  await button(page, "Name it").click();
  await submit(field(page, "Name"), "The ford");

  await visit(page, link("--seed", "kept", "--size", "village", "--trade", "alchemist"));
  await share(page, "Bookmark");
  await moved(page, () => page.getByRole("checkbox", { name: /^Sold: / }).first().check());
  await moved(page, () => page.getByRole("button", { name: /^Sell one/ }).first().click());
  await button(page, "List").click();
}

async function keepTables(page) {
  await go(page, "Tables");
  for (const text of ["# Gems\nruby\n", PURSE]) {
    await paste(page, text);
    await button(page, "Save roll table").click();
    await button(page, "Download").waitFor();
  }

  await section(page, "Sources");
  await button(page, "Add source").click();
  await name(page, "Mud troll");
  await says(page.locator("#open-title"), /Mud troll/);
  const row = page.locator('[aria-label="Row 2"]');
  await enter(field(row, "Thing"), "tusk");
  await enter(field(row, "Weight"), "3");

  await manage(page, "New set");
  await field(page, "Start from").selectOption("empty");
  await name(page, "Space");
  for (const [label, text] of [["Kind", "gun"], ["Base type", "ray gun"], ["Rarity", "stock"], ["Name pattern", "Halcyon {item}"]]) {
    await submit(field(editor(page), label), text);
  }
  await button(editor(page), "Preset").click();
  await name(page, "Vault");
  await says(page.locator("#open-title"), /Vault/);
  await enter(field(page, "Prices are in"), "credits");
}

async function keepCharacters(page) {
  await goTo(page, terminal("whitehack", "--seed", "kept", "--class", "strong", "--format", "link").trim());
  await button(page, "Edit name").click();
  await submit(field(page, "Name"), "New Friend");
  await button(page, "Save").click();
  await submit(field(page, "XP gained"), "1,250");
  await press(page, "Add gear");
  await field(page, "Name").fill("Maul");
  await page.getByRole("radio", { name: "Weapon" }).check();
  await field(page, "Damage").fill("2d6");
  await press(page, "Add");
  await field(page, "Maul").check();
  await press(page, "Give an item");
  await press(page, (await records(page, "item"))[0].item.name);
  await submit(field(page, "New counter"), "Arrows");
  await type(page, "Current Arrows", "20");
  await press(page, "Roll saving throw");

  await goTo(page, terminal("gamebook", "--game", "Fighting Fantasy", "--seed", "kept", "--format", "link").trim());
  await press(page, "Save");
  await field(page, "Name").fill("Bryn Moor");
  await submit(field(page, "New counter"), "Torches");
  await type(page, "Current Torches", "10");
  await submit(field(page, "Section"), "12");
  await press(page, "Set checkpoint");
  for (const text of ["278", "45"]) await submit(field(page, "Section"), text);
  await press(page, "Lower Torches");
  for (const [label, text] of [["Enemy", "Orc"], ["Its Skill", "5"], ["Its Stamina", "9"]]) await field(page, label).fill(text);
  await press(page, "Add enemy");
  await press(page, "2d6");
  await says(log(page).first(), /^2d6: /);
}

export async function fillProfile2(page) {
  await keepLoot(page);
  await keepCharacters(page);
  await keepTables(page);
  await go(page, "Collection");
}

async function assertLoot(page) {
  await go(page, "Collection");
  await page.getByRole("button", { name: "List", pressed: true }).click();
  await field(page, "Game terms").selectOption("d20");
  const [{ item }] = await records(page, "item");
  const secrets = [item.name, ...item.powers.map((power) => power.text), item.curse.effect];
  const assertTold = (texts) => eventually(async () => {
    const told = await cards(page).textContent();
    for (const text of texts) assert.ok(told.includes(text), text);
  });
  await assertTold([...secrets, item.curse.cure]);
  await button(page, "Share").click();
  await button(page, "Again: Copy as Markdown").waitFor();
  await button(page, "Players' view").click();
  await button(cards(page), "Unidentify").waitFor();
  await assertTold(secrets);
  await button(page, "Back to my view").click();

  await page.locator(".bookmarks a", { hasText: "The ford" }).click();
  await becomes(() => page.locator(".find > h3 > :first-child").allTextContents(), ["Bandit 1", "Bandit 2"]);
  assert.deepEqual([await field(page, "Party level").inputValue(), await field(page, "Party size").inputValue()], ["3", "5"]);

  await go(page, "Collection");
  await page.locator(".bookmarks a", { hasNotText: "The ford" }).click();
  await page.getByRole("checkbox", { name: /^Sold: /, checked: true }).waitFor();
  await page.getByRole("button", { name: /^Put one back/, disabled: false }).waitFor();
  assert.equal(await field(page, "Trade").inputValue(), "alchemist");
  await assertShows(page, rolled(page.url()));
}

/** With the set "Space" in use, its own preset rolls its own items. */
export async function assertSpace(page) {
  await go(page, "Items");
  await (await unfold(page)).getByRole("radio", { name: "Vault" }).check();
  await says(cards(page).first(), /^Halcyon Ray Gun.*stock.*credits/is);
}

async function assertTables(page) {
  await go(page, "Tables");
  await useSet(page, "My tables");
  await section(page, "Sources");
  await field(page, "Search all tables").fill("Mud troll");
  await page.locator(".tables-side a", { hasText: "Mud troll" }).click();
  await becomes(() => page.locator(".source-row .share").allTextContents(), ["25%", "75%"]);
  await holds(page, "Thing", "tusk");

  await field(page, "Search all tables").fill("");
  await section(page, "Roll tables");
  await page.locator(".tables-side a", { hasText: "Purse" }).click();
  await becomes(() => rollOdds(page), PURSE_ODDS);
  await enter(field(page, "Rolls"), "50");
  await says(page.locator(".roll-results li"), /^A ruby ring/m);
  await enter(field(page, "Modifier"), "1");
  await page.getByText("Odds for 2d6 +1.").waitFor();
}

async function assertCharacters(page) {
  await goTo(page, "#whitehack");
  await page.getByRole("button", { name: /^New Friend/ }).first().click();
  await says(page.locator('.sheet-vitals dt:text-is("XP") + dd'), /^1,250 \//);
  await says(page.locator('.sheet-vitals dt:text-is("Damage") + dd'), /^2d6$/);
  assert.ok(await field(page, "Maul").isChecked());
  await button(page, `Take back ${(await records(page, "item"))[0].item.name}`).waitFor();
  await holds(page, "Current Arrows", 20);
  await says(log(page), /^Saving throw \d+: rolled/m);

  await goTo(page, "#gamebook");
  await press(page, "Bryn Moor (Fighting Fantasy)");
  await holds(page, "Current Torches", 9);
  await page.getByText("12 → 278 → 45").waitFor();
  await page.getByText("Skill 5 · Stamina 9 of 9").waitFor();
  await says(log(page), /^2d6: \d+ \(\d, \d\)$/m);
  await press(page, "Go back to it");
  await holds(page, "Section", 12);
  await holds(page, "Current Torches", 10);
}

/** It changes the profile as it goes. */
export async function assertProfile2(page) {
  await assertSpace(page);
  await assertTables(page);
  await assertLoot(page);
  await assertCharacters(page);
  assert.equal(await page.getByRole("alert").count(), 0);
}
