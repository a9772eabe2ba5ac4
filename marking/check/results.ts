// What is kept of a program that has been checked, and its row in marks.csv.
import type { Scheme } from "../marker.ts";
import { readNumber } from "../sheet.ts";
import { scriptsByRule } from "./cases.ts";
import { FORMAT_RULES } from "./format.ts";
import { creditOf, type RuleResult, type Verdict } from "./verdict.ts";

export interface Result {
  /** By their columns in marks.csv. A rule's figure is the share of it that was kept. */
  readonly figures: Readonly<Record<string, number>>;
  /** Release 1 kept the figures alone. */
  readonly verdict?: Verdict;
}

export const TOTALS = ["cases", "passed", "blanksOnly", "credit", "creditForgivingBlanks"];
const GAME_RULES = Object.keys(scriptsByRule(0));
const RULES = [...GAME_RULES, ...FORMAT_RULES];

export const SCHEME: Omit<Scheme<Result>, "conditions"> = {
  columns: [
    ...["program", ...TOTALS, ...GAME_RULES, "skipped", ...FORMAT_RULES],
    ...["student", "id", "file", "note"],
  ],
  nameColumn: "program",
  scoreColumn: "credit",
  rows: (marked) => marked.map((item) => [item, item.result.figures]),
  skippedRow: (skipped) => ({ skipped }),
  readOld(cells): ReturnType<Scheme<Result>["readOld"]> {
    const figures = Object.fromEntries(
      [...TOTALS, ...RULES].map((name) => [name, readNumber(cells[name])] as const)
        .filter(([, figure]) => !Number.isNaN(figure)),
    );
    const old = { result: { figures }, conditions: { command: "check" } };
    return Promise.resolve("cases" in figures ? old : undefined);
  },
};

export function total(
  rules: readonly RuleResult[],
  field: "cases" | "passed" | "blanksOnly",
): number {
  return rules.reduce((sum, rule) => sum + rule[field], 0);
}

export function resultOf(verdict: Verdict): Result {
  const { rules, format } = verdict;
  const rounded = (share: number): number => Number(share.toFixed(4));
  const figures = {
    cases: total(rules, "cases"),
    passed: total(rules, "passed"),
    blanksOnly: total(rules, "blanksOnly"),
    credit: rounded(creditOf(verdict)),
    creditForgivingBlanks: rounded(creditOf(verdict, true)),
    ...Object.fromEntries(rules.map(({ rule, right, cases }) => [rule, rounded(right / cases)])),
    ...Object.fromEntries(format.map(({ rule, failure }) => [rule, Number(!failure)])),
  };
  return { figures, verdict };
}

export function firstBrokenRule({ figures }: Result): string | undefined {
  return RULES.find((rule) => figures[rule] < 1);
}
