// Gives the page seeded random bits, so that a test sees the same items on every run.
import { createHash } from "node:crypto";

/** Another value gives every test other items. A test must pass whatever it is. */
const LUCK = process.env.LOOTWRIGHT_LUCK ?? "0";

const profiles = new WeakMap();

/** Runs in the page. A cookie counts the profile's loads, so that a reload or another tab draws other bits. */
function seedEntropy(key) {
  if (!location.protocol.startsWith("http")) return;
  const load = Number(/\bloads=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
  document.cookie = `loads=${load}; path=/; samesite=strict`;
  let state = BigInt(key) + (BigInt(load) << 48n);
  const nextByte = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 56n);
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(nextByte));
    return array;
  };
}

/** The init script and its argument for the next profile that the test `t` opens. */
export function luck(t) {
  profiles.set(t, (profiles.get(t) ?? 0) + 1);
  const key = createHash("sha256").update(JSON.stringify([LUCK, t.name, profiles.get(t)])).digest("hex");
  return [seedEntropy, `0x${key.slice(0, 16)}`];
}
