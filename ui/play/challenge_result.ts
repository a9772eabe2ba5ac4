import { gameFragment } from "../../replay/link.ts";
import { challengeOf, isChallenge, streakOn, summarize } from "../challenge.ts";
import { bestRun } from "../goals.ts";
import { whyUnranked } from "../runs/ranking.ts";
import { dayOf } from "../seeds.ts";
import type { Session } from "./session.ts";

export interface ChallengeResult {
  readonly day: string;
  /** It tells of the day's best run. */
  readonly summary: string;
  /** In words. None until there is a second day. */
  readonly streak?: string;
  /** To paste: both of those, and a link to the same game if there is a site. */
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
  const summary = summarize(challengeOf(day), best);
  const days = streakOn(runs, day);
  const streak = days > 1 ? `${days} days in a row` : undefined;
  const address = site ?? settings.site;
  const link = address && ` ${address}${gameFragment(session.match.setup, seed)}`;
  return { day, summary, streak, line: (streak ? `${summary}, ${streak}` : summary) + link };
}
