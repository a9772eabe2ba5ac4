import type { Replay } from "../../replay/replay.ts";

export const OUTCOMES = { won: "won", lost: "lost", playing: "left" } as const;

/** As in "won with 120 points". */
export function describeEnding({ rules: { startRound }, result }: Replay): string {
  const from = Number(startRound) > 1 ? ` from round ${startRound}` : "";
  return `${OUTCOMES[result.outcome]} with ${result.score} points${from}`;
}

/** For someone who has not yet seen the run. */
export function describeRun(replay: Replay): string {
  return `${replay.game.title} on ${replay.preset}, ${describeEnding(replay)}`;
}
