import type { Game } from "../engine/game.ts";
import { resolveRules } from "../engine/rules.ts";
import type { Color } from "../engine/canvas.ts";
import BASELINES from "./baselines.json" with { type: "json" };
import { CYAN, GREEN, ORANGE, PINK, RED, YELLOW } from "./palette.ts";

/** One grade of a stage. */
export interface Grade {
  /** From "F" to "A+". */
  readonly letter: string;
  /** What it counts for in a campaign's average. */
  readonly points: number;
  /** Its colour on the screen. */
  readonly color: Color;
}

/** From the lowest up. */
export const GRADES: readonly Grade[] = [
  { letter: "F", points: 0, color: RED },
  { letter: "D", points: 1, color: ORANGE },
  { letter: "C", points: 2, color: YELLOW },
  { letter: "B", points: 3, color: GREEN },
  { letter: "A", points: 4, color: CYAN },
  { letter: "A+", points: 4.3, color: PINK },
];

/** The least score for each of the grades. */
export type Marks = readonly number[];

/** The mean scores of the bots. */
export type Baseline = Partial<Record<"random" | "casual" | "expert", number>>;

/** Shares of the way from the random bot's score to the expert's. */
const TOP_SHARE = 0.95;
const CASUAL_SHARE = { least: 0.02, usual: 0.5, most: 0.7 };

/**
 * B is the casual bot's score, and A+ nearly the expert's. D and C divide the way up to B. A is the
 * geometric mean of its neighbours, which keeps it in reach where the expert is far ahead.
 */
export function marksFrom({ random = 0, casual, expert = 0 }: Baseline): Marks | undefined {
  if (expert <= random) return undefined;
  const { least, usual, most } = CASUAL_SHARE;
  const measured = casual === undefined ? usual : (casual - random) / (expert - random);
  const b = Math.max(least, Math.min(most, measured));
  const shares = [b / 3, 2 * b / 3, b, Math.sqrt(b * TOP_SHARE), TOP_SHARE];
  return [0, ...shares.map((share) => Math.ceil(random + share * (expert - random)))];
}

/** Only a stage is graded, and only under the rules of a preset that has been measured. */
export function marksOf(
  { id, course, ruleBook, presets }: Game,
  rules: unknown,
): Marks | undefined {
  const measured: Record<string, Record<string, Baseline> | undefined> = BASELINES;
  const preset = Object.keys(presets).find((name) =>
    JSON.stringify(resolveRules(ruleBook, presets[name].rules)) === JSON.stringify(rules)
  );
  return course && preset ? marksFrom(measured[id]?.[preset] ?? {}) : undefined;
}

/** A win is never an F. */
export function gradeOf(marks: Marks, score: number, won: boolean): Grade {
  return GRADES[Math.max(Number(won), marks.findLastIndex((mark) => score >= mark))];
}
