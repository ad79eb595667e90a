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

addEventListener("lootwright-crash", () => fail("Lootwright hit a fault and has stopped. What you saved is safe."));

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

// The rest waits until the first view is on the screen, so that it does not compete. A hidden tab paints nothing.
await new Promise((painted) => {
  requestAnimationFrame(() => setTimeout(painted, 500));
  setTimeout(painted, 3000);
});
await holdParts(PARTS);

// Without this the page still works, though not offline.
try {
  await navigator.serviceWorker.register("service-worker.js");
} catch {
  // Private windows and pages served over plain HTTP have no service workers.
}
