// The lab's part of the browser's storage. What the browser refuses lasts until the page is closed.
import { messageOf } from "../../engine/errors.ts";
import { load, PREFIX, store } from "../storage.ts";

const unstored = new Map<string, string>();

/** Why something is not stored, for as long as that is so. */
export let refusal: string | undefined;

/** Names leave out the arcade's prefix. */
export function read(name: string): string | undefined {
  return unstored.get(name) ?? load(`${PREFIX}/${name}`);
}

export function write(name: string, text: string): void {
  unstored.set(name, text);
  storeAll();
}

/** Each change tries again whatever has been refused, since there may now be room. */
function storeAll(): void {
  refusal = undefined;
  for (const [name, text] of unstored) {
    try {
      store(`${PREFIX}/${name}`, text);
      unstored.delete(name);
    } catch (error) {
      refusal = messageOf(error);
    }
  }
}

export function remove(name: string): void {
  unstored.delete(name);
  if (load(`${PREFIX}/${name}`) !== undefined) localStorage.removeItem(`${PREFIX}/${name}`);
  storeAll();
}

export function namesStarting(start: string): string[] {
  const names = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`${PREFIX}/`)) names.add(key.slice(PREFIX.length + 1));
    }
  } catch {
    // A browser that refuses storage has none.
  }
  return [...names].filter((name) => name.startsWith(start)).sort();
}
