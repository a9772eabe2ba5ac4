// The rows of marks.csv, as the arcade has them.
import { csv } from "../../headless/text/csv.ts";
import { studentCells } from "../class/listing.ts";
import type { Marked, Row, Scheme } from "../marker.ts";
import type { Entry } from "./record.ts";

export function isMarked<Result>(entry: Entry<Result>): entry is Entry<Result> & Marked<Result> {
  return entry.result !== undefined;
}

/** Those with a mark, and then those that were skipped. */
export function rowsOf<Result>(
  scheme: Scheme<Result>,
  entries: readonly Entry<Result>[],
): Map<Entry<Result>, Row> {
  const skipped = entries.flatMap((entry): [Entry<Result>, Row][] =>
    !isMarked(entry) && entry.skipped ? [[entry, scheme.skippedRow(entry.skipped)]] : []
  );
  return new Map([...scheme.rows(entries.filter(isMarked)), ...skipped].map(([entry, row]) => {
    const [student, id] = studentCells(entry);
    const other = isMarked(entry) && entry.skipped &&
      `another hand-in was skipped: ${entry.skipped}`;
    const note = [entry.note, other].filter(Boolean).join("; ");
    const { name, file } = entry;
    return [entry, { ...row, [scheme.nameColumn]: name, student, id, file, note }];
  }));
}

export function toCsv<Result>(scheme: Scheme<Result>, entries: readonly Entry<Result>[]): string {
  const rows = rowsOf(scheme, entries).values();
  return csv([scheme.columns, ...rows.map((row) => scheme.columns.map((name) => row[name] ?? ""))]);
}
