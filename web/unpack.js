// Fetches a release's wasm, which is packed with LZMA because many static hosts offer nothing better than gzip.

import { keepStart, keptStart } from "./kept.js";

/**
 * What crates/unpack exports.
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(known: number, length: number) => number} begin
 * @property {(stream: number, start: number, length: number) => number} feed
 */

const START = "lootwright-page_bg.wasm.lzma";
// Little enough to unpack within a frame on a phone.
const SLICE = 8192;
// Few enough that a part which the user asks for meanwhile gets most of a slow line.
const LANES = 3;

/** @type {Promise<WebAssembly.Module> | undefined} */
let unpacker;
/**
 * The starting wasm, which the parts are packed against.
 * @type {Uint8Array<ArrayBuffer>[]}
 */
const startingWasm = [];
/** @type {Map<string, Promise<Blob>>} */
const parts = new Map();
/**
 * The parts that have been asked to unpack. That happens a second time only after a failure.
 * @type {Set<string>}
 */
const tried = new Set();

/**
 * @param {string} name
 * @param {RequestInit} [options]
 */
async function download(name, options) {
  const response = await fetch(new URL(name, import.meta.url), options);
  if (!response.ok) throw new Error(`The host answered ${response.status} for ${name}.`);
  return response;
}

/** Lets the browser paint and take input. A timer would be slowed to a crawl in a background tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).then(() => port1.close());
}

/**
 * Unpacks as the bytes arrive, so that the browser compiles meanwhile.
 * @param {ReadableStream<Uint8Array>} packed
 * @param {Uint8Array[]} known What the file was packed against
 * @param {Uint8Array[]} [copy] Receives the unpacked bytes too
 */
async function unpack(packed, known, copy) {
  /** @type {Uint8Array[]} */
  const unpacked = [];
  /** @type {(start: number, length: number) => Uint8Array} */
  const bytes = (start, length) => new Uint8Array(wasm.memory.buffer, start, length);
  /** @type {(start: number, length: number) => void} */
  const emit = (start, length) => void unpacked.push(bytes(start, length).slice());
  const { exports } = await WebAssembly.instantiate(await compileUnpacker(), { host: { emit } });
  const wasm = /** @type {Unpacker} */ (/** @type {unknown} */ (exports));

  const length = known.reduce((sum, piece) => sum + piece.length, 0);
  const room = wasm.reserve(length);
  let next = room;
  for (const piece of known) {
    bytes(next, piece.length).set(piece);
    next += piece.length;
  }
  const stream = wasm.begin(room, length);
  const input = wasm.reserve(SLICE);

  /** @type {(slice: Uint8Array, output: TransformStreamDefaultController<Uint8Array>) => void} */
  const feed = (slice, output) => {
    bytes(input, SLICE).set(slice);
    if (!stream || !wasm.feed(stream, input, slice.length)) throw new Error("The packed wasm is damaged.");
    for (const piece of unpacked.splice(0)) {
      copy?.push(piece.slice());
      output.enqueue(piece);
    }
  };
  const unpacking = new TransformStream({
    async transform(/** @type {Uint8Array} */ chunk, output) {
      for (let at = 0; at < chunk.length; at += SLICE) {
        feed(chunk.subarray(at, at + SLICE), output);
        await pause();
      }
    },
    flush: (output) => feed(new Uint8Array(), output),
  });
  return new Response(packed.pipeThrough(unpacking), { headers: { "content-type": "application/wasm" } });
}

function compileUnpacker() {
  // Not streamed, so that it does not matter which media type the host gives.
  return (unpacker ??= download("unpack.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer())));
}

/** The starting wasm, and what to do once it has been seen to run. */
export async function fetchStart() {
  const kept = await keptStart();
  if (kept) {
    startingWasm.push(kept);
    return { wasm: kept, keep: async () => {} };
  }
  const [{ body }] = await Promise.all([download(START), compileUnpacker()]);
  const wasm = await unpack(/** @type {ReadableStream<Uint8Array>} */ (body), [], startingWasm);
  return { wasm, keep: () => keepStart(new Blob(startingWasm)) };
}

/**
 * A part, still packed. It is fetched once, unless that fails.
 * @param {string} name
 * @param {RequestInit} [options]
 */
function packedPart(name, options) {
  const part = parts.get(name) ?? download(name, options).then((response) => response.blob());
  parts.set(name, part);
  part.catch(() => parts.delete(name));
  return part;
}

/**
 * A part, by the address that it would have if it were not packed.
 * @param {URL} address
 */
export async function fetchPart(address) {
  const name = `${address.pathname.split("/").pop()}.lzma`;
  // The copy in memory, or in the browser's cache, may be what failed.
  const again = tried.has(name);
  if (again) parts.delete(name);
  tried.add(name);
  const packed = await packedPart(name, again ? { cache: "reload" } : {});
  return unpack(packed.stream(), startingWasm);
}

/**
 * Holds the parts in memory, so that an open tab has all of its release even after the next has replaced it.
 * @param {string[]} names
 */
export async function holdParts(names) {
  // A view that is being waited for comes first.
  await Promise.allSettled([compileUnpacker(), ...parts.values()]);
  const waiting = [...names];
  const lane = async () => {
    for (let name; (name = waiting.shift()); ) await packedPart(name).catch(() => {});
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}
