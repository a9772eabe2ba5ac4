import type { Script } from "./cases.ts";
import type { Answer } from "./program.ts";
import { type Case, caseOf, type CasesByRule } from "./reference.ts";

/** After this many, a program's other cases fail without being run. */
const MAX_TIMEOUTS = 6;
/** Extra runs of one program, to find shorter inputs on which it fails. */
const MAX_SHRINKING_RUNS = 120;

export interface Failure {
  readonly input: string;
  /** The first line that differs, from 1. An output that ends before it has no text below. */
  readonly line?: number;
  readonly expected?: string;
  readonly printed?: string;
  /** With all blanks and empty lines left out, it would be right. */
  readonly blanksOnly: boolean;
  readonly fault?: string;
}

export interface RuleResult {
  readonly rule: string;
  readonly cases: number;
  readonly passed: number;
  /** Cases that fail by blanks alone. */
  readonly blanksOnly: number;
  /** On the shortest input that was found. */
  readonly failure?: Failure;
}

function judge({ input, output }: Case, answer: Answer): Failure | undefined {
  const { fault } = answer;
  if (answer.output === output) return fault ? { input, blanksOnly: false, fault } : undefined;
  const [expected, printed] = [output, answer.output].map((text) => text.split(/(?<=\n)/));
  const differing = expected.findIndex((line, i) => line !== printed[i]);
  const at = differing < 0 ? expected.length : differing;
  const blanksOnly = !fault && dropBlanks(output) === dropBlanks(answer.output);
  return {
    input,
    line: at + 1,
    expected: expected[at],
    printed: printed[at] || undefined,
    blanksOnly,
    fault,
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
): Promise<RuleResult[]> {
  const known = new Map<string, Failure | undefined>();
  let timeouts = 0;
  let runsLeft = MAX_SHRINKING_RUNS;

  async function attempt(tried: Case): Promise<Failure | undefined> {
    if (known.has(tried.input)) return known.get(tried.input);
    const fault = `it was not run, having run out of time ${MAX_TIMEOUTS} times`;
    if (timeouts === MAX_TIMEOUTS) return { input: tried.input, blanksOnly: false, fault };
    const answer = await run(tried.input);
    timeouts += Number(answer.timedOut);
    known.set(tried.input, judge(tried, answer));
    return known.get(tried.input);
  }

  async function shrink(failing: Case): Promise<Failure | undefined> {
    for (const script of timeouts > 0 ? [] : simplify(failing.script)) {
      const simpler = await caseOf(script);
      if (!known.has(simpler.input) && runsLeft-- <= 0) break;
      const failure = simpler.input === failing.input ? undefined : await attempt(simpler);
      // A mistake in the game must not be shrunk into one that looks like a mistake of blanks.
      if (failure && failure.blanksOnly === known.get(failing.input)?.blanksOnly) {
        return shrink(simpler);
      }
    }
    return attempt(failing);
  }

  const outcomes = new Map<Case, Failure | undefined>();
  for (const tried of Object.values(casesByRule).flat()) outcomes.set(tried, await attempt(tried));
  const results = [];
  for (const [rule, cases] of Object.entries(casesByRule)) {
    const failing = cases.filter((tried) => outcomes.get(tried))
      .sort((a, b) => a.output.length - b.output.length);
    results.push({
      rule,
      cases: cases.length,
      passed: cases.length - failing.length,
      blanksOnly: failing.filter((tried) => outcomes.get(tried)?.blanksOnly).length,
      failure: failing.length > 0 ? await shrink(failing[0]) : undefined,
    });
  }
  return results;
}

/** From 0 to 1. Every rule weighs the same, however many cases it has. */
export function creditOf(results: readonly RuleResult[], forgiveBlanks = false): number {
  const shares = results.map(({ cases, passed, blanksOnly }) =>
    (passed + (forgiveBlanks ? blanksOnly : 0)) / cases
  );
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}
