// Checks documents against the JSON Schemas that the site publishes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { ROOT } from "./server.mjs";

export function schemaText(name) {
  return readFileSync(join(ROOT, `public/schemas/${name}.schema.json`), "utf8");
}

/** The schemas leave room for later fields. Closing it shows that they describe every field there is now. */
function closed(key, schema) {
  return schema?.type === "object" && schema.properties ? { ...schema, additionalProperties: false } : schema;
}

/** What is wrong with `document`, as lines such as `.items[0].tier should be integer`. */
export function faults(name, document, { allowNewFields = false } = {}) {
  const validate = new Ajv().compile(JSON.parse(schemaText(name), allowNewFields ? undefined : closed));
  validate(document);
  return (validate.errors ?? []).map((it) => `${it.dataPath} ${it.message} ${it.params.additionalProperty ?? ""}`.trim());
}
