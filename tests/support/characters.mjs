// What the tests of the Characters view share.
import assert from "node:assert/strict";
import { eventually, stored, terminal } from "./index.mjs";

export const whitehack = (...args) => terminal("whitehack", "--seed", "owl", ...args, "--format", "link").trim();
export const gamebook = (...args) => terminal("gamebook", "--game", "Fighting Fantasy", "--seed", "owl", ...args, "--format", "link").trim();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).first().click();
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const holds = (page, label, text) => eventually(async () => assert.equal(await field(page, label).inputValue(), String(text)));
export const undo = (page) => page.getByLabel("Notices").getByRole("button", { name: "Undo" }).first().click();

/** The data of every stored record of a kind. */
export const records = async (page, kind) => Object.values(await stored(page, kind)).map((text) => JSON.parse(text).data);

/** Types over a field, key by key, and stays in it. */
export async function type(page, label, text) {
  await field(page, label).selectText();
  await page.keyboard.type(text);
}

/** Pastes into the dialog behind Import. */
export async function paste(page, text) {
  await press(page, "Import");
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await press(page, "Import text");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}
