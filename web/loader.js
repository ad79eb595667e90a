// Starts the wasm, and says so if it cannot start or has stopped.

import { fetchStart, holdParts } from "./unpack.js";

// scripts/finish-page.mjs fills this in. A debug build has one plain wasm, and no parts.
const PARTS = "@PARTS@".split(" ").filter(Boolean);
// The smallest module with a SIMD instruction.
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
const STOPPED = "Lootwright hit a fault and has stopped: changes made from now on are not kept. What you saved is safe.";

/**
 * Shows a message with a Reload button at the top of the page.
 * @param {string} text
 * @param {() => Promise<unknown>} [beforeReload]
 */
function fail(text, beforeReload) {
  if (document.getElementById("failure")) return;
  const message = Object.assign(document.createElement("p"), { textContent: text });
  message.setAttribute("role", "alert");
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
  reload.addEventListener("click", async () => {
    reload.disabled = true;
    await beforeReload?.();
    location.reload();
  });
  const banner = Object.assign(document.createElement("div"), { id: "failure", className: "banner danger" });
  banner.append(message, reload);
  document.getElementById("progress")?.remove();
  (document.querySelector("main") ?? document.body).prepend(banner);
  // An open dialog would cover the banner.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Why this browser cannot run the page, if it cannot. */
function obstacle() {
  if (typeof WebAssembly === "undefined") {
    return "Lootwright needs WebAssembly, which is switched off in this browser. Lockdown Mode and strict security settings do that: allow it for this page, and reload.";
  }
  if (!WebAssembly.validate(new Uint8Array(SIMD))) {
    return "This browser or device is too old for Lootwright: it lacks WebAssembly SIMD. Use iOS or Safari 16.4, Chrome 111, Firefox 115, or anything later.";
  }
}

/**
 * Whether `error` cut the wasm short, which leaves it unusable: a trap, as when memory runs out, or a full stack.
 * @param {unknown} error
 */
function stopsWasm(error) {
  if (error instanceof WebAssembly.RuntimeError) return true;
  // A browser's refusal names the wasm that asked, but does not unwind it.
  return error instanceof Error && !(error instanceof DOMException) && /wasm-function/.test(error.stack ?? "");
}

/** Replaces the browser's copies of the code, of which one may be damaged. A plain reload would use them again. */
function refreshCopies() {
  const folder = new URL(".", import.meta.url).href;
  const files = performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => name.startsWith(folder));
  return Promise.allSettled([...new Set(files)].map(async (file) => (await fetch(file, { cache: "reload" })).blob()));
}

/**
 * Waits until what is on the page has been painted, or for `patience` milliseconds: a hidden tab paints nothing.
 * @param {number} patience
 */
function painted(patience) {
  return new Promise((resume) => {
    requestAnimationFrame(() => setTimeout(resume));
    setTimeout(resume, patience);
  });
}

async function start() {
  addEventListener("lootwright-crash", () => fail(STOPPED));
  addEventListener("error", ({ error }) => stopsWasm(error) && fail(STOPPED));
  addEventListener("unhandledrejection", ({ reason }) => stopsWasm(reason) && fail(STOPPED));
  // The wasm returns at once, and takes its time to put the app in the place of the welcome text.
  const mounted = new Promise((resume) => addEventListener("lootwright-mounted", resume));

  /** @type {Awaited<ReturnType<typeof fetchStart>> | undefined} */
  let packed;
  try {
    /** @type {{ default: (options?: { module_or_path: Response | Uint8Array }) => Promise<unknown> }} */
    let app;
    [app, packed] = await Promise.all([
      import(new URL("lootwright-page.js", import.meta.url).href),
      PARTS.length > 0 ? fetchStart() : undefined,
    ]);
    await app.default(packed && { module_or_path: packed.wasm });
  } catch (error) {
    console.error(error);
    return fail("Lootwright could not start. Check your connection, and reload. What you saved is safe.", refreshCopies);
  }

  // The rest waits until the first view is on the screen, so that it does not compete.
  await mounted;
  await painted(2500);
  await packed?.keep();
  await new Promise((resume) => setTimeout(resume, 500));
  if (packed) await holdParts(PARTS);

  // Without this the page still works, though not offline.
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Private windows and pages served over plain HTTP have no service workers.
  }
}

const reason = obstacle();
if (reason) fail(reason);
else start();
