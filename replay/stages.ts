// A campaign's stages as runs of their own games, which are short enough for a link.
import type { Stage } from "../engine/game.ts";
import type { Chapter } from "../engine/presentation.ts";
import { setUp } from "../engine/setup.ts";
import { Match } from "./match.ts";
import { type Replay, unpackActions } from "./replay.ts";

export interface StageRun {
  /** From 1. A retake is a practice run from the round that it began at. */
  readonly attempt: number;
  /** The campaign's ticks at its end. */
  readonly end: number;
  readonly replay: Replay;
}

/** Each attempt that a campaign has made, in order. Any other game has none. */
export function stageRuns(campaign: Replay): StageRun[] {
  const { simulation } = new Match(campaign, campaign.seed);
  const actions = unpackActions(campaign);
  const runs: StageRun[] = [];
  for (let tick = 0; tick < actions.length && simulation.outcome === "playing";) {
    const { chapter, stage } = simulation;
    if (!chapter || !stage) break;
    const alone = beginAlone(chapter, stage, campaign.preset);
    // Under changed rules, a retake may be dealt other lives than a practice round.
    const isSame = alone.simulation.vitals[2] === simulation.vitals[2];
    do {
      alone.advance(stage.actions[actions[tick]]);
      simulation.advance(actions[tick++]);
    } while (
      tick < actions.length && simulation.outcome === "playing" &&
      isSameAttempt(chapter, simulation.chapter)
    );
    const replay = alone.toReplay(campaign.credits);
    if (isSame) runs.push({ attempt: chapter.attempt, end: tick, replay });
  }
  return runs;
}

export function isSameAttempt(one: Chapter | undefined, other: Chapter | undefined): boolean {
  return one?.info.title === other?.info.title && one?.attempt === other?.attempt;
}

function beginAlone({ round }: Chapter, { game, rules, seed }: Stage, preset: string): Match {
  return new Match(setUp(game, preset, rules, { startRound: round }), seed);
}
