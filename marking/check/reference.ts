import { join } from "node:path";
import { setUp } from "../../engine/setup.ts";
import { asteroids } from "../../games/asteroids/mod.ts";
import { Match } from "../../replay/match.ts";
import { playPlain } from "../../replay/plain.ts";
import { writeOutput } from "../../storage/outputs.ts";
import { type Script, scriptsByRule } from "./cases.ts";

/** What to type, and exactly what a right program prints. */
export interface Case {
  /** Cut to the lines that the game reads. The input adds an `exit` if the game needs one. */
  readonly script: Script;
  readonly input: string;
  readonly output: string;
}

export type CasesByRule = Readonly<Record<string, readonly Case[]>>;

export async function caseOf({ board, lines }: Script): Promise<Case> {
  const offered = [...board.map(String), ...lines, "exit"];
  let read = 0;
  let output = "";
  await playPlain(asteroids, (rules) => new Match(setUp(asteroids, undefined, rules), 0), {
    readLine: () => Promise.resolve(offered[read++]),
    print: (text) => Promise.resolve(void (output += text)),
    note(): void {},
  });
  const script = { board, lines: lines.slice(0, read - board.length) };
  return { script, input: offered.slice(0, read).map((line) => `${line}\n`).join(""), output };
}

export async function casesByRule(seed: number): Promise<CasesByRule> {
  const cases: Record<string, Case[]> = {};
  for (const [rule, scripts] of Object.entries(scriptsByRule(seed))) {
    cases[rule] = await Promise.all(scripts.map(caseOf));
  }
  return cases;
}

/** Writes each case as a pair of .in and .out files. */
export async function writeCases(folder: string, cases: CasesByRule): Promise<void> {
  for (const [rule, games] of Object.entries(cases)) {
    for (const [i, { input, output }] of games.entries()) {
      const stem = join(folder, `${rule.replace(/'/g, "").replace(/\W+/g, "-")}-${i + 1}`);
      await writeOutput(`${stem}.in`, "typed", input);
      await writeOutput(`${stem}.out`, "printed", output);
    }
  }
}
