// The package's source. scripts/pack-npm.mjs joins it with the wasm, which is why it needs no file, fetch or bundler plugin.
import init, { call } from "engine:glue";
import packed from "engine:gzipped-base64";

/** @type {Promise<unknown> | undefined} */
let started;

async function start() {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const wasm = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(wasm).arrayBuffer() });
}

/**
 * Keeps what JSON would drop or garble, so that the engine can use it or refuse it.
 * @this {Record<string, unknown>}
 * @param {string} key
 * @param {unknown} value
 */
function faithful(key, value) {
  // By now a Buffer has turned itself into a plain object.
  const original = this[key];
  if (ArrayBuffer.isView(original) || original instanceof ArrayBuffer) return new TextDecoder().decode(original);
  const isLost = ["bigint", "function"].includes(typeof value) || (typeof value === "number" && !Number.isFinite(value));
  return isLost ? String(value) : value;
}

/** @param {keyof typeof import("./lootwright.js")} name */
function engineCall(name) {
  return async (/** @type {unknown[]} */ ...values) => {
    // Before any wait, so that the caller may go on to change its objects.
    const json = JSON.stringify(values, faithful);
    await (started ??= start());
    const [entropy] = crypto.getRandomValues(new BigUint64Array(1));
    return JSON.parse(call(name, json, entropy));
  };
}

export const roll = engineCall("roll");
export const rollBatch = engineCall("rollBatch");
export const link = engineCall("link");
export const odds = engineCall("odds");
export const sources = engineCall("sources");
export const drop = engineCall("drop");
export const dropOdds = engineCall("dropOdds");
export const collect = engineCall("collect");
