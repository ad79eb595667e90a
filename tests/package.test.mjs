// The JavaScript package, installed from its tarball outside the checkout, gives what the terminal gives.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { launchChromium } from "./support/browsers.mjs";
import { terminal } from "./support/index.mjs";
import { ROOT } from "./support/server.mjs";

const MINE = join(ROOT, "crates/engine/examples/mine.json");
const tables = readFileSync(MINE, "utf8");
const game = mkdtempSync(join(tmpdir(), "lootwright-game-"));
after(() => rmSync(game, { recursive: true }));

function write(name, text) {
  writeFileSync(join(game, name), text);
  return join(game, name);
}

const node = (...args) => execFileSync(process.execPath, args, { cwd: game, encoding: "utf8" });
const printed = (...args) => JSON.parse(terminal(...args, "--format", "json"));
/** The terminal's flags for a call's options. */
const flags = (options) =>
  Object.entries(options).flatMap(([key, value]) => (value === true ? [`--${key}`] : [`--${key}`, key === "tables" ? MINE : value]));

let lootwright, link, itemsOfLink;
before(async () => {
  const [tarball, ...others] = readdirSync(join(ROOT, "target/npm"));
  assert.deepEqual([tarball.endsWith(".tgz"), others], [true, []]);
  write("package.json", '{ "private": true }');
  const offline = ["--offline", "--no-audit", "--no-fund", "--cache", join(game, "cache")];
  execFileSync("npm", ["install", ...offline, join(ROOT, "target/npm", tarball)], { cwd: game });
  lootwright = await import(pathToFileURL(write("all.mjs", 'export * from "lootwright";')));
  link = terminal("link", "--seed", "Zoë's mill", "--preset", "adventure", "--level", 9, "--count", 60, "--tables", MINE).trim();
  itemsOfLink = printed("roll", "--link", link);
  assert.equal(itemsOfLink.length, 60);
});

test("the package holds its scripts, types, schemas, license and notices, and nothing else", () => {
  const installed = join(game, "node_modules/lootwright");
  assert.deepEqual(readdirSync(installed).sort(), [
    "LICENSE", "NOTICES.md", "README.md", "lootwright.d.mts", "lootwright.d.ts", "lootwright.js", "lootwright.mjs", "package.json", "schemas",
  ]);
  const require = createRequire(join(game, "game.js"));
  assert.equal(`lootwright ${require("lootwright/package.json").version}\n`, terminal("--version"));
  assert.equal(require("lootwright/schemas/items.schema.json").title, "Lootwright items");
});

test("Node rolls a link by import and by require", () => {
  const use = `roll(${JSON.stringify(`https://example.org/loot/${link}`)}).then((items) => console.log(JSON.stringify(items)));`;
  assert.deepEqual(JSON.parse(node(write("game.mjs", `import { roll } from "lootwright"; ${use}`))), itemsOfLink);
  assert.deepEqual(JSON.parse(node(write("game.cjs", `const { roll } = require("lootwright"); ${use}`))), itemsOfLink);
});

test("a bundle and a plain script tag roll a link in a page that is opened from disk", async (t) => {
  const entry = write("entry.js", 'import { roll } from "lootwright"; globalThis.bundled = { roll };');
  const { warnings } = buildSync({ entryPoints: [entry], bundle: true, outfile: join(game, "bundle.js") });
  assert.deepEqual(warnings, []);
  const browser = await launchChromium();
  t.after(() => browser.close());
  for (const [script, name] of [["bundle.js", "bundled"], ["node_modules/lootwright/lootwright.js", "lootwright"]]) {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(write("index.html", `<!doctype html><script src="${script}"></script>`)).href);
    assert.deepEqual(await page.evaluate(([name, link]) => globalThis[name].roll(link), [name, link]), itemsOfLink);
  }
});

test("a request gives the terminal's items and link, with tables or without", async () => {
  for (const options of [
    { count: 600 },
    { base: "War Hammer", start: 5_000_000_000, tables },
    { base: "war-hammer", material: "steel" },
    { edition: 1, kind: "armor", make: "hard" },
    { preset: "roguelike", tier: 3, variance: true, count: 200 },
    { preset: "arpg", level: 30, quality: "rare", count: 200 },
    { preset: "adventure", theme: "frost", rarity: "rare", cursed: true },
  ]) {
    const request = { seed: 42, ...options };
    assert.deepEqual(await lootwright.roll(request), printed("roll", ...flags(request)));
    assert.equal(`${await lootwright.link(request)}\n`, terminal("link", ...flags(request)));
  }
  for (const form of [Buffer.from(tables), JSON.parse(tables)]) {
    assert.equal((await lootwright.roll({ base: "war-hammer", tables: form }))[0].type, "miner's hammer");
  }
  const blank = join(ROOT, "content/starters/derelict.json");
  assert.deepEqual(await lootwright.roll({ seed: "a", tables: readFileSync(blank) }), printed("roll", "--seed", "a", "--tables", blank));
  assert.notDeepEqual(await lootwright.roll(), await lootwright.roll());
});

