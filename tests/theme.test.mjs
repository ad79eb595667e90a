import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./support/index.mjs";

const TEXT = [
  ...["text", "muted", "accent", "danger", "good"],
  ...["crude", "common", "uncommon", "rare", "legendary", "mythical"].map((id) => `rarity-${id}`),
  ...["normal", "superior", "magic", "rare", "unique", "set"].map((id) => `quality-${id}`),
];
const SURFACES = ["bg", "card", "raised"];

function luminance(hex) {
  assert.match(hex, /^#[0-9a-f]{6}$/);
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const level = parseInt(pair, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// axe sees only the colors that happen to be on screen, and a mythical item seldom is.
for (const colorScheme of ["dark", "light"]) {
  test(`every text color has AA contrast on every surface of the ${colorScheme} theme`, async (t) => {
    const page = await open(t, "#backup", { colorScheme });
    const colors = await page.evaluate((names) => {
      const style = getComputedStyle(document.body);
      return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
    }, [...TEXT, ...SURFACES]);
    for (const [text, surface] of TEXT.flatMap((text) => SURFACES.map((surface) => [text, surface]))) {
      const levels = [text, surface].map((name) => luminance(colors[name]) + 0.05);
      const ratio = Math.max(...levels) / Math.min(...levels);
      assert.ok(ratio >= 4.5, `${text} on ${surface}: ${ratio.toFixed(2)}`);
    }
  });
}
