import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", "**/target/"] },
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
  // Tests run in Node and hand functions to the browser.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
