import { CYAN } from "../../common/palette.ts";
import { challengeAfter, describeStreak, isChallenge, streakOn } from "../challenge.ts";
import { bestRun } from "../goals.ts";
import { whyUnranked } from "../runs/ranking.ts";
import { dayOf, today } from "../seeds.ts";
import { challengeLine } from "../share.ts";
import type { Line } from "../picture.ts";
import type { Session } from "./session.ts";

export interface ChallengeResult {
  /** The streak, and what comes next. */
  readonly lines: readonly Line[];
  /** To paste. It tells of the day's best run. */
  readonly line: string;
}

/** Where a run that has been filed leaves the player, if it finished a day's challenge. */
export function challengeResult(session: Session): ChallengeResult | undefined {
  const { arcade } = session;
  const { runs } = arcade.platform;
  const { setup: { game, preset }, seed, score, outcome } = session.match;
  const day = dayOf(seed);
  if (!day || !isChallenge(game, { preset, day }) || whyUnranked(session.toReplay())) return;
  const stored = bestRun(runs, game, preset, seed);
  // The run itself counts even if it could not be stored.
  const best = stored && stored.score > score ? stored : { preset, score, outcome };
  const next = `Next is ${challengeAfter(day).game.title}, at midnight UTC`;
  const lines: Line[] = [
    ...stored ? [[describeStreak(streakOn(runs, day)), CYAN] as const] : [],
    day === today() ? next : `That was the challenge of ${day}`,
  ];
  return { lines, line: challengeLine(arcade, day, best) };
}
