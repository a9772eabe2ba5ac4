import { type BySeed, couldBeChance } from "../../bots/statistics.ts";
import type { Summary } from "../../bots/summary.ts";

interface Played extends BySeed {
  readonly run: Summary;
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
    const next = sorted.at(i + 1)?.result;
    return [item, {
      rank: 1 + sorted.findIndex((other) => lead(other, item) === 0),
      tooCloseToCall: !!next && couldBeChance(item.result, next),
    }];
  });
}
