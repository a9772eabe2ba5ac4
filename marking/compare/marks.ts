import { printable } from "../../engine/text.ts";
import type { Run } from "../../headless/run.ts";
import { csv } from "../../headless/text/csv.ts";
import { figure, percent } from "../../headless/text/figures.ts";
import { interval } from "../../headless/text/summaries.ts";
import { type Cell, table } from "../../headless/text/tables.ts";
import type { HandIn, Skipped } from "../class/hand_ins.ts";
import { studentCells } from "../class/listing.ts";
import type { Ranked } from "./ranking.ts";

/** A bot's run, with whose it is. */
export interface Mark extends Run, Pick<HandIn, "student" | "id" | "file" | "note"> {
  /** That of its mean score, where the game and its rules have grades. */
  readonly grade?: string;
}

type Ranking = readonly Ranked<Mark>[];

const RESULTS = [
  ...["rank", "bot", "episodes", "wins", "winRate", "meanScore", "truncated", "failed"],
  ...["tooCloseToCall", "dropped", "failure"],
] as (keyof Ranked<Mark>)[];

export function toTable(ranking: Ranking, skipped: readonly Skipped[]): string {
  const rows = ranking.map((row) => [
    row.rank,
    printable(row.bot),
    figure(row.wins),
    percent(row.winRate),
    interval(row),
    figure(row.meanScore, 1),
    row.grade ?? "",
    figure(row.failed),
    row.tooCloseToCall ? "~" : "",
    printable(row.failure ?? ""),
  ]);
  const reason = ranking.some(({ failure }) => failure) ? "Failure" : "";
  const grade = ranking.some(({ grade }) => grade) ? "Grade" : "";
  const header = ["Rank", "Bot", "Wins", "Win rate", "95% interval", "Mean score", grade, "Failed"];
  return [
    table([...header, "", reason], rows),
    ranking.some((row) => row.tooCloseToCall) &&
    "~ The lead over the next bot is too small to trust. Try more --episodes.",
    skipped.length > 0 &&
    table(["Skipped", "Reason"], skipped.map(({ name, reason }) => [name, reason].map(printable))),
  ].filter(Boolean).join("\n\n");
}

/** What was skipped gets a row without figures. */
export function toCsv(ranking: Ranking, skipped: readonly Skipped[] = []): string {
  const rows: (Partial<Ranked<Mark>> & Pick<Mark, "student" | "id">)[] = [
    ...ranking,
    ...skipped.map(({ name, reason, student, id }) => (
      { bot: name, failure: `skipped: ${reason}`, student, id }
    )),
  ];
  const cell = (value: unknown): Cell => typeof value === "number" ? value : String(value ?? "");
  return csv([
    [...RESULTS, "student", "id", "file", "grade", "note"],
    ...rows.map((row) =>
      [...RESULTS.map((column) => row[column]), ...studentCells(row), row.file, row.grade, row.note]
        .map(cell)
    ),
  ]);
}
