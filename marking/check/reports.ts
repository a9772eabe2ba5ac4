import { printable, truncate } from "../../engine/text.ts";
import { percent } from "../../headless/text/figures.ts";
import { table } from "../../headless/text/tables.ts";
import { feedbackText } from "../feedback_text.ts";
import type { Author, Marked } from "../marker.ts";
import { firstBrokenRule, type Result, total, TOTALS } from "./results.ts";
import { brokenRules, creditOf, type Failure, type Verdict } from "./verdict.ts";

const MAX_SHOWN_LINE_LENGTH = 90;

export function toJson({ name, student, id, file, note, result }: Marked<Result>): object {
  const { figures, verdict = { rules: [], format: [] } } = result;
  const { format } = verdict;
  // Scripts count on a failure wherever a case does not pass, though it be by its format alone.
  const slip = format.find(({ failure }) => failure)?.failure;
  const rules = verdict.rules.map((rule) =>
    rule.passed < rule.cases ? { ...rule, failure: rule.failure ?? slip } : rule
  );
  const totals = Object.fromEntries(TOTALS.map((total) => [total, figures[total]]));
  return { program: name, ...totals, rules, format, student, id, file, note };
}

export function toClassTable(all: readonly Marked<Result>[]): string {
  return table(
    ["Program", "Passed", "Credit", "Forgiving blanks", "First rule failed"],
    all.map(({ name, result }) => [
      printable(name),
      `${result.figures.passed}/${result.figures.cases}`,
      percent(result.figures.credit),
      percent(result.figures.creditForgivingBlanks),
      firstBrokenRule(result) ?? "",
    ]),
  );
}

/** For a terminal, where the last lines are read first. */
export function toReport(name: string, verdict: Verdict): string {
  return [tabulateRules(verdict), ...describeFailures(verdict), describeCredit(name, verdict)].join(
    "\n\n",
  );
}

export function toFeedback(author: Author, verdict: Verdict): string {
  const failures = describeFailures(verdict);
  return feedbackText(author, [
    describeCredit(author.file || author.name, verdict),
    failures.length > 0 &&
    "Mend these, from the top. For each, type the input into your program and into\n" +
      "`arcade play asteroids --plain`, and compare. Below, · is a blank and ¶ a line's end.",
    ...failures,
    tabulateRules(verdict),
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
