// Starts the wasm, and says so if it cannot start or has stopped.

import { fetchStart, holdParts } from "./unpack.js";

// scripts/finish-page fills this in. A debug build has one plain wasm, and no parts.
const PARTS = "@PARTS@".split(" ").filter(Boolean);

/**
 * Shows a message with a Reload button at the top of the page.
 * @param {string} text
 */
function fail(text) {
  if (document.getElementById("failure")) return;
  const message = Object.assign(document.createElement("p"), { textContent: text });
  message.setAttribute("role", "alert");
  const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
  reload.addEventListener("click", () => location.reload());
  const banner = Object.assign(document.createElement("div"), { id: "failure", className: "banner danger" });
  banner.append(message, reload);
  document.getElementById("progress")?.remove();
  (document.querySelector("main") ?? document.body).prepend(banner);
  banner.scrollIntoView({ block: "center" });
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

addEventListener("lootwright-crash", () => fail("Lootwright hit a fault and has stopped. What you saved is safe."));

// The wasm returns at once, and takes its time to put the app in the place of the welcome text.
const mounted = new Promise((resume) => addEventListener("lootwright-mounted", resume));

// On a slow line the wasm would hold up the style sheet, and with it the welcome text.
await painted(200);

try {
  /** @type {[{ default: (options?: { module_or_path: Response }) => Promise<unknown> }, Response | undefined]} */
  const [app, wasm] = await Promise.all([
    import(new URL("lootwright-page.js", import.meta.url).href),
    PARTS.length > 0 ? fetchStart() : undefined,
  ]);
  await app.default(wasm && { module_or_path: wasm });
} catch (error) {
  console.error(error);
  fail("Lootwright could not start. Check your connection, and that this browser allows WebAssembly. What you saved is safe.");
}

// The rest waits until the first view is on the screen, so that it does not compete.
await mounted;
await painted(2500);
await new Promise((resume) => setTimeout(resume, 500));
await holdParts(PARTS);

// Without this the page still works, though not offline.
try {
  await navigator.serviceWorker.register("service-worker.js");
} catch {
  // Private windows and pages served over plain HTTP have no service workers.
}
