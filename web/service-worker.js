// Keeps one whole release for use offline. scripts/finish-page fills in the names between @ signs.
//
// The page itself comes from the network when that answers, so a link made by a new release opens in that release. It
// names its code by content, so files of two releases cannot meet.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const APP = "@APP@";
const FILES = "@FILES@".split(" ");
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
  } else if (FILES.some((file) => HOME + file === address)) {
    event.respondWith(kept(address).then((response) => response ?? fetch(request)));
  }
});

/** Keeps every file or fails, which leaves the last release in place until the next visit. */
async function install() {
  const home = await fetch(HOME, { cache: "no-cache" });
  if (!home.ok || !(await home.clone().text()).includes(APP)) throw new Error("The host is between two releases.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: file.startsWith(APP) ? "force-cache" : "no-cache" })));
  // A copy, because a response that was redirected cannot answer a navigation.
  await cache.put(HOME, new Response(await home.blob(), { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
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
