// Each folder of the page and of the engine uses only those before it. This reads the source, and needs no browser.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/server.mjs";

const PAGE = ["ui", "state", "widgets", "views"];
const ENGINE = ["base", "content", "compile", "drops", "items", "characters", "present", "import", "sheet"];

const withoutComments = (code) => code.replace(/^\s*\/\/.*$/gm, "");

/** Every path in `code` that starts with one of `roots`, as lists of names. `a::{b, c}` gives two. */
function pathsIn(code, roots) {
  const tokens = withoutComments(code).match(/::|\w+|\S/g) ?? [];
  const paths = [];
  let at = 0;
  const read = (before) => {
    if (tokens[at] === "{") {
      while (tokens[at] !== "}") {
        at += 1;
        if (tokens[at] !== "}") read(before);
        if (tokens[at] === "as") at += 2;
      }
      at += 1;
    } else if (tokens[at + 1] === "::") {
      at += 2;
      read([...before, tokens[at - 2]]);
    } else {
      paths.push([...before, tokens[at++]]);
    }
  };
  while (at < tokens.length) {
    if (roots.includes(tokens[at]) && tokens[at + 1] === "::") read([]);
    else at += 1;
  }
  return paths;
}

/** The imports against `layers` in `files`, which maps paths such as `ui/menu.rs` to their code. */
function faults(files, layers) {
  // The crate's root gives shorter names to some things.
  const exported = new Map(pathsIn(files["lib.rs"] ?? "", layers).map((path) => [path.at(-1), path]));
  return Object.entries(files).flatMap(([file, code]) => {
    const own = file.replace(/(\/mod)?\.rs$/, "").split("/");
    if (!file.includes("/")) return [];
    if (!layers.includes(own[0])) return [`${file} is in no layer`];
    const isAllowed = (path) => {
      const ups = path.filter((name) => name === "super").length;
      const full = ups ? [...own.slice(0, -ups), ...path.slice(ups)] : path.slice(1);
      const [layer, folder] = layers.includes(full[0]) ? full : (exported.get(full[0]) ?? []);
      const isOtherView = layer === "views" && folder !== own[1];
      return layers.slice(0, layers.indexOf(own[0]) + 1).includes(layer) && !isOtherView;
    };
    // In a module of unit tests, `super` is the file itself.
    const paths = [...pathsIn(code, ["crate"]), ...pathsIn(code.split("#[cfg(test)]\nmod tests {")[0], ["super"])];
    return paths.filter((path) => !isAllowed(path)).map((path) => `${file} uses ${path.join("::")}`);
  });
}

function sources(folder) {
  const names = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith(".rs"));
  assert.ok(names.length > 20);
  return Object.fromEntries(names.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(ROOT, folder, name), "utf8")]));
}

test("the page's layers depend one way, and no view uses another", () => {
  assert.deepEqual(faults(sources("src"), PAGE), []);
});

test("the engine's layers depend one way", () => {
  assert.deepEqual(faults(sources("crates/engine/src"), ENGINE), []);
});

test("an import against the layers is found however it is written", () => {
  const files = {
    "lib.rs": "pub use state::{Store};",
    "ui/a.rs": "use crate::{ui::Menu, state::{route as r,},};\n// crate::views::odds",
    "ui/b.rs": "fn f() { crate::Store::open(); super::a::g(); }",
    "views/items/mod.rs": "use super::odds::Chart; use crate::widgets::card;",
  };
  assert.deepEqual(faults(files, PAGE), [
    "ui/a.rs uses crate::state::route", "ui/b.rs uses crate::Store::open", "views/items/mod.rs uses super::odds::Chart",
  ]);
});
