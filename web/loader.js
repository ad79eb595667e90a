// Starts the wasm, and says so if it cannot start or has stopped.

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
  /** @type {{ default: () => Promise<unknown> }} */
  const app = await import(new URL("lootwright-page.js", import.meta.url).href);
  await app.default();
} catch (error) {
  console.error(error);
  fail("Lootwright could not start. Check your connection, and that this browser allows WebAssembly. What you saved is safe.");
}

// Only now, so that the first visit's downloads do not compete. Without it the page still works, though not offline.
try {
  await navigator.serviceWorker.register("service-worker.js");
} catch {
  // Private windows and pages served over plain HTTP have no service workers.
}

export {};
