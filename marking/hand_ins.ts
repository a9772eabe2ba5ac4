// A class's work, as a folder or as the zip that Moodle or Canvas exports.
import { basename, join, relative } from "node:path";
import { InputError } from "../engine/errors.ts";
import { describeIoError, readFile, stat } from "../storage/files.ts";
import { type Skipped, unzip, ZIP_FILE } from "./zips.ts";

const MAX_CLASS_MIB = 512;
const MAX_HAND_IN_MIB = 64;
const MAX_PROGRAM_BYTES = 1024 * 1024;
const MAX_PROGRAM_DEPTH = 4;

/** What editors, interpreters and file managers leave behind. */
const CLUTTER = /^(\..*|__\w+__(\.py)?|__MACOSX|node_modules|venv|Thumbs\.db|desktop\.ini)$/s;
/** Canvas, and Moodle without folders, put the student in front of each file's own name. */
const EXPORTED_FILE =
  /^(?:(.+_\d+_assignsubmission_file)_|([^_]+(?:_LATE|_late)?_\d{3,})_\d{3,}_)(.+)$/s;

/** What was to be handed in. */
export interface Assignment {
  /** The endings of its programs' files, such as ".py". */
  readonly endings: readonly string[];
  /** Matches the text of a main program, and not that of a helper. */
  readonly main: RegExp;
}

export interface HandIn {
  /** The class's path, and then the student's file or folder. */
  readonly name: string;
  /** The main program. Its helpers are beside it. */
  readonly path: string;
}

export interface Class {
  readonly handIns: HandIn[];
  /** Everything else at the top of the folder or the zip. */
  readonly skipped: Skipped[];
}

export function isClass(path: string): boolean {
  const found = stat(path);
  return found !== undefined && (found.isDirectory || ZIP_FILE.test(path));
}

/**
 * Each file, folder or zip in a class is one hand-in. What must be unpacked or renamed goes into
 * `scratch`, a folder that the caller removes once the programs have run.
 */
export function readClass(path: string, assignment: Assignment, scratch: string): Class {
  const found: Class = { handIns: [], skipped: [] };
  const nameOf = (entry: string): string => join(path, entry.normalize());

  function unpack(zip: string, name: string, maxMiB: number): string {
    const into = Deno.makeTempDirSync({ dir: scratch });
    for (const lost of unzip(zip, into, maxMiB)) {
      found.skipped.push({ ...lost, name: `${name}/${lost.name}` });
    }
    return into;
  }

  function findProgram(place: string, name: string): string {
    if (CLUTTER.test(basename(place))) throw new Error("it is a hidden or system file");
    const files = filesAt(place, MAX_PROGRAM_DEPTH);
    const isProgram = (file: string): boolean =>
      assignment.endings.some((ending) => file.toLowerCase().endsWith(ending));
    const all = files.some(isProgram)
      ? files
      : files.flatMap((file) =>
        ZIP_FILE.test(file) ? filesAt(unpack(file, name, MAX_HAND_IN_MIB), MAX_PROGRAM_DEPTH) : file
      );
    if (all.some(isProgram)) return chooseMain(all.filter(isProgram), assignment.main);
    const endings = assignment.endings.join(", ");
    if (all[0] === place) throw new Error(`its name ends in none of ${endings}`);
    const held = all.slice(0, 3).map((file) => basename(file)).join(", ") || "nothing";
    throw new Error(`it holds ${held}, and no file that ends in ${endings}`);
  }

  let folder: string;
  try {
    folder = stat(path)?.isDirectory ? path : unwrap(unpack(path, path, MAX_CLASS_MIB));
  } catch (cause) {
    throw new InputError(`${path}: ${describeIoError(cause)}`);
  }
  for (const [student, entries] of Map.groupBy(entriesOf(folder), studentOf)) {
    const name = nameOf(entries.length > 1 ? student : entries[0]);
    try {
      const place = entries.length > 1
        ? gather(folder, entries, scratch)
        : join(folder, entries[0]);
      found.handIns.push({ name, path: findProgram(place, name) });
    } catch (cause) {
      found.skipped.push({ name, reason: describeIoError(cause) });
    }
  }
  return found;
}

function entriesOf(folder: string): string[] {
  return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
}

function withoutClutter(folder: string): string[] {
  return entriesOf(folder).filter((name) => !CLUTTER.test(name)).map((name) => join(folder, name));
}

function filesAt(path: string, depth: number): string[] {
  const found = Deno.statSync(path);
  if (!found.isDirectory) return found.isFile ? [path] : [];
  return depth === 0
    ? []
    : withoutClutter(path).filter(stat).flatMap((inner) => filesAt(inner, depth - 1));
}

/** Zipping a class's folder puts that folder inside the zip. */
function unwrap(folder: string): string {
  const [only, ...others] = withoutClutter(folder);
  const wraps = only && others.length === 0 && stat(only)?.isDirectory;
  return wraps && !only.includes("_assignsubmission_") ? only : folder;
}

function studentOf(entry: string): string {
  const [, moodle, canvas] = CLUTTER.test(entry) ? [] : EXPORTED_FILE.exec(entry) ?? [];
  return moodle ?? canvas ?? entry;
}

/** Gives one student's files their own names back, in a folder, so that they find each other. */
function gather(folder: string, entries: readonly string[], scratch: string): string {
  const into = Deno.makeTempDirSync({ dir: scratch });
  for (const entry of entries) {
    // Canvas numbers a file that is handed in again.
    const own = (EXPORTED_FILE.exec(entry)?.[3] ?? entry).replace(/-\d+(?=\.\w+$)/, "");
    if (stat(join(into, own))) throw new Error(`it holds two versions of ${own}`);
    Deno.copyFileSync(join(folder, entry), join(into, own));
  }
  return into;
}

/** Each clue narrows the choice, unless it would leave nothing. Throws if several files remain. */
function chooseMain(programs: string[], main: RegExp): string {
  if (programs.length === 1) return programs[0];
  const texts = new Map(programs.map((file) => [file, readProgram(file)]));
  const isImported = (file: string): boolean => {
    const stem = basename(file).replace(/\.\w+$/, "").replace(/\W/g, ".");
    const naming = new RegExp(`^\\s*(from|import) +${stem}\\b|["']\\.[./\\w]*/${stem}[."']`, "m");
    return [...texts].some(([other, text]) => other !== file && naming.test(text));
  };
  const clues = [
    (file: string): boolean => main.test(texts.get(file) ?? ""),
    (file: string): boolean => /^(my_?)?(bot|main)\./i.test(basename(file)),
    (file: string): boolean => !isImported(file),
  ];
  const left = clues.reduce((left, clue) => left.some(clue) ? left.filter(clue) : left, programs);
  if (left.length === 1) return left[0];
  const names = left.slice(0, 5).map((file) => relative(join(left[0], ".."), file)).join(", ");
  throw new Error(`any of ${names} could be its main program; name that one main or bot`);
}

/** A file too large to be a main program is a helper, such as a table of weights. */
function readProgram(path: string): string {
  try {
    return readFile(path, MAX_PROGRAM_BYTES, (text) => text);
  } catch {
    return "";
  }
}
