// A profile with a record of every kind that release 1 had: how to make one as a user would, and how to tell that it is whole.
import assert from "node:assert/strict";
import { eventually, terminal } from "./index.mjs";
import { button, cards, field, go, link, moved, save, share, unfold, visit } from "./items.mjs";

export const KINDS = ["batch", "game", "hero", "history", "item", "loadout", "rolltable", "setting", "tables", "whitehack"];

export const goTo = (page, fragment) => page.evaluate((hash) => (location.hash = hash), fragment);

/** `inRelease1` is for a page of that release, which has one edition and no controls folded away. */
export async function fillProfile(page, { inRelease1 = false } = {}) {
  const kept = ["--seed", "kept", ...(inRelease1 ? ["--edition", 1] : [])];
  await visit(page, link(...kept, "--preset", "arpg", "--quality", "set", "--count", 1));
  await save(page, 0);
  await visit(page, link(...kept, "--budget", 800));
  await save(page, 0);
  await (inRelease1 ? button(page, "Bookmark this batch").click() : share(page, "Bookmark"));
  await moved(page, () => button(cards(page).first(), "Lock").click());
  if (!inRelease1) await unfold(page);
  await field(page, "Game terms").selectOption("d20");

  await go(page, "Collection");
  await button(cards(page).last(), "Edit or add a note").click();
  await field(page, "Name").fill("Zoë's Heirloom");
  await field(page, "Note").fill("Under the floor");
  await button(page, "Keep changes").click();
  await button(cards(page).last(), "Equip").click();

  await go(page, "Tables");
  await field(page, "Weight of mythical").fill("24.75");
  await page.getByRole("link", { name: "Import", exact: true }).click();
  await field(page, "Paste a table").fill("Rain ^3\nFrogs");
  await field(page, "Name").fill("Skies");
  await button(page, "Save roll table").click();

  await goTo(page, terminal("whitehack", ...kept, "--class", "wise", "--format", "link").trim());
  await button(page, "Level up").click();
  await button(page, "Edit name").click();
  await field(page, "Name").fill("Old Friend");
  await page.keyboard.press("Enter");
  await button(page, "Save").click();
  await button(page, "Edit options").click();
  await page.locator("summary", { hasText: "Vocations" }).click();
  await field(page, "Vocations").fill("Cheesemonger");
  await field(page, "Vocations").blur();
  await page.keyboard.press("Escape");

  await goTo(page, "#gamebook");
  await button(page, "New game").click();
  await field(page, "Name of the game").fill("Marsh");
  await field(page, "Stat 1").fill("Grit");
  await field(page, "Dice 1").fill("2d6");
  await button(page, "Save game").click();
  await page.getByRole("columnheader", { name: "Grit" }).waitFor();
  await button(page, "Save").first().click();
  await field(page, "Name").fill("Ash Fen");
  await field(page, "Notes").fill("Left door");
  await go(page, "Collection");
}

export async function assertProfile(page) {
  await go(page, "Collection");
  await page.getByRole("heading", { name: "Zoë's Heirloom", level: 2 }).waitFor();
  assert.equal(await cards(page).count(), 2);
  for (const text of ["Under the floor", "1 equipped", "A hoard worth 800 gold"]) await page.getByText(text).waitFor();
  assert.equal(await cards(page).locator(".pieces [data-state=equipped]").count(), 1);
  assert.equal(await field(page, "Game terms").inputValue(), "d20");

  await go(page, "Items");
  await button(await unfold(page), "History").click();
  await page.getByRole("link", { name: "A hoard worth 800 gold" }).click();
  await page.getByRole("button", { name: "Lock", pressed: true }).waitFor();

  await go(page, "Tables");
  await eventually(async () => assert.equal(await field(page, "Weight of mythical").inputValue(), "24.75"));
  await page.getByRole("link", { name: "Roll tables", exact: true }).click();
  await page.getByRole("cell", { name: "75%" }).waitFor();

  await goTo(page, "#whitehack");
  await button(page, "Roll").click();
  await page.getByRole("article").getByText("Cheesemonger").first().waitFor();
  await button(page, "Old Friend").click();
  await page.getByRole("article").getByText("Level 2 Wise").waitFor();

  await goTo(page, "#gamebook");
  await page.getByRole("columnheader", { name: "Grit" }).waitFor();
  await button(page, "Ash Fen (Marsh)").click();
  assert.equal(await field(page, "Notes").inputValue(), "Left door");
  assert.equal(await page.getByRole("alert").count(), 0);
}