test("hoards, shops and encounters are the terminal's", async () => {
  for (const [command, options] of [["hoard", { budget: 2500 }], ["shop", { size: "city" }], ["shop", { trade: "alchemist" }]]) {
    const request = { seed: "a", ...options };
    const expected = printed(command, ...flags(request));
    assert.deepEqual(await lootwright.rollBatch(request), expected);
    assert.deepEqual(await lootwright.roll(request), expected.items);
  }
  const encounter = terminal("link", "--seed", "a", "--source", "cave-troll", "--count", 3, "--tables", MINE).trim();
  assert.deepEqual(await lootwright.rollBatch(encounter), printed("roll", "--link", encounter));
  assert.deepEqual(await lootwright.rollBatch(link), { items: itemsOfLink });
});

test("drops, odds and the kills to collect are the terminal's", async () => {
  const troll = { source: "Cave troll", tables };
  for (const source of [troll, { source: "dragon-hoard", level: 11, party: 4, theme: "frost" }]) {
    const kills = { ...source, seed: "a", count: 20 };
    assert.deepEqual(await lootwright.drop(kills), printed("drop", ...flags(kills)));
    assert.deepEqual(await lootwright.dropOdds(source), printed("drop", ...flags(source), "--odds"));
  }
  // Each is one kill in four, so the first takes 2 kills and the other 4 more.
  const hunt = await lootwright.collect(troll, ["lamp", "map"]);
  assert.deepEqual(hunt, { mean: 6, p50: 5, p90: 11, drops: ["lamp", "map"] });
  assert.deepEqual(hunt, printed("drop", ...flags(troll), "--collect", "lamp,map"));
  assert.equal((await lootwright.sources({ tables })).at(-1).name, "Cave troll");

  for (const [request, by] of [[{ kind: "weapon", material: "steel" }, "rarity"], [{ preset: "arpg", base: "longsword" }, "affix"]]) {
    assert.deepEqual(await lootwright.odds(request, by), printed("odds", ...flags(request), "--by", by));
  }
  assert.deepEqual(await lootwright.odds(link, "theme"), printed("odds", "--link", link, "--by", "theme"));
});

test("a mistake is an ordinary Error that names it, and the next call works", async () => {
  const { roll, drop, odds, collect } = lootwright;
  const broken = { ...JSON.parse(tables), changes: { base: { dagger: { level: 0 } } } };
  for (const [call, message] of [
    [() => roll({ rarity: "shiny" }), /^There is no rarity "shiny" in "classic"\. Choose from: .*mythical/],
    [() => roll({ rarety: "rare" }), /^There is no option "rarety"\. Choose from: seed, /],
    [() => roll({ count: NaN }), /^The option "count" must be a whole number/],
    [() => roll({ count: 100_001 }), /^The count must be from 1 to 100000/],
    [() => roll({ tier: 300 }), /^The option "tier" is too large/],
    [() => roll({ budget: 5, size: "city" }), /Choose one/],
    [() => roll(7), /^The options must be an object/],
    [() => roll(link.slice(0, -3)), /link/],
    [() => roll(link, { tables }), /A link carries its own tables/],
    [() => roll({ tables: "mine.json" }), /not its name/],
    [() => roll({ tables: "{" }), /^The tables are not valid JSON/],
    [() => roll({ tables: broken }), /whole number from 1 to 1000/],
    [() => drop({ source: "cave-troll" }), /^There is no source "cave-troll"/],
    [() => drop({}), /^Name a "source"/],
    [() => odds({}, "color"), /Choose from: kind, base, /],
    [() => collect({ source: "bandit" }, "a,b"), /list of names/],
  ]) {
    await assert.rejects(call, (error) => (assert.match(error.message, message), error.constructor === Error));
  }
  assert.deepEqual(await roll(link), itemsOfLink);
});

test("the types name every call and fit real results, and refuse a wrong request", async () => {
  const { roll, rollBatch, drop, collect, sources } = lootwright;
  const seed = "a";
  const results = {
    roll: [itemsOfLink, await roll({ seed, preset: "arpg", quality: "set" }), await roll({ seed, preset: "adventure", cursed: true })],
    rollBatch: [await rollBatch({ seed, trade: "smith" }), await rollBatch(terminal("link", "--seed", seed, "--source", "bandit").trim())],
    drop: [await drop({ seed, source: "dragon-hoard" })],
    collect: [await collect({ source: "cave-troll", tables }, ["map"])],
    sources: [await sources()],
  };
  const program = [
    'import * as loot from "lootwright";',
    `export const calls: Record<keyof typeof loot, true> = { ${Object.keys(lootwright).map((name) => `${name}: true`)} };`,
    ...Object.entries(results).map(([name, all]) => `export const ${name}: Awaited<ReturnType<typeof loot.${name}>>[] = ${JSON.stringify(all)};`),
    "// @ts-expect-error",
    'loot.roll({ rarety: "rare" });',
  ].join("\n");
  const files = [write("typed.mts", program), write("typed.cts", program.replace("import * as loot from", "import loot = require(").replace('";', '");'))];
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "node16", "--lib", "es2022"];
  const { status, stdout } = spawnSync(process.execPath, [...tsc, ...files], { cwd: game, encoding: "utf8" });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});
