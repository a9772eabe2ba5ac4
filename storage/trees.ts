// Folders as a whole.
import { join, resolve, sep } from "node:path";

/** What the smallest file or folder takes up. */
const BLOCK_BYTES = 4096;

/** Whether a path is the folder's own, or lies below it. Links are not followed. */
export function isWithin(path: string, folder: string): boolean {
  return join(resolve(path), sep).startsWith(join(resolve(folder), sep));
}

/** The room that all below a folder takes up. What vanishes meanwhile takes none. */
export function sizeOfFolder(folder: string): number {
  let bytes = 0;
  for (const { name, isDirectory } of Deno.readDirSync(folder)) {
    const path = join(folder, name);
    try {
      bytes += BLOCK_BYTES + (isDirectory ? sizeOfFolder(path) : Deno.lstatSync(path).size);
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  }
  return bytes;
}
