// Windows cannot replace or remove a file that a program such as Excel has open. That must cost no
// result, so the new file goes beside the old, and the user is told as the command ends.
import { isSharingViolation, stat, writeFile } from "./files.ts";

/** For each path that could not be replaced, the copy that was written in its place. */
const copies = new Map<string, string>();
const unremoved = new Set<string>();

/** Writes `marks.csv`, or else the first of `marks (2).csv`, `marks (3).csv`… that is free. */
export async function writeOrBeside(
  path: string,
  content: string | Uint8Array,
  mayReplace: (path: string) => boolean,
): Promise<void> {
  const earlier = copies.get(path);
  let failure: unknown;
  for (let number = 1;; number++) {
    const target = number === 1 ? path : path.replace(/(\.\w+)?$/, ` (${number})$1`);
    const isOurs = target === path || target === earlier;
    if (isOurs ? !mayReplace(target) : stat(target)) continue;
    try {
      await writeFile(target, content);
    } catch (error) {
      failure ??= error;
      if (stat(target)?.isFile) continue;
      throw failure;
    }
    if (target === path) copies.delete(path);
    else copies.set(path, target);
    if (earlier && earlier !== target && mayReplace(earlier)) await removeUnlessHeld(earlier);
    return;
  }
}

/** Where what was meant for `path` has gone. */
export function writtenAt(path: string): string {
  return copies.get(path) ?? path;
}

async function removeUnlessHeld(path: string): Promise<void> {
  await Deno.remove(path).catch(() => stat(path) && unremoved.add(path));
}

/** Whether another program has the file open, and lets nobody else read it. */
export function isHeldUnreadable(path: string): boolean {
  try {
    Deno.openSync(path).close();
    return false;
  } catch (error) {
    return isSharingViolation(error);
  }
}

export function describeHeldFiles(): string[] {
  const why = "perhaps because it is open in another program";
  return [
    ...Array.from(copies, ([path, copy]) => `${path} was not replaced, ${why}; see ${copy}`),
    ...Array.from(unremoved, (path) => `${path} is out of date, and was not removed, ${why}`),
  ];
}
