// A class's work, as a folder or as the zip that Moodle, Canvas or Blackboard exports.
import { basename, dirname, join } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { describeIoError, stat } from "../../storage/files.ts";
import { isClutter } from "../../storage/projects.ts";
import { fitsClass, mayBeFromCanvas, readCanvasNames } from "./canvas.ts";
import { byStudent, MOODLE, type Student } from "./exports.ts";
import { isFolder, type Item, listFolder, nameSome, Unusable } from "./items.ts";
import { findLooseParts } from "./loose_files.ts";
import { type Assignment, isProgram } from "./main_file.ts";
import { doubtsAbout, prepare, type Prepared } from "./preparing.ts";
import { HandInFolder } from "./unpacking.ts";
import { BadZip, nameDecoder, openZip, ZIP_FILE } from "./zips.ts";

/** Those that are skipped count too. */
const MAX_SUBMISSIONS = 2000;

export type { Origin, Student } from "./exports.ts";

export interface HandIn extends Student, Prepared {
  /** The class's path, and then the student's file or folder. */
  readonly name: string;
}

export interface Skipped extends Student {
  readonly name: string;
  /** For the teacher, with the cure. */
  readonly reason: string;
  /** The reason as its student is told it. */
  readonly cause?: string;
  /** What its student can do. There is none for what is nobody's work. */
  readonly advice?: string;
}

export interface Class<Work = HandIn> {
  readonly handIns: Work[];
  /** Everything else at the top of the folder or the zip. */
  readonly skipped: Skipped[];
}

export interface ClassOptions {
  readonly zipEncoding?: string;
  /** No name is read as a system's, so each file or folder is one hand-in. */
  readonly plainNames?: boolean;
  /** The folder for the marks and the feedback. */
  readonly out?: string;
  /** The students who are in that folder already. */
  readonly earlier?: readonly Student[];
}

export function isClass(path: string, options: ClassOptions): boolean {
  return stat(path) !== undefined && (isContainer(path) || isFromExport(path, options));
}

function isContainer(path: string): boolean {
  return stat(path)?.isDirectory || ZIP_FILE.test(path);
}

/** One student's work that was taken out of an export, to join a class's marks, is a class of one. */
function isFromExport(path: string, { out, plainNames, earlier = [] }: ClassOptions): boolean {
  if (out === undefined || plainNames) return false;
  const name = basename(path);
  if (MOODLE.test(name)) return true;
  if (!isContainer(path)) return mayBeFromCanvas(name);
  // A whole class may be called cs_101_2027_fall.
  return readCanvasNames([name], earlier).some((one) => fitsClass(one, earlier));
}

/** Without its student's other files, a program might fail, or a helper be marked in its place. */
function requireAlone(folder: string, name: string, earlier: readonly Student[]): void {
  const [, moodle, , , own] = MOODLE.exec(name) ?? [];
  const prefix = own ? `${moodle}file` : readCanvasNames([name], earlier).at(0)?.prefix;
  if (!prefix) return;
  const others = [...Deno.readDirSync(folder)]
    .filter((other) => other.isFile && other.name !== name && other.name.startsWith(`${prefix}_`));
  if (others.length === 0) return;
  throw new InputError(
    `the same student's ${nameSome(others.map(({ name }) => name))} may belong with it; ` +
      "put the files to mark in a folder of their own, and give that",
  );
}

/** A program that is not part of a class. */
export function standalone(name: string, path: string): HandIn {
  return { name, path, student: "", id: "", file: name.startsWith("exec:") ? "" : basename(path) };
}

/**
 * Copies each student's work into a folder of its own within `scratch`, which the caller removes
 * once the programs have run. A fault of the class's zip or of this machine is thrown.
 */
export async function readClass(
  path: string,
  assignment: Assignment,
  scratch: string,
  options: ClassOptions = {},
): Promise<Class> {
  const { zipEncoding, plainNames, earlier = [] } = options;
  const only = isFromExport(path, options) ? basename(path) : undefined;
  const top = only ? dirname(path) : path;
  const decoder = zipEncoding === undefined ? undefined : nameDecoder(zipEncoding);
  const found: Class = { handIns: [], skipped: [] };
  const passOver = (name: string, reason: string): unknown =>
    found.skipped.push({ name, reason, student: "", id: "" });
  let zip;
  try {
    if (only) requireAlone(top, only, earlier);
    if (!stat(top)?.isDirectory) zip = await openZip(path, decoder);
    for (const stray of zip?.strays ?? []) passOver(`${path}/${stray}`, "its path leaves the zip");
    const submissions = await byStudent(
      zip ? unwrap(zip.items) : listFolder(top, only),
      (file) => isProgram(file, assignment) || ZIP_FILE.test(file),
      plainNames,
      earlier,
    );
    if (submissions.length > MAX_SUBMISSIONS) {
      throw new InputError(`it holds more than the limit of ${MAX_SUBMISSIONS} hand-ins`);
    }
    for (const submission of submissions) {
      const { label, student, id, origin } = submission;
      const who = { name: join(top, label.normalize()), student: student.normalize(), id, origin };
      if (isSystemName(label)) {
        passOver(who.name, "it is a hidden or system file");
        continue;
      }
      const folder = new HandInFolder(Deno.realPathSync(Deno.makeTempDirSync({ dir: scratch })));
      try {
        found.handIns.push({ ...who, ...await prepare(submission, folder, assignment, decoder) });
      } catch (error) {
        if (!(error instanceof Unusable) || error instanceof BadZip) throw error;
        found.skipped.push(skippedFor(who, error, [submission.note, ...doubtsAbout(folder)]));
      }
    }
  } catch (cause) {
    const { path: file } = /'(?<path>.+?)'/.exec(String(cause))?.groups ?? {};
    const where = file && cause instanceof Error && "code" in cause ? ` (${file})` : "";
    throw new InputError(`${path}: ${describeIoError(cause)}${where}`, { cause });
  } finally {
    zip?.close();
  }
  const parts = findLooseParts([...found.handIns, ...found.skipped], assignment);
  for (const one of found.handIns) {
    const why = parts.get(one);
    if (why) found.skipped.push(skippedFor(one, why));
  }
  return { ...found, handIns: found.handIns.filter((one) => !parts.has(one)) };
}

export function skippedFor(
  { name, student, id, origin }: Student & { readonly name: string },
  { message: cause, cure, advice }: { message: string; cure?: string; advice?: string },
  notes: readonly (string | undefined)[] = [],
): Skipped {
  const reason = [cause, cure, ...notes].filter(Boolean).join("; ");
  return { name, student, id, origin, reason, cause, advice };
}

function isSystemName(name: string): boolean {
  return isClutter(name, true) || isClutter(name, false) || name === "__init__.py";
}

/** Zipping a class's folder puts that folder inside the zip. */
function unwrap(items: readonly Item[]): readonly Item[] {
  const kept = items.filter(({ path }) => !isSystemName(path[0]));
  const only = kept.at(0)?.path[0] ?? "";
  const wraps = !only.includes("_assignsubmission_") &&
    kept.every((item) => item.path[0] === only && (item.path.length > 1 || isFolder(item)));
  if (!wraps) return items;
  return kept.map((item) => ({ ...item, path: item.path.slice(1) })).filter(({ path }) => path[0]);
}
