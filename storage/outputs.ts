// Every file that a command writes at a path of the user's choosing goes through here.
import { decodeText } from "../encoding/json.ts";
import { InputError } from "../engine/errors.ts";
import { startsLog } from "./episode_lines.ts";
import { stat } from "./files.ts";
import { isHeldUnreadable, writeOrBeside } from "./held_files.ts";

/** How much of a file is read to tell its kind. */
export const HEAD_BYTES = 16 * 1024;

/** What each kind of output is called, and how its first bytes show it. */
const KINDS = {
  replay: ["a replay", /^\s*\{[^]*"format":\s*"gambit-arcade-replay"/],
  log: ["an episode log", { test: startsLog }],
  site: ["the arcade's page", /<title>Gambit Arcade[<:]/],
  gif: ["a GIF", /^GIF8[79]a/],
  svg: ["an SVG picture", /^\s*(<\?xml[^>]*>\s*)?<svg\b/],
  cast: ["an asciicast", /^\{"version": ?2, ?"width":/],
  typed: ["a game's input", /^\d+\n\d+\n\d+\n/],
  printed: ["a game's output", /@ *\n-{72}\n/],
} as const;

export type OutputKind = keyof typeof KINDS;

/** Refuses a path that holds anything but this kind of output. Call it before long work too. */
export function checkOutput(path: string, kind: OutputKind): void {
  if (!mayReplace(path, kind) && !isHeldUnreadable(path)) throw otherKindError(path, kind);
}

export function otherKindError(path: string, kind: OutputKind): InputError {
  return new InputError(`${path} exists and is not ${KINDS[kind][0]}, so it is left as it is`);
}

/** False for a pipe, since reading it would consume its data. */
export function holds(path: string, kind: OutputKind): boolean {
  return Boolean(stat(path)?.isFile) && KINDS[kind][1].test(readHead(path));
}

/**
 * Writes a whole file. It replaces only an empty file or one of the same kind, and goes beside one
 * that is held open.
 */
export async function writeOutput(
  path: string,
  kind: OutputKind,
  content: string | Uint8Array,
): Promise<void> {
  checkOutput(path, kind);
  await writeOrBeside(path, content, (target) => mayReplace(target, kind));
}

function mayReplace(path: string, kind: OutputKind): boolean {
  const existing = stat(path);
  return !existing?.isFile || existing.size === 0 || holds(path, kind);
}

/** A file that cannot be read has an empty head, and so is of no kind. */
function readHead(path: string): string {
  let file: Deno.FsFile | undefined;
  try {
    file = Deno.openSync(path);
    const head = new Uint8Array(HEAD_BYTES);
    return decodeText(head.subarray(0, file.readSync(head) ?? 0));
  } catch {
    return "";
  } finally {
    file?.close();
  }
}
