// Runs the benchmarks and prints them as a Markdown table. docs/performance.md explains each.
import { cpus } from "node:os";

const PARTS = ["start", "engine", "page", "lighthouse"];
const asked = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${PARTS.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| What | Measured | Target |\n|---|---|---|");
for (const part of asked) {
  const { measure } = await import(`./${part}.mjs`);
  await measure((what, measured, target = "") => console.log(`| ${what} | ${measured} | ${target} |`));
}
