import type { EpisodeResult, Playable } from "../bots/episode.ts";
import type { Simulation } from "../engine/game.ts";
import type { Rules } from "../engine/rules.ts";
import type { Setup } from "../engine/setup.ts";
import { Match } from "../replay/match.ts";
import { encodeReplay } from "../replay/replay.ts";
import { loadGame, sourceOf } from "../storage/game_files.ts";
import type { BotSpec } from "./bots/spec.ts";
import { asBotSees, Stepped } from "./suite/env_terms.ts";

/** One bot on one game. It is plain data, so it can be sent to a thread or a host. */
export interface Job {
  readonly game: string;
  /** What `loadGame` takes: the game's id, or the path of a game from outside. */
  readonly source: string;
  readonly preset: string;
  readonly rules: Rules;
  readonly spec: BotSpec;
  readonly maxTicks: number;
  readonly record: boolean;
  /** It is a stage of the second benchmark, and is played on that one's terms. */
  readonly inSuite?: boolean;
}

export interface Played extends EpisodeResult {
  /** The replay's text, if the job records. */
  readonly replay?: string;
  /** It was forfeited without being played, since the bot had been dropped. */
  readonly unplayed?: boolean;
}

export function newJob(setup: Setup, spec: BotSpec, maxTicks: number, record: boolean): Job {
  const { game, preset, rules } = setup;
  return { game: game.id, source: sourceOf(game), preset, rules, spec, maxTicks, record };
}

/** A job's game, made once for all its episodes. */
export interface PreparedJob {
  /** The game as the bot knows it. */
  readonly setup: Setup;
  readonly simulation: Simulation;
  /** What a bot's model is copied from. The result of an episode tells whether it was. */
  readonly real: Pick<Simulation, "save">;
  /** What an episode is played on: the simulation, or a match that records it. */
  readonly game: Playable;
  /** Keeps what the bot has printed on this tick, if the game is recorded. */
  print(text: string): void;
  /** Adds the cause and the replay to the result of the episode that has just ended. */
  complete(result: EpisodeResult): Played;
}

export async function prepareJob(
  { source, preset, rules, record, spec, inSuite }: Job,
): Promise<PreparedJob> {
  const setup = { game: await loadGame(source), preset, rules };
  const match = record ? new Match(setup, 0) : undefined;
  const simulation = match?.simulation ?? setup.game.create(rules);
  const game = match ?? simulation;
  let usedModel = false;
  return {
    setup: inSuite ? { ...setup, game: asBotSees(setup.game, simulation) } : setup,
    simulation,
    real: {
      save(into): void {
        usedModel = true;
        simulation.save(into);
      },
    },
    game: inSuite ? new Stepped(setup.game, game) : game,
    print: (text) => match?.print(text),
    complete({ seed, outcome, score, round, ticks, fault }): Played {
      const cause = simulation.cause || undefined;
      const replay = match && encodeReplay(match.toReplay({ bot: spec.name }));
      const played = { seed, outcome, score, round, ticks, cause, fault, replay };
      if (!inSuite) return played;
      const facts = { progress: fault === undefined ? simulation.progress : 0, usedModel };
      usedModel = false;
      return { ...played, ...facts };
    },
  };
}
