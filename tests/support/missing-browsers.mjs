// Prints the Debian package of each browser that the tests cannot find.
import { chromiumPath, firefoxPath } from "./browsers.mjs";

for (const [name, find] of Object.entries({ chromium: chromiumPath, "firefox-esr": firefoxPath })) {
  try {
    find();
  } catch {
    console.log(name);
  }
}
