import { Match } from "../../env/match.ts";
import { playPlain } from "../../env/plain.ts";
import { setUp } from "../../env/setup.ts";
import { asteroids } from "../../games/asteroids/mod.ts";
import type { Script } from "./cases.ts";

/** What to type, and exactly what a right program prints. */
export interface Case {
  /** Only as long as the game reads, and with an `exit` if it would not end otherwise. */
  readonly script: Script;
  readonly input: string;
  readonly output: string;
}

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
