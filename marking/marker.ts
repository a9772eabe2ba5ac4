// What `compare` and `check` each bring to the marking of a class.
import type { Sandbox } from "../bots/spec.ts";
import { InputError } from "../engine/errors.ts";
import type { CannotMark } from "../headless/sandbox/lacks.ts";
import type { Cell } from "../headless/text/tables.ts";
import type { Class, HandIn, Student } from "./class/hand_ins.ts";

/** All but the seed that decides a mark, by what a user calls it, such as `--episodes`. */
export type Conditions = Readonly<Record<string, string | number>>;

/** A row of marks.csv, by its headings. */
export type Row = Readonly<Record<string, Cell | undefined>>;

/** The scores that get no marks and full marks. */
export type Scale = readonly [low: number, high: number];

/** Whose work a row is about, and which. */
export interface Author extends Student {
  readonly name: string;
  readonly file?: string;
  readonly note?: string;
}

export interface Marked<Result> extends Author {
  readonly result: Result;
}

export interface Outcome<Result> {
  readonly result: Result;
  /** The text of each file for the student's folder, by its name. */
  readonly files: Readonly<Record<string, string>>;
}

/** What can be read back of a mark that release 1 wrote. */
export interface OldMark<Result> {
  readonly result: Result;
  readonly conditions?: Conditions;
  readonly seed?: number;
  /** The fingerprint of its main file. */
  readonly work?: string;
}

/** How a command's results are kept and shown. A result is plain data, which is stored as JSON. */
export interface Scheme<Result> {
  readonly conditions: Conditions;
  /** The headings of marks.csv. */
  readonly columns: readonly string[];
  /** The columns with a hand-in's name, and with the score that a gradebook's mark comes from. */
  readonly nameColumn: string;
  readonly scoreColumn: string;
  /** The rows in their order, without the cells that say whose they are. */
  rows<Item extends Marked<Result>>(marked: readonly Item[]): [Item, Row][];
  skippedRow(reason: string): Row;
  readOld(
    cells: Readonly<Record<string, string>>,
    folder: string | undefined,
  ): Promise<OldMark<Result> | undefined>;
}

export interface Marker<Work extends HandIn, Result> extends Scheme<Result> {
  /** Copies a class's hand-ins into `scratch`. They join the `earlier` students. */
  find(scratch: string, earlier: readonly Student[]): Promise<Class<Work>>;
  /** How long these may take. */
  forecast?(handIns: readonly Work[]): string;
  /** Returns those that cannot be run here. Throws if the machine is at fault for them all. */
  prepare(
    handIns: readonly Work[],
    scratch: string,
    sandbox?: Sandbox,
  ): Promise<Map<Work, CannotMark>>;
  /** Gives nothing if it is interrupted, and may throw CannotMark. */
  mark(handIn: Work, run: MarkingRun): Promise<Outcome<Result> | undefined>;
  /** How the program first failed, if it did. */
  failureOf(result: Result): string | undefined;
  usualScale(seed: number, signal: AbortSignal): Promise<Scale>;
}

export interface MarkingRun {
  readonly seed: number;
  /** For a class's hand-ins, unless they are trusted. */
  readonly sandbox?: Sandbox;
  /** The cores that this hand-in may use. */
  readonly workers: number;
  readonly signal: AbortSignal;
  /** Gets what share of the hand-in has been marked. */
  progress(share: number): void;
  /** Gets whole lines for whoever runs the command. */
  tell(text: string): void;
}

/** A class with nothing to run is a mistake, unless it is an export whose students get their rows. */
export function requireWork(
  path: string,
  { handIns, skipped }: Class,
  what: string,
  out?: string,
): void {
  if (handIns.length > 0 || (out !== undefined && skipped.some(({ id }) => id))) return;
  const first = skipped.find(({ advice }) => advice) ?? skipped.at(0);
  throw new InputError(
    `${path} holds no ${what}${first ? `; ${first.name}: ${first.reason}` : ""}`,
  );
}
