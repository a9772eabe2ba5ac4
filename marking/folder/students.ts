// Whether a hand-in is of a student whom the class has, and whether its work is new.
import { basename, join } from "node:path";
import { BUILT_IN_BOTS } from "../../bots/built_in.ts";
import { hashBytes, hashText } from "../../ecs/hash.ts";
import { stat } from "../../storage/files.ts";
import { walk } from "../../storage/projects.ts";
import type { HandIn } from "../class/hand_ins.ts";
import type { Author } from "../marker.ts";

/** What anybody might call their work, and the built-in bots. */
const NOBODYS_NAME = new RegExp(
  `^((my)?[ _-]?(bot|main|solution|agent|player|game|asteroids|src|hw|lab)[ _-]?\\d*|${
    BUILT_IN_BOTS.join("|")
  })$`,
  "i",
);
const ENDINGS = /(\.(py|[cm]?[jt]s|c|cc|cpp|cxx|java|txt|zip))+$/i;

/** The words of a name, without what a file's name or a sheet may lose or add. */
export function wordsOf(name: string): string[] {
  return name.normalize().toLowerCase().replace(/[^\p{L}\p{M}\p{N}\s_,.-]/gu, "")
    .split(/[\s_,.-]+/).filter(Boolean);
}

/** The student's name, or else that of the file or folder. */
export function ownName({ student, name }: Author): string {
  return (student || basename(name)).replace(ENDINGS, "");
}

/** Moodle numbers groups and participants apart, so there the names must agree too. */
export function hasSameId(a: Author, b: Author): boolean {
  const system = a.origin?.system ?? b.origin?.system;
  return a.id !== "" && a.id === b.id && (b.origin?.system ?? system) === system &&
    (system !== "moodle" || hasSameName(a, b));
}

function hasSameName(a: Author, b: Author): boolean {
  const [first, second] = [a, b].map((author) => wordsOf(ownName(author)).join(" "));
  return first !== "" && first === second;
}

/** Canvas writes Ada King Lovelace as lovelaceadaking. */
function isCanvasNameOf({ student, origin }: Author, other: Author): boolean {
  if (origin?.system !== "canvas") return false;
  const words = wordsOf(ownName(other));
  return words.some((_, i) => [...words.slice(i), ...words.slice(0, i)].join("") === student);
}

/** Of two that were named on the command line, neither is known to be a student's. */
function isKnownByName(a: Author, b: Author): boolean {
  return !(a.id && b.id) && Boolean(a.student || b.student) && !NOBODYS_NAME.test(ownName(a)) &&
    (hasSameName(a, b) || isCanvasNameOf(a, b) || isCanvasNameOf(b, a));
}

/** Pairs each newcomer with the earlier one who is the same student, where that is beyond doubt. */
export function pairUp<New extends Author, Old extends Author>(
  newcomers: readonly New[],
  earlier: readonly Old[],
): Map<New, Old> {
  const pairs = new Map<New, Old>();
  const [left, free] = [new Set(newcomers), new Set(earlier)];
  const pair = (one: New, old: Old): void => {
    pairs.set(one, old);
    left.delete(one);
    free.delete(old);
  };
  for (const one of newcomers) {
    const old = free.values().find(({ name }) => name === one.name);
    if (old) pair(one, old);
  }
  for (const isSame of [hasSameId, isKnownByName]) {
    for (const one of left) {
      const [old, ...others] = [...free].filter((old) => isSame(one, old));
      if (!old || others.length > 0) continue;
      if ([...left].filter((rival) => isSame(rival, old)).length === 1) pair(one, old);
    }
  }
  return pairs;
}

/** A hash of the main file, followed by one of all the files if there are others. */
export function fingerprint({ path, file, folders }: HandIn): string {
  const hashOf = (path: string): string => hashBytes(Deno.readFileSync(path));
  if (!folders) return stat(path)?.isFile ? hashOf(path) : "";
  const all = [...walk(folders.root)].filter(({ info }) => info.isFile)
    .map(({ path }) => [path.join("/"), hashOf(join(folders.root, ...path))]);
  return hashOf(path) + (all.length > 1 ? hashText(JSON.stringify([file, all])) : "");
}
