// A class and its marks, from one run to the next.
import { join } from "node:path";
import { missingModule } from "../headless/sandbox/lacks.ts";
import { isWithin } from "../storage/trees.ts";
import type { Class, HandIn, Skipped } from "./class/hand_ins.ts";
import { FEEDBACK_FILE, skippedText } from "./feedback_text.ts";
import type { MarksFolder } from "./folder/marks_folder.ts";
import type { ClassRecord, Entry } from "./folder/record.ts";
import { isMarked } from "./folder/rows.ts";
import { fingerprint, hasSameId, pairUp } from "./folder/students.ts";
import type { Author, Marked, Marker, Outcome } from "./marker.ts";

/** Without a folder, the marks last for one run. */
export class Roster<Work extends HandIn, Result> {
  readonly record: ClassRecord<Result>;
  readonly #marker: Marker<Work, Result>;
  readonly #folder: MarksFolder<Result> | undefined;
  readonly #note: (line: string) => void;
  readonly #entries = new Map<Author, Entry<Result>>();
  readonly #fingerprints = new Map<Author, string>();
  #writing = Promise.resolve();

  constructor(
    marker: Marker<Work, Result>,
    record: ClassRecord<Result>,
    folder: MarksFolder<Result> | undefined,
    note: (line: string) => void,
  ) {
    this.record = record;
    this.#marker = marker;
    this.#folder = folder;
    this.#note = note;
  }

  get marked(): Marked<Result>[] {
    return this.record.entries.filter(isMarked);
  }

  /** It includes those whose new work was skipped, and who keep an earlier mark. */
  get skipped(): Skipped[] {
    const advice = new Map(
      this.#entries.entries().map(([one, entry]) => [entry, (one as Skipped).advice]),
    );
    return this.record.entries.flatMap((entry) => {
      const { name, student, id, skipped: reason } = entry;
      return reason ? { name, student, id, reason, advice: advice.get(entry) } : [];
    });
  }

  /** Adds what was found in `sources`. Returns the hand-ins that need marking. */
  enrol({ handIns, skipped }: Class<Work>, sources: readonly string[]): Work[] {
    const found = [...this.#withoutRepeats(handIns), ...skipped];
    const pairs = pairUp(found, this.record.entries);
    for (const one of found) {
      const { name, student, id, origin } = one;
      this.#entries.set(one, pairs.get(one) ?? { name, student, id, origin });
    }
    const present = new Set(this.#entries.values());
    const absent = this.record.entries.filter((entry) => !present.has(entry));
    // A stray file that has since been renamed or removed is nobody to wait for.
    for (const entry of absent) {
      if (!entry.id && sources.some((source) => isWithin(entry.name, source))) delete entry.skipped;
    }
    if (pairs.size < found.length) this.record.entries = [...absent, ...present];
    const students = found.filter((one) => "path" in one || one.advice);
    this.#folder?.nameFolders(students.map((one) => this.#entryOf(one)), this.record.entries);
    return handIns.filter((handIn) => this.#entries.has(handIn) && this.#needsMarking(handIn));
  }

  /** Notes why a hand-in has no mark. If its student has an earlier mark, that stands. */
  skip(one: Author, { reason, cause = reason, advice }: Skipped): Promise<void> {
    return this.#inTurn(async () => {
      const entry = this.#entryOf(one);
      const isOld = one.name !== entry.name &&
        entry.replaced?.some((old) => old.name === one.name && old.reason === reason);
      if (isOld) return this.#note(`${entry.name} has replaced ${one.name}`);
      if (isMarked(entry)) this.#note(`${entry.name} keeps its earlier mark`);
      else {
        if (entry.folder && (entry.skipped !== reason || !this.#folder?.hasFolder(entry))) {
          const files = { [FEEDBACK_FILE]: skippedText(one, cause, advice) };
          await this.#folder?.replaceFolder(entry, files, this.record.entries);
        }
        Object.assign(entry, { name: one.name });
      }
      Object.assign(entry, identityOf(one), { skipped: reason });
    });
  }

  add(handIn: Work, { result, files }: Outcome<Result>): Promise<void> {
    return this.#inTurn(async () => {
      const [entry, work] = [this.#entryOf(handIn), this.#fingerprints.get(handIn)];
      if (!this.#confirms(entry, result, work)) {
        const kept = await this.#folder?.replaceFolder(entry, files, this.record.entries);
        if (isMarked(entry)) {
          this.#note(
            `${handIn.name} has a new mark; the earlier one and its feedback are in ${kept}`,
          );
        }
        const { name, work, skipped } = entry;
        const old = isMarked(entry) ? { name, work } : skipped && { name, reason: skipped };
        if (old) (entry.replaced ??= []).push(old);
      }
      const { name, file, note } = handIn;
      Object.assign(entry, identityOf(handIn), { name, file, note, result, work });
      delete entry.skipped;
      await this.#folder?.save(this.record);
    });
  }

  save(): Promise<void> {
    return this.#inTurn(async () => await this.#folder?.save(this.record));
  }

  /** Of one student's work in two exports, the folder takes that in the one named last. */
  #withoutRepeats(handIns: readonly Work[]): Work[] {
    return handIns.filter((handIn, i) => {
      const later = this.#folder && handIns.slice(i + 1).find((other) => hasSameId(handIn, other));
      if (later) this.#note(`${later.name} is taken in place of ${handIn.name}`);
      return !later;
    });
  }

  #needsMarking(handIn: Work): boolean {
    const [entry, folder] = [this.#entryOf(handIn), this.#folder];
    if (!folder) return true;
    const work = fingerprint(handIn);
    this.#fingerprints.set(handIn, work);
    if (!isMarked(entry) || !folder.hasFolder(entry)) return true;
    if (work === entry.work) {
      Object.assign(entry, identityOf(handIn), { skipped: undefined });
      // A file that was named by itself may import others, and a missing module may be there now.
      return !handIn.folders || missingModule(this.#marker.failureOf(entry.result)) !== undefined;
    }
    // `startsWith`, since release 1 kept only the main file's part of a fingerprint, or none.
    const isOld = handIn.name !== entry.name &&
      entry.replaced?.some((old) =>
        old.name === handIn.name
          ? !old.reason && work.startsWith(old.work ?? "")
          : work === old.work
      );
    if (!isOld) return true;
    this.#note(
      `${handIn.name} holds work that ${entry.name} has replaced; to go back to it, ` +
        `move ${join(folder.path, entry.folder as string)} away`,
    );
    return false;
  }

  /** The same mark, for work that is not known to have changed, leaves the feedback as it is. */
  #confirms(entry: Entry<Result>, result: Result, work = ""): boolean {
    if (!isMarked(entry) || !this.#folder?.hasFolder(entry)) return false;
    const [old, now] = [entry, { ...entry, result }]
      .map((one) => JSON.stringify(this.#marker.rows([one])[0][1]));
    return old === now && work.startsWith(entry.work ?? "");
  }

  #entryOf(one: Author): Entry<Result> {
    return this.#entries.get(one) as Entry<Result>;
  }

  /** Writes go one at a time. After a failure, nothing more is written. */
  #inTurn(write: () => Promise<void>): Promise<void> {
    return this.#writing = this.#writing.then(write);
  }
}

/** A plain file that replaces exported work says less of its student than the export did. */
function identityOf({ student, id, origin }: Author): object {
  return id ? { student, id, origin } : {};
}
