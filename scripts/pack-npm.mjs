// Makes the JavaScript package, as the one .tgz in target/npm: node scripts/pack-npm.mjs [--debug]
// The wasm goes inside the script, so that Node, any bundler and a page opened from disk all load it alike.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const SOURCE = "crates/js/npm";
const OUT = resolve("target/npm");
const [PROFILE, PROFILE_FOLDER] = process.argv.includes("--debug") ? ["dev", "debug"] : ["page", "page"];
const COPIES = {
  LICENSE: "LICENSE",
  "NOTICES.md": "NOTICES.md",
  "README.md": "docs/embedding.md",
  "lootwright.d.ts": `${SOURCE}/lootwright.d.ts`,
  "lootwright.d.mts": `${SOURCE}/lootwright.d.ts`,
  schemas: "public/schemas",
};

function run(program, args, cwd) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

const workspace = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version", "1"]));
const { version } = workspace.packages.find(({ name }) => name === "lootwright-js");

/** Compiles the engine into `folder`, and returns where the modules of engine.d.ts are. */
function buildEngine(folder) {
  const target = "wasm32-unknown-unknown";
  run("cargo", ["build", "--locked", "--target", target, "--profile", PROFILE, "--bin", "lootwright-js"]);
  const wasm = join(workspace.target_directory, target, PROFILE_FOLDER, "lootwright-js.wasm");
  const lean = ["--no-typescript", "--omit-default-module-path", "--remove-name-section", "--remove-producers-section"];
  run("wasm-bindgen", ["--target", "web", ...lean, "--out-dir", folder, "--out-name", "engine", wasm]);
  writeFileSync(join(folder, "engine.gz"), gzipSync(readFileSync(join(folder, "engine_bg.wasm")), { level: 9 }));
  return { "engine:glue": join(folder, "engine.js"), "engine:gzipped-base64": join(folder, "engine.gz") };
}

async function buildScripts(alias, folder) {
  const common = {
    entryPoints: [`${SOURCE}/index.mjs`],
    alias,
    loader: { ".gz": "base64" },
    bundle: true,
    minify: true,
    target: "es2022",
    banner: { js: `/*! Lootwright ${version}, MIT license. Its content includes open rules: see NOTICES.md in the package. */` },
  };
  await build({ ...common, format: "esm", outfile: join(folder, "lootwright.mjs") });
  // One file serves both require and a script tag.
  const footer = { js: 'if (typeof module === "object") module.exports = lootwright;' };
  await build({ ...common, format: "iife", globalName: "lootwright", footer, outfile: join(folder, "lootwright.js") });
}

const work = mkdtempSync(join(tmpdir(), "lootwright-npm-"));
try {
  const staged = join(work, "package");
  await buildScripts(buildEngine(work), staged);
  for (const [name, from] of Object.entries(COPIES)) cpSync(from, join(staged, name), { recursive: true });
  const manifest = JSON.parse(readFileSync(`${SOURCE}/package.json`, "utf8"));
  writeFileSync(join(staged, "package.json"), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  run("npm", ["pack", "--offline", "--loglevel", "warn", "--pack-destination", OUT], staged);
} finally {
  rmSync(work, { recursive: true });
}
