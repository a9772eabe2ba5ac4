import { printable } from "../../engine/text.ts";
import type { Run } from "../../headless/run.ts";
import { figure, percent } from "../../headless/text/figures.ts";
import { interval } from "../../headless/text/summaries.ts";
import { table } from "../../headless/text/tables.ts";
import type { Skipped } from "../class/hand_ins.ts";
import type { Author, Marked, Row } from "../marker.ts";
import { type Place, rank } from "./ranking.ts";

export interface Mark extends Run {
  /** That of its mean score, where the game and its rules have grades. */
  readonly grade?: string;
}

/** A bot's run, with its result on each seed for the paired test. */
export interface Result {
  readonly run: Mark;
  readonly wins: readonly number[];
  readonly scores: readonly number[];
}

type Ranking = readonly (Place & Mark & Omit<Author, "name"> & { readonly bot: string })[];

export const COLUMNS = {
  columns: [
    ...["rank", "bot", "episodes", "wins", "winRate", "meanScore", "truncated", "failed"],
    ...["tooCloseToCall", "dropped", "failure", "student", "id", "file", "grade", "note"],
  ],
  nameColumn: "bot",
  scoreColumn: "meanScore",
};

export function toRanking(marked: readonly Marked<Result>[]): Ranking {
  return rank(marked).map((
    [{ name, student, id, file, note, result }, { rank, tooCloseToCall }],
  ) => (
    { rank, bot: name, tooCloseToCall, ...result.run, student, id, file, note }
  ));
}

export function toRows<Item extends Marked<Result>>(marked: readonly Item[]): [Item, Row][] {
  return rank(marked).map(([item, { rank, tooCloseToCall }]) => {
    const { episodes, wins, winRate, meanScore, truncated, failed, ...rest } = item.result.run;
    const figures = { rank, episodes, wins, winRate, meanScore, truncated, failed };
    const flags = { tooCloseToCall: String(tooCloseToCall), dropped: String(rest.dropped) };
    return [item, { ...figures, ...flags, failure: rest.failure, grade: rest.grade }];
  });
}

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
