// The browser's own Print gives the whole of a sheet or a table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { field, gamebook, press, type, whitehack } from "./support/characters.mjs";
import { open } from "./support/index.mjs";

test("a character prints with its current hit points", async (t) => {
  const page = await open(t, whitehack());
  await type(page, "Current HP", "-2");
  await page.emulateMedia({ media: "print" });
  assert.match(await page.getByRole("article").innerText(), /Current HP\s+-2/i);
});

test("a hero prints with the whole of a long name and section", async (t) => {
  const page = await open(t, gamebook());
  await press(page, "Save");
  const texts = { Name: "Ser Aldous Pennywhistle-Throckmorton the Younger, Warden of the Nine Fens and the Salt Road", Section: "212, then back to 47 if the door is shut" };
  for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
  await page.emulateMedia({ media: "print" });
  for (const text of Object.values(texts)) {
    const printed = page.locator(".sheet-head").getByText(text, { exact: true });
    assert.ok(await printed.isVisible());
    assert.ok(await printed.evaluate((it) => it.scrollWidth <= it.clientWidth));
  }
});

test("a long table of heroes prints every row", async (t) => {
  const page = await open(t, gamebook("--rolls", 260, "--all"));
  await page.getByText("first 200 of 260").waitFor();
  await page.evaluate(() => addEventListener("beforeprint", () => (window.printedRows = document.querySelectorAll("tbody tr").length)));
  await page.pdf();
  assert.equal(await page.evaluate(() => window.printedRows), 260);
  await page.getByText("first 200 of 260").waitFor();
});
