import { run } from "../ecs/runner.ts";
import type { Bot } from "../engine/bot.ts";
import { type Outcome, playTurn, type Simulation } from "../engine/game.ts";
import { type AsyncBot, botSeed } from "./built_in.ts";
import { BotFault } from "./user_bot.ts";

export interface EpisodeResult {
  readonly seed: number;
  /** "playing" means that it was truncated. */
  readonly outcome: Outcome;
  readonly score: number;
  readonly round: number;
  readonly ticks: number;
  /** These two are known only in the benchmark: how far it got, and whether it called `imagine`. */
  readonly progress?: number;
  readonly usedModel?: boolean;
  /** Why the game was lost, where that is known. */
  readonly cause?: string;
  /** How the bot failed, if it did. */
  readonly fault?: string;
}

/** What an episode needs: a Simulation, or a Match to have it recorded. */
export type Playable = Pick<
  Simulation,
  "reset" | "advance" | "observe" | "outcome" | "score" | "round"
>;

/**
 * Returns the function that plays a seed. One loop serves all the episodes, which lets V8 take the
 * game and the bot as constants.
 */
export function episodePlayer(
  game: Playable,
  bot: Bot,
  maxTicks: number,
): (seed: number) => EpisodeResult {
  let ticks = 0;
  const loop = {
    tick(): boolean {
      playTurn(game, bot.act(game.observe()));
      return ++ticks < maxTicks && game.outcome === "playing";
    },
  };
  return (seed) => {
    game.reset(seed);
    bot.reset?.(botSeed(seed));
    ticks = 0;
    if (maxTicks > 0 && game.outcome === "playing") run(loop);
    return { seed, outcome: game.outcome, score: game.score, round: game.round, ticks };
  };
}

export function playEpisode(
  game: Playable,
  bot: Bot,
  seed: number,
  maxTicks: number,
): EpisodeResult {
  return episodePlayer(game, bot, maxTicks)(seed);
}

/** As `playEpisode`, for a bot that may make the game wait, or fail. */
export async function playAsyncEpisode(
  game: Playable,
  bot: AsyncBot,
  seed: number,
  maxTicks: number,
): Promise<EpisodeResult> {
  game.reset(seed);
  let ticks = 0;
  try {
    bot.reset?.(botSeed(seed));
    for (; game.outcome === "playing" && ticks < maxTicks; ticks++) {
      const answer = bot.act(game.observe());
      const action = typeof answer === "number" ? answer : await answer;
      playTurn(game, action);
    }
  } catch (error) {
    if (error instanceof BotFault) return forfeit(seed, error);
    throw error;
  }
  return { seed, outcome: game.outcome, score: game.score, round: game.round, ticks };
}

/** An episode that a bot fails is lost, and scores nothing. */
export function forfeit(seed: number, { tick, message }: BotFault): EpisodeResult {
  return { seed, outcome: "lost", score: 0, round: 0, ticks: tick, fault: message };
}
