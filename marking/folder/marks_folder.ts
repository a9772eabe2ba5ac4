// The folder of `--out`. Nothing in it is overwritten before it has been kept in replaced/.
import { Buffer } from "node:buffer";
import { join, parse } from "node:path";
import { hashBytes, hashText } from "../../ecs/hash.ts";
import { InputError } from "../../engine/errors.ts";
import {
  describeIoError,
  lockOrClose,
  removeScratch,
  rename,
  stat,
  writeFile,
} from "../../storage/files.ts";
import { isHeldUnreadable, writeOrBeside, writtenAt } from "../../storage/held_files.ts";
import type { Scheme } from "../marker.ts";
import { BYTE_ORDER_MARK, merge, type Merged, readSaved, type Saved } from "./marks_sheet.ts";
import { type ClassRecord, encodeRecord, type Entry, readRecord, RECORD } from "./record.ts";
import { readRelease1 } from "./release_1.ts";
import { isMarked, rowsOf, toCsv } from "./rows.ts";
import { folderName, ownerOf, ownersIn } from "./student_folders.ts";

const [SHEET, REPLACED] = ["marks.csv", "replaced"];
const [LOCK, DRAFT] = [".lock", ".draft"];

export class MarksFolder<Result> {
  readonly path: string;
  readonly #scheme: Scheme<Result>;
  readonly #note: (line: string) => void;
  readonly #lock: Deno.FsFile;
  /** The hashes of the files copied to replaced/, so that one which Excel holds is copied once. */
  readonly #kept = new Set<string>();

