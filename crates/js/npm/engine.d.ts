// The two modules that scripts/pack-npm.mjs makes from the wasm.

declare module "engine:glue" {
  export default function init(from: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function call(name: string, json: string, entropy: bigint): string;
}

declare module "engine:gzipped-base64" {
  const wasm: string;
  export default wasm;
}
