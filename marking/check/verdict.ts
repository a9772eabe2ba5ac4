import type { Script } from "./cases.ts";
import {
  type Difference,
  firstDifference,
  FORMAT_RULES,
  type FormatRule,
  readPastFormat,
} from "./format.ts";
import type { Answer } from "./program.ts";
import { type Case, caseOf, type CasesByRule } from "./reference.ts";

/** After this many, a program's other cases fail without being run. */
const MAX_TIMEOUTS = 6;
/** Extra runs of one program, to find shorter inputs on which it fails. */
const MAX_SHRINKING_RUNS = 120;

/** What a slip of format takes off the credit: about as much as one of the game's rules weighs. */
const SLIP_COST = 0.05;

export interface Failure extends Partial<Difference> {
  readonly input: string;
  /** With all blanks and empty lines left out, it would be right. */
  readonly blanksOnly: boolean;
  readonly fault?: string;
}

export interface RuleResult {
  readonly rule: string;
  readonly cases: number;
  /** Cases with the exact bytes. */
  readonly passed: number;
  /** Cases in which the game is right, whatever the format. */
  readonly right: number;
  /** Cases that fail by blanks alone. */
  readonly blanksOnly: number;
  /** A mistake in the game, on the shortest input that was found. */
  readonly failure?: Failure;
}

interface FormatResult {
  readonly rule: string;
  /** The shortest game that breaks it. */
  readonly failure?: Failure;
}

export interface Verdict {
  readonly rules: readonly RuleResult[];
  readonly format: readonly FormatResult[];
}

/** With neither a slip nor a mistake, the case has passed. */
interface Outcome {
  readonly slips: ReadonlyMap<FormatRule, Partial<Failure>>;
  readonly mistake?: Failure;
  readonly blanksOnly?: boolean;
}

function judge({ input, output, script: { board: [x, , g] } }: Case, answer: Answer): Outcome {
  const { fault } = answer;
  const failing = (difference?: Difference): Outcome => (
    { slips: new Map(), mistake: { input, ...difference, blanksOnly: false, fault } }
  );
  // A game may be whole although its program then fails, as in waiting for a key before it ends.
  const failingLate = (slips: Outcome["slips"], difference?: Difference): Outcome =>
    answer.timedOut || slips.has("the closing words")
      ? failing(difference)
      : { slips: new Map(slips).set("a clean end", { fault }) };
  if (answer.output === output) return fault ? failingLate(new Map()) : { slips: new Map() };
  const first = firstDifference(output, { text: answer.output, line: 1 });
  const { slips, mistake } = readPastFormat(output, answer.output, x + g);
  const blanksOnly = dropBlanks(output) === dropBlanks(answer.output);
  if (mistake && (fault || !blanksOnly)) return failing(mistake);
  if (fault) return failingLate(slips, first);
  return {
    slips: blanksOnly || slips.size === 0 ? new Map([["blanks", first]]) : slips,
    blanksOnly,
  };
}

/** Drops the blanks that are only layout. Those before a symbol on the board give its column. */
function dropBlanks(text: string): string {
  const lines = text.split("\n").map((line) =>
    /[A-Za-z]/.test(line) ? line.replace(/\s/g, "") : line.trimEnd()
  );
  return lines.join("\n").replace(/(?<=[-!\d])\n+(?=[A-Z])/g, "\n").trimEnd();
}

/** Scripts that are one step simpler, those that save the most first. */
function* simplify({ board, lines }: Script): Generator<Script> {
  for (let kept = 0; kept < lines.length; kept = 2 * kept + 1) {
    yield { board, lines: lines.slice(0, kept) };
  }
  for (const [i, min] of [0, 1, 0].entries()) {
    for (const size of new Set([min, board[i] - 2, board[i] - 1])) {
      if (size < min || size >= board[i]) continue;
      yield { board: board.with(i, size) as unknown as Script["board"], lines };
    }
  }
  for (let i = lines.length - 1; i >= 0; i--) yield { board, lines: lines.toSpliced(i, 1) };
}

/** Tries one program on every case, and looks for the shortest input of each failure. */
export async function checkProgram(
  casesByRule: CasesByRule,
  run: (input: string) => Promise<Answer>,
): Promise<Verdict> {
  const known = new Map<string, Outcome>();
  let timeouts = 0;
  let runsLeft = MAX_SHRINKING_RUNS;

  async function attempt(tried: Case): Promise<Outcome> {
    const { input } = tried;
    let outcome = known.get(input);
    if (outcome) return outcome;
    const fault = `it was not run, having run out of time ${MAX_TIMEOUTS} times`;
    if (timeouts === MAX_TIMEOUTS) {
      return { slips: new Map(), mistake: { input, blanksOnly: false, fault } };
    }
    const answer = await run(input);
    timeouts += Number(answer.timedOut);
    known.set(input, outcome = judge(tried, answer));
    return outcome;
  }

  async function shrink(failing: Case): Promise<Failure | undefined> {
    for (const script of timeouts > 0 ? [] : simplify(failing.script)) {
      const simpler = await caseOf(script);
      if (!known.has(simpler.input) && runsLeft-- <= 0) break;
      if (simpler.input !== failing.input && (await attempt(simpler)).mistake) {
        return shrink(simpler);
      }
    }
    return (await attempt(failing)).mistake;
  }

  const all: (Outcome & { tried: Case })[] = [];
  for (const tried of Object.values(casesByRule).flat()) {
    all.push({ tried, ...await attempt(tried) });
  }
  all.sort((a, b) => a.tried.output.length - b.tried.output.length);
  const rules = [];
  for (const [rule, cases] of Object.entries(casesByRule)) {
    const own = all.filter(({ tried }) => cases.includes(tried));
    const wrong = own.filter(({ mistake }) => mistake);
    rules.push({
      rule,
      cases: cases.length,
      passed: own.filter(({ mistake, slips }) => !mistake && slips.size === 0).length,
      right: cases.length - wrong.length,
      blanksOnly: own.filter(({ blanksOnly }) => blanksOnly).length,
      failure: wrong.length > 0 ? await shrink(wrong[0].tried) : undefined,
    });
  }
  const format = FORMAT_RULES.map((rule) => {
    const first = all.find(({ slips }) => slips.has(rule));
    const failure = first &&
      { input: first.tried.input, ...first.slips.get(rule), blanksOnly: rule === "blanks" };
    return { rule, failure };
  });
  return { rules, format };
}

/** From 0 to 1. Each of the game's rules weighs the same, however many cases it has. */
export function creditOf({ rules, format }: Verdict, forgiveBlanks = false): number {
  const game = rules.reduce((sum, { right, cases }) => sum + right / cases, 0) / rules.length;
  const slips = format.filter(({ failure }) => failure && !(forgiveBlanks && failure.blanksOnly));
  return game * (1 - SLIP_COST * slips.length);
}

/** The rules that a program breaks, those of the game first. */
export function brokenRules({ rules, format }: Verdict): Required<FormatResult>[] {
  return [...rules, ...format].flatMap(({ rule, failure }) => failure ? { rule, failure } : []);
}
