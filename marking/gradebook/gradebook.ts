// Fills in the sheet of `--gradebook` from marks.csv.
import { InputError } from "../../engine/errors.ts";
import { describeIoError } from "../../storage/files.ts";
import type { MarksFolder } from "../folder/marks_folder.ts";
import type { ClassRecord, Entry, GradebookMemory } from "../folder/record.ts";
import { ownName } from "../folder/students.ts";
import type { Author, Scale } from "../marker.ts";
import { readNumber, Sheet } from "../sheet.ts";
import { zipFeedback } from "./feedback_zip.ts";
import { type Form, type Person, readForm } from "./forms.ts";
import { type Match, match } from "./matching.ts";

export interface GradebookOptions {
  readonly gradebook?: string;
  readonly scale?: Scale;
  readonly column?: string;
}

/** A student's row in marks.csv. */
interface Candidate {
  readonly entry: Entry<unknown>;
  readonly match: Match;
  readonly score: string;
  readonly isEdited: boolean;
}

export class Gradebook {
  /** The one that was asked for, in this run or an earlier. */
  readonly scale: Scale | undefined;
  readonly #path: string;
  readonly #sheet: Sheet;
  readonly #form: Form;

  /** Throws if the sheet cannot be filled in, or is that of another class. */
  constructor(
    { gradebook: path = "", scale, column }: GradebookOptions,
    authors: readonly Author[],
    earlier?: GradebookMemory,
  ) {
    this.scale = scale ?? earlier?.scale;
    this.#path = path;
    try {
      this.#sheet = new Sheet(path, authors.flatMap((author) => ownName(author).split(/[\s_]+/)));
      this.#form = readForm(this.#sheet, column ?? earlier?.column);
    } catch (cause) {
      throw new InputError(`${path}: ${describeIoError(cause)}`, { cause });
    }
    // Where no hand-in has an id, the teacher may yet type them into marks.csv.
    const exported = authors.filter(({ origin }) => origin && !origin.isAnonymous);
    if (exported.length > 0 && authors.every((one) => match(this.#form, one).people.length === 0)) {
      const { doubt } = match(this.#form, exported[0]);
      throw new InputError(
        `${path} has nobody of this class (of ${exported[0].name}, ${doubt}); ` +
          "download the sheet of this assignment",
      );
    }
  }

  /** Writes gradebook.csv and feedback.zip. Returns what the teacher must know of them. */
  async fill<Result>(
    folder: MarksFolder<Result>,
    record: ClassRecord<Result>,
    scoreColumn: string,
    scale: Scale,
  ): Promise<string[]> {
    const { idHeading, column, heading, assignment, maximum } = this.#form;
    const candidates = Array.from(folder.merge(record).students, ([entry, { own, edits }]) => ({
      entry,
      match: match(this.#form, entry, edits.id?.trim()),
      score: (edits[scoreColumn] ?? own[scoreColumn]).trim(),
      isEdited: scoreColumn in edits,
    })).filter(({ entry }) => entry.folder ?? entry.result);
    const unplaced = candidates.filter(({ match }) => match.people.length === 0);
    const notes = unplaced.map(({ entry, match }) =>
      `${entry.name} is not in the sheet, since ${match.doubt}; to place it, ` +
      `copy the student's "${idHeading}" from the sheet into the column id of marks.csv`
    );

    const given = { ...record.gradebook?.given };
    const marks = new Map<number, string>();
    const matches = new Map<Entry<unknown>, Match>();
    for (const person of this.#form.people) {
      const own = candidates.filter(({ match }) => match.people.includes(person));
      const scored = own.filter(({ score }) => score !== "");
      const theirs = scored.length > 0 ? scored : own;
      const [only] = theirs;
      if (theirs.length === 1) matches.set(only.entry, only.match);
      const mark = this.#markOf(person, theirs, scale, given[person.id]);
      if (typeof mark === "string") {
        notes.push(`${person.name} (id ${person.id}) gets no mark: ${mark}`);
        continue;
      }
      const basis = only.isEdited ? `your ${scoreColumn} of ${only.score}` : "earlier work";
      if (only.isEdited || only.entry.skipped) notes.push(`${person.name} is marked on ${basis}`);
      given[person.id] = [...new Set([...given[person.id] ?? [], mark])];
      marks.set(person.row, this.#write(mark));
    }

    record.gradebook = { scale, column: assignment, given };
    await folder.saveRecord(record);
    const { zip, leftOut } = zipFeedback(folder.path, this.#form, matches);
    const filled = this.#sheet.withNumbers(column, marks);
    const sheetAt = await folder.replaceFile("gradebook.csv", filled);
    const zipAt = await folder.replaceFile("feedback.zip", zip);
    return [
      ...notes,
      ...leftOut.map((name) => `the feedback for ${name} cannot go in the zip; send it yourself`),
      `a ${scoreColumn} of ${scale[0]} or less gets 0, and one of ${scale[1]} or more gets ` +
      `${maximum}, in a straight line; --scale LOW,HIGH sets those ends`,
      `${sheetAt} has marks for ${marks.size} of ${this.#form.people.length} students, under ` +
      `"${heading}"; upload it, and ${zipAt}`,
    ];
  }

  /** The mark, or why there is none. */
  #markOf(
    { row }: Person,
    [only, ...others]: readonly Candidate[],
    [low, high]: Scale,
    given: readonly number[] = [],
  ): number | string {
    if (!only) return "no hand-in is theirs";
    const { entry, score } = only;
    if (score === "") {
      return entry.skipped
        ? `${entry.name} was skipped`
        : "you have cleared the score in marks.csv";
    }
    if (others.length > 0) {
      const names = [only, ...others].map(({ entry }) => entry.name).join(" and ");
      return `${names} are all theirs; in marks.csv, clear the score of all but one`;
    }
    const value = only.isEdited ? readScore(score) : Number(score);
    if (Number.isNaN(value)) return `"${score}" in marks.csv is no plain number, such as 1234.5`;
    const earned = Math.max(0, value - low);
    const maximum = readNumber(this.#form.maximum);
    const mark = Math.min(maximum, Math.round(100 * maximum * earned / (high - low)) / 100);
    const cell = this.#sheet.rows[row][this.#form.column];
    if (cell === undefined) return `row ${row + 1} of ${this.#path} is cut short`;
    const isOurs = [mark, ...given].some((ours) => isShownAs(ours, cell));
    if (/^-?$/.test(cell.trim()) || isOurs) return mark;
    return `the sheet has "${cell}" already, which is kept; clear that cell to get ${
      this.#write(mark)
    }`;
  }

  #write(mark: number): string {
    const { maximum, column } = this.#form;
    const cells = [maximum, ...this.#sheet.rows.map((row) => row[column])];
    const text = mark.toFixed(2);
    // A maximum may have more than two decimals.
    const exact = Number(text) === mark ? text : String(mark);
    return exact.replace(".", this.#sheet.decimalMark(cells));
  }
}

/** Typed as 1,234 or 1.234, a score might have thousands or decimals. */
function readScore(cell: string): number {
  return /^[1-9]\d{0,2}([.,]\d{3})+$/.test(cell) ? NaN : readNumber(cell);
}

/** Moodle may show a mark with fewer decimals than it was given. */
function isShownAs(mark: number, cell: string): boolean {
  const decimals = /[.,٫](\d+)\s*$/.exec(cell)?.[1].length ?? 0;
  return Math.abs(readNumber(cell) - mark) <= 0.5001 / 10 ** decimals;
}
