import type { Bot } from "../engine/bot.ts";
import type { Rules } from "../engine/rules.ts";
import type { AsyncBot } from "../env/bots.ts";
import { type EpisodeResult, playAsyncEpisode, playEpisode } from "../env/episode.ts";
import { Match } from "../env/match.ts";
import { encodeReplay } from "../env/replay.ts";
import type { Setup } from "../env/setup.ts";
import { loadGame } from "../storage/game_files.ts";
import type { BotSpec } from "./bots/spec.ts";

/** One bot on one game. It is plain data, so it can be sent to a worker. */
export interface Job {
  readonly game: string;
  /** Its id again, or the path of a game from outside. */
  readonly source: string;
  readonly preset: string;
  readonly rules: Rules;
  readonly spec: BotSpec;
  readonly maxTicks: number;
  readonly record: boolean;
}

export interface Played extends EpisodeResult {
  /** The replay's text, if the job records. */
  readonly replay?: string;
}

/** Plays `count` seeds from `from`, or fewer: it stops after one that the bot fails. */
export type PlaySeeds = (from: number, count: number) => Promise<Played[]>;

export async function setupOf({ source, preset, rules }: Job): Promise<Setup> {
  return { game: await loadGame(source), preset, rules };
}

export function seedPlayer(job: Job, setup: Setup, player: AsyncBot): PlaySeeds {
  const match = job.record ? new Match(setup, 0) : undefined;
  const game = match ?? setup.game.create(setup.rules);
  return async (from, count) => {
    const results: Played[] = [];
    for (let seed = from; seed < from + count && results.at(-1)?.fault === undefined; seed++) {
      const result = job.spec.kind === "built-in"
        ? playEpisode(game, player as Bot, seed, job.maxTicks)
        : await playAsyncEpisode(game, player, seed, job.maxTicks);
      const replay = match && encodeReplay(match.toReplay({ bot: job.spec.name }));
      results.push(match ? { ...result, replay } : result);
    }
    return results;
  };
}
