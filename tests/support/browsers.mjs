// Finds and starts the browsers that are installed on this machine.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function find(setting, names, applications) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[setting] ?? [...onPath, ...applications].find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${setting} to its program.`);
  return found;
}

export function chromiumPath() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return find("CHROMIUM", names, ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"]);
}

export function firefoxPath() {
  return find("FIREFOX", ["firefox-esr", "firefox"], ["/Applications/Firefox.app/Contents/MacOS/firefox"]);
}

export function launchChromium() {
  return chromium.launch({ executablePath: chromiumPath() });
}

/** Resolves to a Puppeteer browser: Playwright drives only its own build of Firefox. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath: firefoxPath(), timeout: 120_000 });
}
