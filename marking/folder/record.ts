// marks.json: all that a later run needs to know of a class.
import { join } from "node:path";
import * as v from "valibot";
import { parseJson, validate } from "../../encoding/json.ts";
import { readFile, stat } from "../../storage/files.ts";
import type { Author, Conditions, Scale } from "../marker.ts";

export const RECORD = "marks.json";
const FORMAT = "gambit-arcade-marks";
const MAX_RECORD_BYTES = 256 * 1024 * 1024;

/** One student. One with neither a result nor a reason to be skipped has no row. */
export interface Entry<Result> extends Author {
  /** The name of the student's folder. */
  folder?: string;
  result?: Result;
  /** The fingerprint of the work that has the result. */
  work?: string;
  /** Why the hand-in that came last was not marked. */
  skipped?: string;
  /** The hand-ins that came before the one with the result: marked, or skipped for a reason. */
  replaced?: { readonly name: string; readonly work?: string; readonly reason?: string }[];
  /** Its row as it was last written, from which the teacher's edits are told. */
  written?: Record<string, string>;
}

/** What the last `--gradebook` was filled with. */
export interface GradebookMemory {
  readonly scale: Scale;
  readonly column?: string;
  /** Every mark so far, by the row's id. Any other in a sheet is the teacher's own. */
  readonly given: Readonly<Record<string, readonly number[]>>;
}

export interface ClassRecord<Result> {
  conditions: Conditions;
  seed?: number;
  entries: Entry<Result>[];
  /** The hash of marks.csv as it was last written. */
  sheet?: string;
  gradebook?: GradebookMemory;
}

const Stored = v.looseObject({
  format: v.literal(FORMAT),
  version: v.literal(1),
  conditions: v.record(v.string(), v.union([v.string(), v.number()])),
  seed: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  entries: v.array(v.looseObject({
    name: v.string(),
    student: v.string(),
    id: v.string(),
    folder: v.optional(v.pipe(v.string(), v.regex(/^[^./\\]+$/))),
  })),
});

export function readRecord<Result>(path: string): ClassRecord<Result> {
  return readFile(path, MAX_RECORD_BYTES, (text) => validate(Stored, parseJson(text)));
}

/** Those whom a folder of marks has so far. */
export function studentsIn(folder: string): Author[] {
  const path = join(folder, RECORD);
  return stat(path) ? readRecord(path).entries : [];
}

export function encodeRecord(record: ClassRecord<unknown>): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, ...record })}\n`;
}
