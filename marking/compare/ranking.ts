import { differs, winsDiffer } from "../../bots/statistics.ts";
import type { Summary } from "../../bots/summary.ts";

/** A bot's run, with its result on each seed for the paired test. */
export interface Entry<Run extends Summary> {
  readonly bot: string;
  readonly run: Run;
  readonly wins: Uint8Array;
  readonly scores: Int32Array;
}

/** `tooCloseToCall` is about the lead over the next row. */
export type Ranked<Run> = { rank: number; bot: string; tooCloseToCall: boolean } & Run;

/** By wins and then by score. Equal results share a rank, and keep their order. */
export function rank<Run extends Summary>(entries: readonly Entry<Run>[]): Ranked<Run>[] {
  const lead = (a: Run, b: Run): number => a.wins - b.wins || a.meanScore - b.meanScore;
  const sorted = entries.toSorted((a, b) => lead(b.run, a.run));
  return sorted.map(({ bot, run, wins, scores }, i) => {
    const next = sorted.at(i + 1);
    return {
      rank: 1 + sorted.findIndex((other) => lead(other.run, run) === 0),
      bot,
      tooCloseToCall: !!next &&
        !(run.wins === next.run.wins ? differs(scores, next.scores) : winsDiffer(wins, next.wins)),
      ...run,
    };
  });
}
