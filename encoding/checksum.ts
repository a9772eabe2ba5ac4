// Saved states carry a checksum, since one changed byte can make a state that no game can reach, in
// which a system might never return. It finds accidents, and is no defence against forgery.
import { InputError } from "../engine/errors.ts";

/** Any change within one word shows. It is a sum, since that is much quicker than a chained hash. */
export function checksum(words: Int32Array): number {
  let sum = 0;
  for (let i = 0, odd = 0x85ebca6b | 0; i < words.length; i++) {
    const word = words[i];
    odd = (odd + 0x3c6ef372) | 0;
    sum = (sum + Math.imul(word ^ (word >>> 15), odd)) | 0;
  }
  return sum;
}

/** Throws unless `words` have this checksum. `what` names them, as in "the snapshot". */
export function checkIntact(what: string, words: Int32Array, expected: number): void {
  if (checksum(words) !== expected) throw new InputError(`${what} is damaged`);
}

/** Puts a checksum before a text that holds a state. */
export function seal(text: string): string {
  return `${checksum(wordsOf(text))}:${text}`;
}

/** The text that `seal` was given. */
export function unseal(what: string, sealed: string): string {
  const colon = sealed.indexOf(":");
  const text = sealed.slice(colon + 1);
  checkIntact(what, wordsOf(text), colon > 0 ? Number(sealed.slice(0, colon)) : NaN);
  return text;
}

/** One is added to each, since a zero would add nothing to the sum. */
function wordsOf(text: string): Int32Array {
  const words = new Int32Array(text.length);
  for (let i = 0; i < text.length; i++) words[i] = text.charCodeAt(i) + 1;
  return words;
}
