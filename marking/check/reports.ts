import { printable, truncate } from "../../engine/text.ts";
import { percent } from "../../headless/text/summaries.ts";
import { csv, table } from "../../headless/text/tables.ts";
import type { Skipped } from "../zips.ts";
import { creditOf, type Failure, type RuleResult } from "./verdict.ts";

export interface Checked {
  readonly program: string;
  readonly rules: readonly RuleResult[];
}

const MAX_SHOWN_LINE_LENGTH = 90;

const total = (rules: readonly RuleResult[], field: "cases" | "passed" | "blanksOnly"): number =>
  rules.reduce((sum, rule) => sum + rule[field], 0);

export function summarize({ program, rules }: Checked): Record<string, string | number> {
  return {
    program,
    cases: total(rules, "cases"),
    passed: total(rules, "passed"),
    blanksOnly: total(rules, "blanksOnly"),
    credit: Number(creditOf(rules).toFixed(4)),
    creditForgivingBlanks: Number(creditOf(rules, true).toFixed(4)),
  };
}

/** A row for each hand-in, with a column for the share of each rule's cases that it passed. */
export function toCsv(all: readonly Checked[], skipped: readonly Skipped[]): string {
  const shares = ({ rules }: Checked): number[] =>
    rules.map(({ passed, cases }) => Number((passed / cases).toFixed(4)));
  const columns = [...Object.keys(summarize(all[0])), ...all[0].rules.map(({ rule }) => rule)];
  return csv([
    [...columns, "skipped"],
    ...all.map((checked) => [...Object.values(summarize(checked)), ...shares(checked), ""]),
    ...skipped.map(({ name, reason }) => [name, ...columns.slice(1).fill(""), reason]),
  ]);
}

export function toClassTable(all: readonly Checked[]): string {
  return table(
    ["Program", "Passed", "Credit", "Forgiving blanks", "First rule failed"],
    all.map(({ program, rules }) => [
      printable(program),
      `${total(rules, "passed")}/${total(rules, "cases")}`,
      percent(creditOf(rules)),
      percent(creditOf(rules, true)),
      rules.find(({ failure }) => failure)?.rule ?? "",
    ]),
  );
}

export function toReport({ program, rules }: Checked): string {
  const rows = rules.map(({ rule, passed, cases, blanksOnly }) => [
    rule,
    `${passed}/${cases}`,
    passed === cases ? "" : blanksOnly === cases - passed ? "blanks only" : "FAILS",
  ]);
  const byInput = Map.groupBy(
    rules.filter(({ failure }) => failure),
    ({ failure }) => failure?.input,
  );
  const failures = [...byInput.values()].map((alike) => {
    const others = alike.length > 1 ? ` and ${alike.length - 1} more` : "";
    return `"${alike[0].rule}"${others}\n${describeDifference(alike[0].failure as Failure)}`;
  });
  const credit = `${printable(program)}: ${total(rules, "passed")} of ${total(rules, "cases")} ` +
    `cases pass. Credit ${percent(creditOf(rules))}` +
    (total(rules, "blanksOnly") > 0
      ? `, or ${percent(creditOf(rules, true))} forgiving blanks`
      : "");
  return [table(["Rule", "Passed", ""], rows), ...failures, credit].join("\n\n");
}

function describeDifference(
  { input, line, expected, printed, blanksOnly, fault }: Failure,
): string {
  const difference = [
    `Line ${line} of the output differs${blanksOnly ? ", by blanks alone" : ""}:`,
    `  expected ${showBlanks(expected)}`,
    `  printed  ${showBlanks(printed)}`,
  ];
  return [
    `Input, a line each: ${
      input.split("\n").slice(0, -1).map((line) => JSON.stringify(line)).join(" ")
    }`,
    ...line === undefined ? [] : difference,
    ...fault === undefined ? [] : [printable(fault.replace(/^i/, "I"))],
  ].map((text) => `  ${text}`).join("\n");
}

function showBlanks(line: string | undefined): string {
  if (line === undefined) return "(nothing more)";
  const shown = line.replaceAll(" ", "·").replaceAll("\t", "→").replace("\n", "¶");
  return truncate(printable(shown.slice(0, 2 * MAX_SHOWN_LINE_LENGTH)), MAX_SHOWN_LINE_LENGTH);
}
