// Serves a built page from a sub-path on a free loopback port, compressed as a static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.LOOTWRIGHT_DIST ?? "dist");

const SUB_PATH = "/some/sub-path/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Resolves to `{ url, folder, requests, close }`. Setting `folder` publishes another release.
 * `requests` lists each file sent, as `{ path, bytes }`.
 */
export async function serve(folder = DIST, { gzip = false } = {}) {
  await readFile(join(folder, "index.html")).catch(() => {
    throw new Error(`There is no built page in ${folder}. Run scripts/build, or set LOOTWRIGHT_DIST.`);
  });
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    const file = pathname.startsWith(SUB_PATH) && (await readFile(join(site.folder, path)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    const body = gzip ? gzipSync(file) : file;
    site.requests.push({ path, bytes: body.length });
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      // What GitHub Pages sends.
      "cache-control": "max-age=600",
      ...(gzip && { "content-encoding": "gzip" }),
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    folder,
    requests: [],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
