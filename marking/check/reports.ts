import { printable, truncate } from "../../engine/text.ts";
import { csv } from "../../headless/text/csv.ts";
import { percent } from "../../headless/text/figures.ts";
import { table } from "../../headless/text/tables.ts";
import type { HandIn, Skipped } from "../class/hand_ins.ts";
import { studentCells } from "../class/listing.ts";
import { feedbackText } from "../marks_folder.ts";
import { brokenRules, creditOf, type Failure, type RuleResult, type Verdict } from "./verdict.ts";

export interface Checked extends Verdict {
  readonly handIn: HandIn;
}

const MAX_SHOWN_LINE_LENGTH = 90;

const total = (rules: readonly RuleResult[], field: "cases" | "passed" | "blanksOnly"): number =>
  rules.reduce((sum, rule) => sum + rule[field], 0);

function summarize(checked: Checked): Record<string, string | number> {
  const { handIn, rules } = checked;
  return {
    program: handIn.name,
    cases: total(rules, "cases"),
    passed: total(rules, "passed"),
    blanksOnly: total(rules, "blanksOnly"),
    credit: Number(creditOf(checked).toFixed(4)),
    creditForgivingBlanks: Number(creditOf(checked, true).toFixed(4)),
  };
}

export function toJson(checked: Checked): object {
  const { format, handIn: { student, id, file, note } } = checked;
  // Scripts count on a failure wherever a case does not pass, though it be by its format alone.
  const slip = format.find(({ failure }) => failure)?.failure;
  const rules = checked.rules.map((rule) =>
    rule.passed < rule.cases ? { ...rule, failure: rule.failure ?? slip } : rule
  );
  return { ...summarize(checked), rules, format, student, id, file, note };
}

/** A row for each hand-in, with a column for each rule: the share of it that was kept. */
export function toCsv(all: readonly Checked[], skipped: readonly Skipped[]): string {
  const [first] = all;
  const before = [...Object.keys(summarize(first)), ...first.rules.map(({ rule }) => rule)];
  const format = first.format.map(({ rule }) => rule);
  return csv([
    [...before, "skipped", ...format, "student", "id", "file", "note"],
    ...all.map((checked) => [
      ...Object.values(summarize(checked)),
      ...checked.rules.map(({ right, cases }) => Number((right / cases).toFixed(4))),
      "",
      ...checked.format.map(({ failure }) => Number(!failure)),
      ...studentCells(checked.handIn),
      checked.handIn.file,
      checked.handIn.note ?? "",
    ]),
    ...skipped.map((row) => [
      ...[row.name, ...before.slice(1).fill(""), row.reason],
      ...[...format.map(() => ""), ...studentCells(row), "", ""],
    ]),
  ]);
}

export function toClassTable(all: readonly Checked[]): string {
  return table(
    ["Program", "Passed", "Credit", "Forgiving blanks", "First rule failed"],
    all.map((checked) => [
      printable(checked.handIn.name),
      `${total(checked.rules, "passed")}/${total(checked.rules, "cases")}`,
      percent(creditOf(checked)),
      percent(creditOf(checked, true)),
      brokenRules(checked).at(0)?.rule ?? "",
    ]),
  );
}

/** For a terminal, where the last lines are read first. */
export function toReport(checked: Checked): string {
  const credit = describeCredit(checked.handIn.name, checked);
  return [tabulateRules(checked), ...describeFailures(checked), credit].join("\n\n");
}

export function toFeedback(checked: Checked): string {
  const failures = describeFailures(checked);
  return feedbackText(checked.handIn, [
    describeCredit(checked.handIn.file || checked.handIn.name, checked),
    failures.length > 0 &&
    "Mend these, from the top. For each, type the input into your program and into\n" +
      "`arcade play asteroids --plain`, and compare. Below, · is a blank and ¶ a line's end.",
    ...failures,
    tabulateRules(checked),
  ]);
}

function tabulateRules({ rules, format }: Verdict): string {
  return table(["Rule", "Right", ""], [
    ...rules.map((
      { rule, right, cases },
    ) => [rule, `${right}/${cases}`, right < cases ? "FAILS" : ""]),
    ...format.map(({ rule, failure }) => [`format: ${rule}`, "", failure ? "FAILS" : ""]),
  ]);
}

function describeFailures(verdict: Verdict): string[] {
  const byPlace = Map.groupBy(
    brokenRules(verdict),
    ({ failure }) => `${failure.input}${failure.line}`,
  );
  return Array.from(byPlace.values(), ([{ rule, failure }, ...others]) => {
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    return `"${rule}"${more}\n${describeDifference(failure)}`;
  });
}

function describeCredit(name: string, verdict: Verdict): string {
  const [credit, forgiving] = [creditOf(verdict), creditOf(verdict, true)];
  return `${printable(name)}: ${total(verdict.rules, "passed")} of ` +
    `${total(verdict.rules, "cases")} cases pass. Credit ${percent(credit)}` +
    (forgiving > credit ? `, or ${percent(forgiving)} forgiving blanks` : "");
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
