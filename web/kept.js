// Keeps the starting wasm as it is once unpacked, so that a later visit need not unpack it again.
//
// This only saves time. Where it fails, as in a private window or over plain HTTP, the packed file is used.

// Its folder is named after the release's content, so another release's copy never matches.
const ADDRESS = new URL("lootwright-page_bg.wasm", import.meta.url);
// Caches belong to the origin, which other copies of this page may share.
const CACHE = `lootwright-unpacked ${new URL("..", import.meta.url)}`;

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

/** The kept copy, unless there is none or it is damaged. */
export async function keptStart() {
  try {
    const copy = await caches.match(ADDRESS, { cacheName: CACHE });
    const bytes = await copy?.arrayBuffer();
    return bytes && copy?.headers.get("digest") === (await digest(bytes)) ? new Uint8Array(bytes) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps a copy in place of any earlier one.
 * @param {Blob} wasm
 */
export async function keepStart(wasm) {
  try {
    const bytes = await wasm.arrayBuffer();
    const copy = new Response(bytes, { headers: { digest: await digest(bytes) } });
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(ADDRESS, copy);
  } catch {
    // The next visit unpacks it again.
  }
}