  /** Throws if the folder cannot be written, or another run has it. */
  constructor(path: string, scheme: Scheme<Result>, note: (line: string) => void) {
    this.path = path;
    this.#scheme = scheme;
    this.#note = note;
    try {
      Deno.mkdirSync(path, { recursive: true });
      Deno.removeSync(Deno.makeTempDirSync({ dir: path, prefix: DRAFT }));
      this.#lock = Deno.openSync(join(path, LOCK), { create: true, write: true });
    } catch (cause) {
      throw new Error(`cannot write ${path}: ${describeIoError(cause)}`, { cause });
    }
    lockOrClose(this.#lock, path, note);
  }

  close(): void {
    this.#lock.close();
  }

  /** The class so far, if there is one. */
  async read(): Promise<ClassRecord<Result> | undefined> {
    if (stat(join(this.path, RECORD))) return readRecord(join(this.path, RECORD));
    const owners = [...ownersIn(this.path).values()];
    const saved = this.#readSheet(owners.filter((owner) => owner !== undefined));
    return saved && await readRelease1(this.path, this.#scheme, saved);
  }

  /** Throws if marks.csv cannot be read, since the teacher's edits are then unknown. */
  merge({ entries }: ClassRecord<Result>): Merged {
    const saved = this.#readSheet(entries.map(({ name }) => name));
    return merge(this.#scheme, entries, rowsOf(this.#scheme, entries), saved);
  }

  /** The same check, for before a run. A sheet that Excel holds may be free by its end. */
  checkSheet(record: ClassRecord<Result>): void {
    if (!isHeldUnreadable(join(this.path, SHEET))) this.merge(record);
  }

  saveRecord(record: ClassRecord<Result>): Promise<void> {
    return writeFile(join(this.path, RECORD), encodeRecord(record));
  }

  /** The record goes first, so that a run that is killed here leaves no row without its mark. */
  async save(record: ClassRecord<Result>): Promise<void> {
    await this.saveRecord(record);
    const path = join(this.path, SHEET);
    let merged: Merged;
    try {
      merged = this.merge(record);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return writeOrBeside(path, this.#csvOf(record.entries), (target) => target !== path);
    }
    if (merged.students.size === 0) return;
    const isOurs = stat(path) && hashBytes(Deno.readFileSync(path)) === record.sheet;
    if (isOurs) await writeOrBeside(path, merged.text, () => true);
    else await this.replaceFile(SHEET, Buffer.from(merged.text));
    if (writtenAt(path) !== path) return;
    for (const line of merged.overruled) this.#note(`in ${path}, ${line}`);
    for (const [entry, { own }] of merged.students) entry.written = own;
    record.sheet = hashText(merged.text);
    await this.saveRecord(record);
  }

  /** Writes a file at the top, and returns where it went. */
  async replaceFile(name: string, bytes: Uint8Array): Promise<string> {
    const path = join(this.path, name);
    const isHeld = isHeldUnreadable(path);
    if (stat(path)?.isFile && !isHeld) {
      const old = Deno.readFileSync(path);
      if (Buffer.compare(old, bytes) === 0) return path;
      if (!this.#kept.has(hashBytes(old))) await writeFile(this.#freePlace(name), old);
      this.#kept.add(hashBytes(old));
    }
    await writeOrBeside(path, bytes, (target) => target !== path || !isHeld);
    return writtenAt(path);
  }

  hasFolder({ folder }: Entry<Result>): boolean {
    return folder !== undefined && Boolean(stat(join(this.path, folder)));
  }

  /** Names a folder for each of these that has none. One that holds no feedback is never taken. */
  nameFolders(needy: readonly Entry<Result>[], all: readonly Entry<Result>[]): void {
    const taken = new Set([REPLACED, ...all.flatMap(({ folder }) => folder?.toLowerCase() ?? [])]);
    const isForeign = (path: string): boolean => Boolean(stat(path)) && !ownerOf(path);
    for (const entry of needy.filter(({ folder }) => !folder)) {
      entry.folder = folderName(
        entry.name,
        (name) => taken.has(name.toLowerCase()) || isForeign(join(this.path, name)),
      );
      taken.add(entry.folder.toLowerCase());
    }
  }

  /** Gives a student a new folder, whole or not at all. Returns where the old one is now. */
  async replaceFolder(
    entry: Entry<Result>,
    files: Readonly<Record<string, string>>,
    all: readonly Entry<Result>[],
  ): Promise<string | undefined> {
    const draft = join(this.path, DRAFT);
    await removeScratch(draft);
    for (const [name, text] of Object.entries(files)) await writeFile(join(draft, name), text);
    const own = join(this.path, entry.folder as string);
    let kept: string | undefined;
    if (stat(own) || isMarked(entry)) {
      kept = this.#freePlace(entry.folder as string);
      await Deno.mkdir(join(this.path, REPLACED), { recursive: true });
      // Windows moves no folder in which a file is open. Then it is the new one that goes aside.
      if (stat(own) && !await rename(own, kept).then(() => true, () => false)) {
        kept = own;
        const isTaken = (name: string): boolean =>
          Boolean(stat(join(this.path, name))) || all.some(({ folder }) => folder === name);
        entry.folder = folderName(entry.name, isTaken);
        this.#note(`${own} could not be moved; the new feedback is in ${entry.folder}`);
      }
      if (isMarked(entry)) await writeFile(join(kept, SHEET), this.#csvOf([entry]));
    }
    await rename(draft, join(this.path, entry.folder as string));
    return kept;
  }

  #readSheet(names: readonly string[]): Saved | undefined {
    const path = join(this.path, SHEET);
    try {
      return stat(path) && readSaved(path, this.#scheme, names);
    } catch (cause) {
      throw new InputError(
        `${path} cannot be read, and is left as it is: ${describeIoError(cause)}`,
      );
    }
  }

  #csvOf(entries: readonly Entry<Result>[]): string {
    return `${BYTE_ORDER_MARK}${toCsv(this.#scheme, entries)}\n`.replaceAll("\n", "\r\n");
  }

  #freePlace(file: string): string {
    const { name, ext } = parse(file);
    for (let number = 1;; number++) {
      const path = join(this.path, REPLACED, `${name} (${number})${ext}`);
      if (!stat(path)) return path;
    }
  }
}
