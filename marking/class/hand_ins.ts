// A class's work, as a folder or as the zip that Moodle, Canvas or Blackboard exports.
import { basename, join } from "node:path";
import { InputError } from "../../engine/errors.ts";
import type { HandInFolders } from "../../headless/bots/spec.ts";
import { describeIoError, stat } from "../../storage/files.ts";
import { isClutter } from "../../storage/projects.ts";
import { byStudent, type Submission } from "./exports.ts";
import { type Item, listFolder, Unusable } from "./items.ts";
import {
  type Assignment,
  chooseMain,
  isProgram,
  nameSome,
  type Programs,
  readPrograms,
  workingFolder,
} from "./main_file.ts";
import { HandInFolder } from "./unpacking.ts";
import { BadZip, nameDecoder, openZip, ZIP_FILE } from "./zips.ts";

/** With those that are skipped. */
const MAX_SUBMISSIONS = 2000;
const MAX_ZIP_DEPTH = 2;
const UNKNOWN_ENCODING = "its zip does not say how its names are encoded, so they may be " +
  "garbled; --zip-encoding names it, as in shift_jis or ibm866";

/** Whose work something is. Either may be empty, where the export does not say. */
export interface Student {
  readonly student: string;
  readonly id: string;
}

export interface HandIn extends Student {
  /** The class's path, and then the student's file or folder. */
  readonly name: string;
  /** The main program, as the student would name it. */
  readonly file: string;
  /** Where that lies. */
  readonly path: string;
  /** A program that was named by itself has none, and runs where it is. */
  readonly folders?: HandInFolders;
  /** Any choice that was made for it. */
  readonly note?: string;
}

export interface Skipped extends Student {
  readonly name: string;
  readonly reason: string;
  /** What its student can do. There is none for what is nobody's work. */
  readonly advice?: string;
}

export interface Class {
  readonly handIns: HandIn[];
  /** Everything else at the top of the folder or the zip. */
  readonly skipped: Skipped[];
}

export interface ClassOptions {
  readonly zipEncoding?: string;
}

export function isClass(path: string): boolean {
  const found = stat(path);
  return found !== undefined && (found.isDirectory || ZIP_FILE.test(path));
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
  { zipEncoding }: ClassOptions = {},
): Promise<Class> {
  const decoder = zipEncoding === undefined ? undefined : nameDecoder(zipEncoding);
  const found: Class = { handIns: [], skipped: [] };
  const passOver = (name: string, reason: string): unknown =>
    found.skipped.push({ name, reason, student: "", id: "" });
  let zip;
  try {
    if (!stat(path)?.isDirectory) zip = await openZip(path, decoder);
    for (const stray of zip?.strays ?? []) passOver(`${path}/${stray}`, "its path leaves the zip");
    const submissions = await byStudent(
      zip ? unwrap(zip.items) : listFolder(path),
      (file) => isProgram(file, assignment) || ZIP_FILE.test(file),
    );
    if (submissions.length > MAX_SUBMISSIONS) {
      throw new InputError(`it holds more than the limit of ${MAX_SUBMISSIONS} hand-ins`);
    }
    for (const submission of submissions) {
      const { label, student, id } = submission;
      const who = { name: join(path, label.normalize()), student: student.normalize(), id };
      if (isSystemName(label)) {
        passOver(who.name, "it is a hidden or system file");
        continue;
      }
      const folder = new HandInFolder(Deno.realPathSync(Deno.makeTempDirSync({ dir: scratch })));
      try {
        found.handIns.push({ ...who, ...await prepare(submission, folder, assignment, decoder) });
      } catch (error) {
        if (!(error instanceof Unusable) || error instanceof BadZip) throw error;
        const reason = [error.message, submission.note, ...doubtsAbout(folder)].filter(Boolean)
          .join("; ");
        found.skipped.push({ ...who, reason, advice: error.advice });
      }
    }
  } catch (cause) {
    const { path: file } = /'(?<path>.+?)'/.exec(String(cause))?.groups ?? {};
    const where = file && cause instanceof Error && "code" in cause ? ` (${file})` : "";
    throw new InputError(`${path}: ${describeIoError(cause)}${where}`, { cause });
  } finally {
    zip?.close();
  }
  return found;
}

