import { differs, winsDiffer } from "../../bots/statistics.ts";
import type { Summary } from "../../bots/summary.ts";

interface Played {
  readonly run: Summary;
  readonly wins: readonly number[];
  readonly scores: readonly number[];
}

export interface Place {
  readonly rank: number;
  /** About the lead over the next row. */
  readonly tooCloseToCall: boolean;
}

/** By wins and then by score. Equal results share a rank, and keep their order. */
export function rank<Item extends { result: Played }>(items: readonly Item[]): [Item, Place][] {
  const lead = ({ result: { run: a } }: Item, { result: { run: b } }: Item): number =>
    a.wins - b.wins || a.meanScore - b.meanScore;
  const sorted = items.toSorted((a, b) => lead(b, a));
  return sorted.map((item, i) => {
    const { run, wins, scores } = item.result;
    const next = sorted.at(i + 1)?.result;
    return [item, {
      rank: 1 + sorted.findIndex((other) => lead(other, item) === 0),
      tooCloseToCall: !!next &&
        !(run.wins === next.run.wins ? differs(scores, next.scores) : winsDiffer(wins, next.wins)),
    }];
  });
}
