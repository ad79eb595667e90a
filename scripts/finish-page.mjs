// Trunk's last step: packs the wasm, joins and minifies the rest, moves the code to a folder named after its content, so
// that no cache can mix two releases, and tells the service worker what to keep.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";

const STAGE = process.env.TRUNK_STAGING_DIR;
const IS_RELEASE = process.env.TRUNK_PROFILE === "release";
const OLDEST_BROWSERS = ["safari16.4", "ios16.4", "chrome111", "firefox115"];

const staged = (...path) => join(STAGE, ...path);

/** The files under `folder`, in order, as paths from it. */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile()).sort();
}

function sha256(paths) {
  return paths.reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256")).digest();
}

/** A short name for what `folder` holds. */
function fingerprint(folder) {
  const hash = sha256(filesIn(folder).map((file) => join(folder, file)));
  return `${hash.readUInt32BE(0)}-${hash.readUInt32BE(4)}`;
}

function fill(path, values) {
  const put = (text, [mark, value]) => text.replaceAll(mark, () => value);
  writeFileSync(path, Object.entries(values).reduce(put, readFileSync(path, "utf8")));
}

function gatherCode(app) {
  mkdirSync(app);
  for (const name of readdirSync(STAGE).filter((name) => name.startsWith("lootwright-page") || name === "snippets")) {
    renameSync(staged(name), join(app, name));
  }
  for (const name of ["loader.js", "unpack.js", "kept.js"]) cpSync(join("web", name), join(app, name));
  if (IS_RELEASE) execFileSync("sh", ["scripts/pack-wasm", app], { stdio: "inherit" });
  const parts = filesIn(app).filter((file) => file.endsWith(".lzma") && !file.startsWith("lootwright-page"));
  // They are fetched in this order, and the largest belong to the views that are opened last.
  parts.sort((one, other) => statSync(join(app, one)).size - statSync(join(app, other)).size);
  fill(join(app, "loader.js"), { "@PARTS@": parts.join(" ") });

  // The base comes first, so that a view's rules win.
  const sheets = filesIn("style").filter((file) => file.endsWith(".css"));
  const ordered = new Set([...sheets.filter((file) => file.startsWith("base/")), ...sheets]);
  writeFileSync(join(app, "style.css"), [...ordered].map((file) => readFileSync(join("style", file), "utf8")).join(""));
}

async function minify(app) {
  const { build } = await import("esbuild");
  const entryPoints = filesIn(app).filter((file) => [".js", ".css"].includes(extname(file))).map((file) => join(app, file));
  await build({
    entryPoints,
    outdir: app,
    outbase: app,
    allowOverwrite: true,
    minify: true,
    format: "esm",
    target: OLDEST_BROWSERS,
    // wasm-bindgen names the splitter's script once for each part.
    logOverride: { "duplicate-object-key": "silent" },
  });
}

/** Links that have the browser fetch all that the start needs at once, and not as each file asks for the next. */
function preloads(app) {
  const files = filesIn(staged(app));
  const wasm = files.filter((file) => /^(lootwright-page_bg|unpack)\.wasm/.test(file));
  const scripts = files.filter((file) => file.endsWith(".js") && file !== "loader.js");
  return [
    ...wasm.map((file) => `<link rel="preload" href="${app}/${file}" as="fetch" crossorigin />`),
    ...scripts.map((file) => `<link rel="modulepreload" href="${app}/${file}" />`),
  ].join("\n    ");
}

gatherCode(staged("app"));
if (IS_RELEASE) await minify(staged("app"));
const app = `app-${fingerprint(staged("app"))}`;
renameSync(staged("app"), staged(app));

cpSync("public", STAGE, { recursive: true });
// The byte-order mark tells the browser the encoding, whatever the host says.
writeFileSync(staged("notices.txt"), `\ufeff${readFileSync("NOTICES.md", "utf8")}`);
fill(staged("index.html"), {
  "@APP@": app,
  "<!-- @PRELOADS@ -->": preloads(app),
  // Most link previews need the picture's whole address, which only the publisher knows.
  "@SITE@": process.env.LOOTWRIGHT_URL ? process.env.LOOTWRIGHT_URL.replace(/\/?$/, "/") : "",
});
writeFileSync(staged("index.html"), readFileSync(staged("index.html"), "utf8").replace(/^.*data-trunk.*\n/gm, ""));

cpSync("web/service-worker.js", staged("service-worker.js"));
const kept = [...filesIn(staged(app)).map((file) => `${app}/${file}`), "favicon.svg", "manifest.webmanifest"];
const hashes = Object.fromEntries(kept.map((file) => [file, `sha256-${sha256([staged(file)]).toString("base64")}`]));
fill(staged("service-worker.js"), { "@APP@": app, "@RELEASE@": fingerprint(STAGE), "@HASHES@": JSON.stringify(hashes) });
