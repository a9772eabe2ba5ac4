import { basename, join } from "node:path";
import { printable } from "../../engine/text.ts";
import type { BotSpec } from "../../headless/bots/spec.ts";
import type { Run } from "../../headless/run.ts";
import { figure, interval, percent } from "../../headless/text/summaries.ts";
import { csv, table } from "../../headless/text/tables.ts";
import { checkOutput, writeOutput } from "../../storage/outputs.ts";
import type { Skipped } from "../zips.ts";
import { checkFeedbackFolder } from "./feedback.ts";
import type { Ranked } from "./ranking.ts";

type Ranking = readonly Ranked<Run>[];

const COLUMNS = [
  ...["rank", "bot", "episodes", "wins", "winRate", "meanScore", "truncated", "failed"],
  ...["tooCloseToCall", "dropped", "failure"],
] as (keyof Ranked<Run>)[];

/** Without it, Excel takes UTF-8 for the local code page. */
const BYTE_ORDER_MARK = "\ufeff";
const MAX_FOLDER_NAME_LENGTH = 60;

export function toTable(ranking: Ranking, skipped: readonly Skipped[]): string {
  const rows = ranking.map((row) => [
    row.rank,
    printable(row.bot),
    figure(row.wins),
    percent(row.winRate),
    interval(row),
    figure(row.meanScore, 1),
    figure(row.failed),
    row.tooCloseToCall ? "~" : "",
    printable(row.failure ?? ""),
  ]);
  const reason = ranking.some(({ failure }) => failure) ? "Failure" : "";
  const header = ["Rank", "Bot", "Wins", "Win rate", "95% interval", "Mean score", "Failed"];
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
  const rows: Partial<Ranked<Run>>[] = [
    ...ranking,
    ...skipped.map(({ name, reason }) => ({ bot: name, failure: `skipped: ${reason}` })),
  ];
  const cell = (value: unknown): string | number =>
    typeof value === "number" ? value : String(value ?? "");
  return csv([COLUMNS, ...rows.map((row) => COLUMNS.map((column) => cell(row[column])))]);
}

/** The folder of `compare --out`. The constructor throws if it holds files of another kind. */
export class MarksFolder {
  /** One for each bot's feedback. */
  readonly folders: string[];
  readonly #path: string;
  readonly #skipped: readonly Skipped[];
  #writing = Promise.resolve();

  constructor(folder: string, specs: readonly BotSpec[], skipped: readonly Skipped[]) {
    this.#path = join(folder, "marks.csv");
    this.#skipped = skipped;
    this.folders = folderNames(specs).map((name) => join(folder, name));
    checkOutput(this.#path, "marks");
    this.folders.forEach(checkFeedbackFolder);
  }

  /** Call it as each bot finishes, so that an interrupted run keeps the marks so far. */
  write(ranking: Ranking): Promise<void> {
    const text = `${BYTE_ORDER_MARK}${toCsv(ranking, this.#skipped)}\n`.replaceAll("\n", "\r\n");
    return this.#writing = this.#writing.then(() => writeOutput(this.#path, "marks", text));
  }
}

/** Names that every file system takes, and that differ even where letter case does not count. */
function folderNames(specs: readonly BotSpec[]): string[] {
  const taken = new Set<string>();
  return specs.map(({ name, kind }) => {
    const own = kind === "exec" ? name : basename(name);
    const safe = [...own.replace(/[^\p{L}\p{M}\p{N} _-]/gu, "_").trim()]
      .slice(0, MAX_FOLDER_NAME_LENGTH).join("") || "_";
    let unique = safe;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${safe}_${copy}`;
    taken.add(unique.toLowerCase());
    return unique;
  });
}
