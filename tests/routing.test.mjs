import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, arrived, assertAccessible, open, ready, stored } from "./support/index.mjs";

const VIEWS = ["Items", "Collection", "Tables", "Odds", "Characters"];

const link = (page, name) => page.getByRole("banner").getByRole("link", { name, exact: true });

async function shows(page, name) {
  await arrived(page, name);
  assert.equal(await page.locator("[aria-current=page]").first().textContent(), name);
}

test("the five links fit on one line of a phone and lead to their views", async (t) => {
  const page = await open(t, "", { viewport: PHONE });
  await shows(page, "Items");
  for (const name of VIEWS) {
    const box = await link(page, name).boundingBox();
    assert.ok(box.y < 10 && box.x + box.width <= PHONE.width && box.height >= 44, name);
    await link(page, name).click();
    await shows(page, name);
    assert.equal(await page.title(), `${name} · Lootwright`);
  }
});

test("Back and Forward move between views", async (t) => {
  const page = await open(t, "#backup");
  await link(page, "Collection").click();
  await shows(page, "Collection");
  await page.goBack();
  await shows(page, "Backup");
  await page.goForward();
  await shows(page, "Collection");
});

test("looking at every view writes nothing to storage", async (t) => {
  const page = await open(t);
  for (const name of VIEWS) {
    await link(page, name).click();
    await shows(page, name);
  }
  assert.deepEqual(await stored(page), {});
});

for (const [fragment, message, view] of [
  ["#odds?s=mill&c=0000", /damaged or was cut short/, "Odds"],
  ["#items?s=mi", /damaged or was cut short/, "Items"],
  ["#dice?", /damaged or was cut short/, "Characters"],
  ["#items?s=%ff&c=0000", /damaged or was cut short/, "Items"],
  ["#collec", /"collec", which is not a view/, "Items"],
  ["#<b>x</b>", /not a view/, "Items"],
]) {
  test(`the link ${fragment} gives a message and a page that works`, async (t) => {
    const page = await open(t, fragment);
    assert.match(await page.getByRole("alert").textContent(), message);
    await shows(page, view);
    await link(page, "Collection").click();
    await shows(page, "Collection");
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("a damaged link pasted into an open page gives the message too", async (t) => {
  const page = await open(t, "#backup");
  await page.evaluate(() => (location.hash = "#odds?s=mill"));
  assert.match(await page.getByRole("alert").textContent(), /damaged/);
  await shows(page, "Odds");
  await assertAccessible(page);
});

test("? lists the keys, and they can be turned off for good", async (t) => {
  const page = await open(t, "#backup");
  const dialog = page.getByRole("dialog", { name: "Keyboard shortcuts" });
  await page.keyboard.press("?");
  await dialog.getByText("List these keys").waitFor();
  await assertAccessible(page);
  await dialog.getByLabel("Use single-key shortcuts").uncheck();
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "hidden" });
  await page.reload();
  await ready(page);
  await page.keyboard.press("?");
  assert.equal(await dialog.count(), 0);
  await page.getByRole("button", { name: "Keyboard shortcuts" }).click();
  await dialog.waitFor();
});
