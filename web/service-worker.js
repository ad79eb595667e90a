// Keeps one whole release for use offline. scripts/finish-page.mjs fills in the names between @ signs.
//
// The page itself comes from the network when that answers, so a link made by a new release opens in that release. It
// names its code by content, so files of two releases cannot meet.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "@APP@";
/**
 * Each file's hash, as subresource integrity writes it.
 * @type {Record<string, string>}
 */
const HASHES = JSON.parse(`@HASHES@`);
const HOME = worker.registration.scope;
// Caches belong to the origin, which other sites and other copies of this one may share.
const FAMILY = `lootwright ${HOME} `;
const CACHE = `${FAMILY}@RELEASE@`;
const PATIENCE_MS = 2000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(page(request));
  } else if (address.startsWith(HOME) && Object.hasOwn(HASHES, address.slice(HOME.length))) {
    event.respondWith(soundFile(address.slice(HOME.length)).catch(() => fetch(request)));
  }
});

/** Keeps every file or fails, which leaves the last release in place until the next visit. */
async function install() {
  const home = await fetch(HOME, { cache: "no-cache" });
  // Some hosts add to a page as they send it, so it has no hash to meet.
  const html = await home.text();
  if (!home.ok || !html.includes(APP) || !html.includes("</html>")) throw new Error("The host is between two releases.");
  const files = await Promise.all(Object.keys(HASHES).map(async (file) => ({ file, response: await download(file) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ file, response }) => cache.put(file, response)));
  // A copy, because a response that was redirected cannot answer a navigation.
  await cache.put(HOME, new Response(html, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

/**
 * Whether `response` holds exactly the `file` of this release.
 * @param {string} file
 * @param {Response} response
 */
async function isSound(file, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return HASHES[file] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * A sound copy of `file`: the browser's own, which the page has just used, or else a new one from the host.
 * @param {string} file
 */
function download(file) {
  const integrity = HASHES[file];
  return fetch(file, { integrity, cache: "force-cache" }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

/**
 * The kept copy of `file`. One that is damaged or gone is replaced.
 * @param {string} file
 */
async function soundFile(file) {
  const copy = await kept(file);
  if (copy && (await isSound(file, copy).catch(() => false))) return copy;
  const fresh = await download(file);
  await (await caches.open(CACHE)).put(file, fresh.clone());
  return fresh;
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @param {Request} request */
async function page(request) {
  const copy = await kept(HOME);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!copy) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : copy)).catch(() => copy), late]);
}
