// A step of Undo costs the size of its change. LOOTWRIGHT_EDITS=200 gives the figure in docs/tables.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/index.mjs";
import { becomes, button, field, place, using } from "./support/tables.mjs";

const EDITS = Number(process.env.LOOTWRIGHT_EDITS ?? 10);

function watchMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await original(...args);
      const memory = Object.values((made.instance ?? made).exports).find((it) => it instanceof WebAssembly.Memory);
      if (memory) (window.memories ??= []).push(memory);
      return made;
    };
  }
}

for (const [what, link, input] of [
  ["a table's", place("table", "rarity"), (page) => field(page, "Weight of rare")],
  ["a phrase's", place("bank", "given-name"), (page) => field(page.locator(".phrase").first(), "Weight")],
]) {
  test(`with 60,000 added phrases, edits of ${what} weight stay under 300 MB and can be undone`, async (t) => {
    const phrases = Array.from({ length: 60_000 }, (_, at) => [`given-name/${at}`, { text: `Zor${at.toString(36)}`, new: true }]);
    const page = await open(t, link, { storage: using({ phrase: Object.fromEntries(phrases) }), init: watchMemory });
    const megabytes = () => page.evaluate(() => Math.max(...window.memories.map((memory) => memory.buffer.byteLength)) / 1e6);
    for (let edit = 1; edit <= EDITS; edit++) {
      await input(page).evaluate((box, weight) => {
        box.value = weight;
        box.dispatchEvent(new Event("change", { bubbles: true }));
      }, 100 + edit);
      if (edit % 10 === 0) console.log(`${what} weight, ${edit} edits: ${Math.round(await megabytes())} MB`);
    }
    assert.ok((await megabytes()) < 300);
    await button(page, "Undo").click();
    await becomes(() => input(page).inputValue(), String(99 + EDITS));
  });
}
