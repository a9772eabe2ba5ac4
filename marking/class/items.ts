// The files of a class, whether they lie in a folder or in a zip.
import { join } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { ENVIRONMENT_SIGNS, isClutter, walk } from "../../storage/projects.ts";

/** In one hand-in, folders included and clutter not. */
export const MAX_FILES = 20_000;
const MAX_NAMED = 5;

export interface Item {
  readonly path: readonly string[];
  readonly size: number;
  /** A folder has none. */
  read?(): Promise<Uint8Array>;
  /** A symbolic or hard link is never read, since it may lead to somebody else's file. */
  readonly isLink?: boolean;
  /** Its name is in a zip that does not say in which encoding, and may be garbled. */
  readonly guessed?: boolean;
}

/** What is wrong with one hand-in. It costs nobody else, where any other error stops the run. */
export class Unusable extends InputError {
  /** `advice` tells the student what to do, and `cure` the teacher. */
  constructor(reason: string, readonly advice: string, readonly cure?: string) {
    super(reason);
  }
}

export function isFolder({ read, isLink }: Item): boolean {
  return !read && !isLink;
}

export function nameSome(files: readonly string[]): string {
  const more = files.length - MAX_NAMED;
  return files.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function listFolder(folder: string, only?: string): Item[] {
  const itemAt = (path: string[], { isFile, isSymlink, nlink, size }: Deno.FileInfo): Item =>
    isSymlink || (isFile && (nlink ?? 1) > 1)
      ? { path, size: 0, isLink: true }
      : isFile
      ? { path, size, read: () => Deno.readFile(join(folder, ...path)) }
      : { path, size: 0 };
  const names = only ? [only] : Array.from(Deno.readDirSync(folder), ({ name }) => name);
  return names.flatMap((name) => {
    const info = Deno.lstatSync(join(folder, name));
    const enters = info.isDirectory && !isClutter(name, true);
    const inner = enters ? [...walk(join(folder, name), Deno.lstatSync).take(MAX_FILES + 1)] : [];
    return [itemAt([name], info), ...inner.map(({ path, info }) => itemAt([name, ...path], info))];
  });
}

export function withoutClutter(items: readonly Item[]): Item[] {
  const environments = new Set(items.flatMap(({ path }) => {
    const at = path.findIndex((name) => ENVIRONMENT_SIGNS.includes(name));
    return at < 0 ? [] : path.slice(0, at).join("/");
  }));
  return items.filter(({ path, read }) =>
    !path.some((name, i) =>
      isClutter(name, i < path.length - 1 || !read, environments.has(path.slice(0, i).join("/")))
    )
  );
}
