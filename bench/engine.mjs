// Items per CPU second, natively and in wasm, beside Tracery; and the terminal program's peak memory.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import tracery from "tracery-grammar";
import { median, whole } from "./numbers.mjs";

const ROUNDS = 5;
const WORDS = "battered ancient gleaming notched plain heavy slender ornate pitted crooked sturdy faded".split(" ");
const SLOTS = [..."abcdefghijklmn"];
const GRAMMAR = {
  origin: ["#a.a.capitalize# #b# with a #c# and #d# #e#, #f# #g# from #h#. The #i# is #j# and #k#, and the #l# is covered with #m# and #n#."],
  ...Object.fromEntries(SLOTS.map((slot) => [slot, WORDS])),
};

function rate(count, work) {
  const start = process.cpuUsage();
  work(count);
  const { user, system } = process.cpuUsage(start);
  return count / ((user + system) / 1e6);
}

/** The whole process, start-up included. */
function terminal(count) {
  const isMac = process.platform === "darwin";
  const command = ["target/release/lootwright", "roll", "--seed", "bench", "--count", String(count), "--format", "jsonl"];
  const run = spawnSync("/usr/bin/time", [isMac ? "-lp" : "-f", ...(isMac ? [] : ["user %U\nsys %S\n%M maximum"]), ...command], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  assert.equal(run.status, 0, run.stderr);
  const read = (pattern) => Number(run.stderr.match(pattern)[1]);
  return { rate: count / (read(/user ([\d.]+)/) + read(/sys ([\d.]+)/)), megabytes: read(/(\d+) +maximum/) / (isMac ? 1e6 : 1e6 / 1024) };
}

export async function measure(report) {
  // A grammar object slows down the more it is used, so Tracery is timed both ways: kept, and renewed for its best rate.
  const expander = (lifetime) => (count) => {
    let grammar;
    for (let done = 0; done < count; done++) {
      if (done % lifetime === 0) {
        grammar = tracery.createGrammar(GRAMMAR);
        grammar.addModifiers(tracery.baseEngModifiers);
      }
      assert.ok(grammar.flatten("#origin#").length > 100);
    }
  };
  const { instance } = await WebAssembly.instantiate(readFileSync("target/wasm32-unknown-unknown/page/lootwright_bench.wasm"));
  const roll = (count) => assert.ok(instance.exports.roll(count) > count * 300);

  // Both get a warm-up for the JIT, and the rounds take turns so that a busy moment hits all alike.
  expander(200)(10_000);
  roll(50_000);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    kept: rate(30_000, expander(Infinity)),
    renewed: rate(30_000, expander(200)),
    wasm: rate(300_000, roll),
    ...terminal(1_000_000),
  }));
  const of = (key) => median(rounds.map((round) => round[key]));
  const beside = (key) => `${whole(of(key))}: ${["kept", "renewed"].map((peer) => `${(of(key) / of(peer)).toFixed(1)} × ${peer}`).join(", ")}`;
  report("Tracery, expansions per CPU second", `${whole(of("kept"))} kept, ${whole(of("renewed"))} renewed`);
  report("Terminal, items per CPU second", beside("rate"), "12 ×");
  report("Wasm, items per CPU second", beside("wasm"));
  const memory = `${terminal(100_000).megabytes.toFixed(1)} MB, ${of("megabytes").toFixed(1)} MB`;
  report("Terminal's peak memory for 100,000 and 1,000,000 items", memory, "the same");
}
