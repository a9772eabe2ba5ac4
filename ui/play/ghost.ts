import { playTurn } from "../../engine/game.ts";
import type { Frame } from "../../engine/presentation.ts";
import { createBot } from "../../env/bots.ts";
import { playEpisode } from "../../env/episode.ts";
import { Match } from "../../env/match.ts";
import { type Replay, unpackActions } from "../../env/replay.ts";
import { maxTicksOf, type Setup } from "../../env/setup.ts";

export function expertRun(setup: Setup, seed: number): Replay {
  const match = new Match(setup, seed);
  playEpisode(match, createBot("expert", setup), seed, maxTicksOf(setup));
  return match.toReplay({ bot: "expert" });
}

/** A recorded run that plays beside the player's, tick for tick, in a world of its own. */
export class Ghost {
  readonly #match: Match;
  readonly #actions: Uint8Array;

  constructor(readonly replay: Replay) {
    this.#match = new Match(replay, replay.seed);
    this.#actions = unpackActions(replay);
  }

  /** What to show of it at the player's tick. Once its run has ended only the gap is left. */
  beside(player: Match): Pick<Frame, "ghost" | "notes"> {
    const match = this.#match;
    const { simulation } = match;
    if (match.ticks > player.ticks) match.reset(this.replay.seed);
    const end = Math.min(player.ticks, this.#actions.length);
    while (match.ticks < end) playTurn(match, this.#actions[match.ticks]);
    const present = match.ticks < this.#actions.length &&
      simulation.chapter?.info === player.simulation.chapter?.info;
    return {
      ghost: present ? simulation.avatar : undefined,
      notes: [describeGap(player.score - match.score)],
    };
  }
}

export function describeGap(points: number): string {
  return points === 0 ? "Tied" : `${Math.abs(points)} ${points > 0 ? "ahead" : "behind"}`;
}
