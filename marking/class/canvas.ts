// Reads the names that Canvas gives to files.
import { Unusable } from "./items.ts";
import type { Programs } from "./references.ts";
import type { HandInFolder } from "./unpacking.ts";
import { ZIP_FILE } from "./zips.ts";

/** NAME_LATE_ID_FILEID_OWN. Anonymous marking has no name, and anon_ in front of the id. */
const NAME =
  /^((?:(.*?)_)??(?:LATE_|late_)?([1-9]\d*|anon_[A-Za-z\d]{5}))_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/s;
/** The same, where the name is a number or ends in one, as a group's may. */
const GROUP_NAME = /^(((?:.+?_)??\d+)_(?:LATE_|late_)?([1-9]\d*))_([1-9]\d*)_(.+)$/s;
/** A file that is handed in again gets a number, or in the end a UUID, in front of its endings. */
const NUMBERED = /^([^/]+?)-(\d+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})((?:\.\w+)*)$/;

/** These start a student's own name for a file, as in lab_3_20271234_ada.py, and are nobody's. */
const TASK = /^(lab|hw|homework|assignment|project|ex|exercise|task|week|pset|bot)$/i;
/** A course's code, or any short number before a student's long one, as in cs_101_20271234_ada.py. */
const COURSE = /^([a-z]{2,4}_\d{3,4}_\d+|[^\d_]+_\d{1,4}_\d{8,})_/i;
/** File ids that differ by less than this share are taken for those of one site and term. */
const NEAR_FILE_IDS = 0.1;

export interface CanvasName {
  readonly name: string;
  readonly prefix: string;
  readonly student: string;
  readonly id: string;
  readonly attachment?: string;
  readonly own: string;
}

/** A student whom the class has from an earlier run. */
interface Known {
  readonly student: string;
  readonly id: string;
  readonly origin?: { readonly attachment?: string };
}

function parse(pattern: RegExp, name: string): CanvasName | undefined {
  const [, prefix, student = "", id, attachment, file, page] = pattern.exec(name) ?? [];
  return prefix ? { name, prefix, student, id, attachment, own: file ?? page } : undefined;
}

/** Whether Canvas could have given this name, though it may be a student's own. */
export function mayBeFromCanvas(name: string): boolean {
  return COURSE.test(name) || readCanvasNames([name]).length > 0;
}

/** Those of the names that are taken for Canvas's. `earlier` is the class that they join. */
export function readCanvasNames(
  names: readonly string[],
  earlier: readonly Known[] = [],
): CanvasName[] {
  // Short numbers alone, as in bot_2_1_final.py, are somebody's own name for a file.
  const read = likeliestReadings(names, earlier).filter(({ student, attachment }) =>
    !TASK.test(student) && !/^..?$/.test(attachment ?? "")
  );
  const files = Map.groupBy(read, ({ name, attachment }) => attachment ?? name);
  const users = Map.groupBy(read, ({ id }) => id);
  // In an export, a user's id goes with one name, and a file's id with one file or its unpacked zip.
  const sound = read.filter(({ name, student, id, attachment, own }) =>
    users.get(id)?.every((other) => other.student === student) &&
    files.get(attachment ?? name)?.every((other) =>
      other.own.replace(ZIP_FILE, "") === own.replace(ZIP_FILE, "")
    )
  );
  return isDoubtful(sound, earlier) ? sound.filter(({ name }) => !COURSE.test(name)) : sound;
}

/** They are of one student, and no other name in the class shows that it is an export. */
export function isDoubtful(names: readonly CanvasName[], earlier: readonly Known[]): boolean {
  return new Set(names.map(({ student, id }) => student || id)).size === 1 &&
    !names.some((name) => fitsClass(name, earlier));
}

/** It has an earlier student's name and id, or a new id and a file id near those of the class. */
export function fitsClass(name: CanvasName, earlier: readonly Known[]): boolean {
  const owner = earlier.find(({ id }) => id === name.id);
  if (owner) return owner.student === name.student.normalize();
  return earlier.some(({ origin }) =>
    Math.abs(Number(name.attachment) / Number(origin?.attachment) - 1) < NEAR_FILE_IDS
  );
}

/**
 * In team_2_3108_8803_bot.py, either 2 ends a group's name or 8803 starts the file's. Canvas numbers
 * files in turn, so the right reading has a file id near those of the names that leave no doubt.
 * Without any, a group's number is short, and a file's id is greater than its owner's.
 */
function likeliestReadings(names: readonly string[], earlier: readonly Known[]): CanvasName[] {
  const readings = names.flatMap((name) => {
    const user = parse(NAME, name);
    return user ? { user, group: parse(GROUP_NAME, name) } : [];
  });
  const known = [
    ...readings.map(({ user, group }) => group ? undefined : user.attachment),
    ...earlier.map(({ origin }) => origin?.attachment),
  ].filter(Boolean).map(Number);
  const gap = ({ attachment }: CanvasName): number =>
    known.reduce(
      (least, id) => Math.min(least, Math.abs(Math.log(id / Number(attachment)))),
      Infinity,
    );
  const files = Map.groupBy(readings, ({ user }) => user.attachment);
  return readings.map(({ user, group }) => {
    if (!group) return user;
    const isShared = files.get(user.attachment)?.some((other) =>
      other.group?.attachment !== group.attachment
    );
    const isLikelier = known.length > 0
      ? gap(group) < gap(user)
      : user.id.length <= 3 && Number(group.attachment) > Number(user.attachment);
    return !user.student || isShared || isLikelier ? group : user;
  });
}

/**
 * The number in phase-1.js may be Canvas's or the student's. A file keeps it if the student's code
 * names it so, and loses it otherwise. Data gets both names, since code may put a name together.
 */
export async function restoreNames(
  folder: HandInFolder,
  programs: Programs,
): Promise<void> {
  const code = [...programs.values()].join("\n");
  const ownName = (file: string): string => {
    const [, stem, number, endings] = NUMBERED.exec(file) ?? [];
    if (!stem) return file;
    // The code may fill the number in, as in f"level-{n}.json".
    const isOwn = [number, ..."{$%\"'"].some((next) => code.includes(`${stem}-${next}`));
    return isOwn ? file : stem + endings;
  };
  for (const [name, versions] of Map.groupBy(folder.files, ownName)) {
    const isProgram = programs.has(versions[0]);
    if (versions.some((file) => !folder.areSame(file, versions[0]))) {
      if (!isProgram && !code.includes(name)) continue;
      throw new Unusable(
        `it holds several versions of ${name}`,
        "Hand in only the last version.",
        `remove all but one of ${versions.join(", ")}`,
      );
    }
    if (!versions.includes(name)) await folder.copy(versions[0], name);
    if (!isProgram && !ZIP_FILE.test(name)) continue;
    for (const file of versions) if (file !== name) folder.remove(file);
  }
}