function doubtsAbout({ guessed, strays }: HandInFolder): string[] {
  return [
    ...guessed ? [UNKNOWN_ENCODING] : [],
    ...strays.length > 0 ? [`paths that leave its zip are left out: ${nameSome(strays)}`] : [],
  ];
}

function isSystemName(name: string): boolean {
  return isClutter(name, true) || isClutter(name, false) || name === "__init__.py";
}

/** Zipping a class's folder puts that folder inside the zip. */
function unwrap(items: readonly Item[]): readonly Item[] {
  const kept = items.filter(({ path }) => !isSystemName(path[0]));
  const only = kept.at(0)?.path[0] ?? "";
  const wraps = !only.includes("_assignsubmission_") &&
    kept.every(({ path, read }) => path[0] === only && (path.length > 1 || !read));
  if (!wraps) return items;
  return kept.map((item) => ({ ...item, path: item.path.slice(1) })).filter(({ path }) => path[0]);
}

async function prepare(
  { items, renumbered, note }: Submission,
  folder: HandInFolder,
  assignment: Assignment,
  decoder?: TextDecoder,
): Promise<Pick<HandIn, "file" | "path" | "folders" | "note">> {
  const { root, files } = folder;
  await folder.add(renumbered ? withoutNumbers(items, assignment) : items);
  const programs = await findPrograms(folder, assignment, decoder);
  if (programs.size === 0) throw holdsNoProgram(files, assignment);
  const { main, rivals } = chooseMain(programs, assignment);
  const packed = files.filter((file) => ZIP_FILE.test(file) && !folder.unzipped.has(file));
  const notes = [
    note,
    packed.length > 0 && `taken for data, and not unpacked: ${nameSome(packed)}`,
    rivals.length > 0 && `${main} is taken as its main program, not ${nameSome(rivals)}`,
    ...doubtsAbout(folder),
  ];
  return {
    file: main,
    path: join(root, main),
    folders: { root, working: join(root, workingFolder(main, programs, files)) },
    note: notes.filter(Boolean).join("; ") || undefined,
  };
}

/** A zip beside a main program is its data, such as a trained model, and stays packed. */
async function findPrograms(
  folder: HandInFolder,
  assignment: Assignment,
  decoder?: TextDecoder,
): Promise<Programs> {
  const { root, files } = folder;
  for (let depth = 0, from = 0;; depth++) {
    const programs = readPrograms(root, files, assignment);
    const zips = files.slice(from).filter((file) => ZIP_FILE.test(file));
    const hasMain = programs.values().some((text) => assignment.main.test(text));
    if (hasMain || zips.length === 0 || depth === MAX_ZIP_DEPTH) return programs;
    from = files.length;
    for (const zip of zips) await folder.unzip(zip, decoder);
  }
}

/**
 * Takes Canvas's number off a file that was handed in again. The student may have chosen that
 * number, as in level-2.json, so data gets both names.
 */
function withoutNumbers(items: readonly Item[], assignment: Assignment): Item[] {
  const plain = ({ path }: Item): string => path.join("/").replace(/^([^/]+)-\d+(\.\w+)$/, "$1$2");
  return [...Map.groupBy(items, plain)].flatMap(([name, alike]) => {
    const isCode = isProgram(name, assignment);
    if (alike.length > 1 && isCode) {
      throw new Unusable(`it holds two versions of ${name}`, "Hand in only the last version.");
    }
    if (alike.length > 1 || name === alike[0].path.join("/")) return alike;
    return [{ ...alike[0], path: [name] }, ...isCode || ZIP_FILE.test(name) ? [] : alike];
  });
}

function holdsNoProgram(files: readonly string[], { endings }: Assignment): Unusable {
  const list = endings.join(", ");
  const disguised = files.find((file) => endings.some((ending) => file.endsWith(`${ending}.txt`)));
  const advice = disguised
    ? `Your editor has added .txt to ${disguised}. Take that off its name.`
    : files.some((file) => /\.(rar|7z|tar|t?gz)$/i.test(file))
    ? "Pack your files as a .zip, which is the only kind of archive that is opened."
    : `Hand in the source of your program, in a file whose name ends in one of ${list}.`;
  const reason = files.length === 1
    ? `the name of ${files[0]} ends in none of ${list}`
    : `it holds ${nameSome(files) || "nothing"}, and no file that ends in ${list}`;
  return new Unusable(reason, advice);
}
