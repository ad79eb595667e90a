// Measures what a first visit downloads.

/**
 * Opens `site` in `page`, which has a clean profile, and waits until the offline copy is kept.
 * Resolves to the files sent, as `{ path, bytes, early }`, and their sums: `beforeCards` counts the early ones, which
 * were asked for before the first cards showed, and `inAll` counts every one.
 */
export async function firstVisit(page, site) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector("article")) window.firstCards ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(site.url);
  await page.waitForFunction(() => window.firstCards && navigator.serviceWorker.controller);
  const asked = await page.evaluate(() =>
    performance.getEntriesByType("resource").filter(({ startTime }) => startTime <= window.firstCards).map(({ name }) => name));
  // Only a file's first sending is early: the service worker asks for some again.
  const early = new Set([`${site.url}index.html`, ...asked]);
  const files = site.requests.map((file) => ({ ...file, early: early.delete(site.url + file.path) }));
  const sum = (some) => some.reduce((total, { bytes }) => total + bytes, 0);
  return { files, beforeCards: sum(files.filter((file) => file.early)), inAll: sum(files) };
}
