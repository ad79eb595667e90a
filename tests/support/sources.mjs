// What the tests of sources in Tables and Odds share.
import { record } from "./index.mjs";
import { file, forge } from "./tables.mjs";

/** For the `storage` option: a profile whose set in force adds these sources, by id. */
export function withSources(sources) {
  const source = Object.fromEntries(Object.entries(sources).map(([id, fields]) => [id, { new: true, ...fields }]));
  return { "tables/mine": record({ ...file({ source }), edition: 2 }), "setting/tables": record("mine") };
}

/** One of four pieces a kill, and half of the time a purse. */
export const OGRE = {
  "test-ogre": {
    name: "Test ogre",
    group: "Yours",
    pools: [
      { rows: ["tin hat", "tin coat", "tin mitts", "tin clogs"].map((text) => ({ text })) },
      { chance: 0.5, rows: [{ source: "test-purse" }] },
    ],
  },
  "test-purse": {
    name: "Test purse",
    assumes: ["Luck is 0."],
    pools: [{ rows: [{ coins: "gold", quantity: "2d6", weight: 3 }, { text: "glass eye", worth: 19 }, { text: "crown", weight: 4, levels: [5, 20] }] }],
  },
};

/** A link to odds in the built-in tables. */
export const question = (values) => forge("odds", { e: "2", s: "", n: "12", ...values });
