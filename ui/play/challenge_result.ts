import { bestRun } from "../goals.ts";
import { challengeOf, isChallenge, lineToPaste, streakOn } from "../challenge.ts";
import { whyUnranked } from "../runs/ranking.ts";
import { dayOf } from "../seeds.ts";
import type { Session } from "./session.ts";

export interface ChallengeResult {
  readonly day: string;
  readonly streak: number;
  /** To paste. It tells of the day's best run. */
  readonly line: string;
}

/** Where a run that has been filed leaves the player, if it finished a day's challenge. */
export function challengeResult(session: Session): ChallengeResult | undefined {
  const { platform: { runs, site }, settings } = session.arcade;
  const { setup: { game, preset }, seed, score, outcome } = session.match;
  const day = dayOf(seed);
  if (!day || !isChallenge(game, { preset, day }) || whyUnranked(session.toReplay())) return;
  const stored = bestRun(runs, game, preset, seed);
  // The run itself counts even if it could not be stored.
  const best = stored && stored.score > score ? stored : { preset, score, outcome };
  const streak = streakOn(runs, day);
  return { day, streak, line: lineToPaste(challengeOf(day), best, streak, site ?? settings.site) };
}
