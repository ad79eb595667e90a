// The 5etools export, against that project's own schema. It needs no browser.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { UtilAjv } from "5etools-utils/lib/UtilAjv.js";
import { terminal } from "./support/index.mjs";
import { ROOT } from "./support/server.mjs";

const SCHEMAS = join(ROOT, "node_modules/5etools-utils/schema/brew");

function validator() {
  const ajv = UtilAjv.getValidator();
  // The few remote schemas are for maps, which have nothing to do with items.
  const offline = (key, value) => (value?.$ref?.startsWith?.("http") ? {} : value);
  for (const file of readdirSync(SCHEMAS, { recursive: true }).filter((name) => name.endsWith(".json"))) {
    ajv.addSchema({ ...JSON.parse(readFileSync(join(SCHEMAS, file), "utf8"), offline), $id: file.replaceAll(sep, "/") });
  }
  return ajv.getSchema("homebrew.json");
}

const isValid = validator();
const brew = (line) => JSON.parse(terminal(...line.split(" "), "--seed", "brew", "--format", "5etools"));
// The schema lists the types only in its description, and lets any text pass.
const { description } = JSON.parse(readFileSync(join(SCHEMAS, "items-shared.json"), "utf8")).$defs.itemType;

for (const line of [
  "roll --preset adventure --count 500",
  "roll --preset adventure --count 100 --cursed",
  "roll --preset adventure --count 100 --for-players",
  "roll --preset classic --count 200",
  "roll --preset roguelike --count 100",
  "roll --preset arpg --count 50 --quality set",
  "hoard --preset adventure --budget 9000",
  "shop --trade alchemist --size city",
  "drop --source bandit --count 9",
]) {
  test(`the homebrew file is valid: ${line}`, () => {
    const file = brew(line);
    assert.ok(isValid(file), JSON.stringify(isValid.errors?.slice(0, 5), null, 1));
    assert.equal(new Set(file.item.map((item) => item.name.toLowerCase())).size, file.item.length);
    for (const { type } of file.item.filter((item) => item.type)) assert.ok(description.includes(`- ${type}: `), type);
  });
}

test("the schema refuses an item with a wrong field", () => {
  const file = brew("roll --count 1");
  file.item[0].recharge = "teatime";
  assert.equal(isValid(file), false);
});
