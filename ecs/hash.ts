/** Scrambles 32 bits so that each input bit affects every output bit (MurmurHash3's finalizer). */
export function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A 32-bit seed for one purpose, drawn from a seed of up to 53 bits and unrelated to it. */
export function deriveSeed(seed: number, purpose: number): number {
  const high = mix(Math.floor(seed / 0x1_0000_0000) ^ mix(purpose + 0x9e3779b9));
  // One `mix` can be inverted, which would give the seed away. A sum of two cannot.
  return (mix(mix(seed | 0) ^ high) + mix((seed | 0) + high)) >>> 0;
}

/** 64 bits as 16 hex digits. It tells states apart; it is no defence against forgery. */
export function hashBytes(bytes: Uint8Array): string {
  let low = 0x811c9dc5 | 0;
  let high = bytes.length;
  for (let i = 0; i < bytes.length; i++) {
    low = Math.imul(low ^ bytes[i], 0x01000193);
    high = Math.imul(high ^ bytes[i], 0x5bd1e995) ^ (high >>> 15);
  }
  return [high, low].map((word) => (mix(word) >>> 0).toString(16).padStart(8, "0")).join("");
}

export function hashText(text: string): string {
  return hashBytes(new TextEncoder().encode(text));
}
