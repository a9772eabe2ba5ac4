import type { Bot } from "../ecs/bot.ts";
import type { Outcome, Simulation } from "../ecs/game.ts";
import { run } from "../ecs/runner.ts";
import { botSeed } from "./bots.ts";

export interface EpisodeResult {
  readonly seed: number;
  /** "playing" means that it was truncated. */
  readonly outcome: Outcome;
  readonly score: number;
  readonly round: number;
  readonly ticks: number;
}

/** What an episode needs: a Simulation, or a Match to have it recorded. */
export type Playable = Pick<
  Simulation,
  "reset" | "advance" | "observe" | "outcome" | "score" | "round"
>;

export function playEpisode(
  game: Playable,
  bot: Bot,
  seed: number,
  maxTicks: number,
): EpisodeResult {
  game.reset(seed);
  bot.reset?.(botSeed(seed));
  let ticks = 0;
  run({
    tick(): boolean {
      if (game.outcome !== "playing" || ticks >= maxTicks) return false;
      const action = bot.act(game.observe());
      while (game.advance(action));
      ticks++;
      return true;
    },
  });
  return { seed, outcome: game.outcome, score: game.score, round: game.round, ticks };
}
