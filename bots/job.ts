import { DelayLine } from "../engine/bot.ts";
import type { Game } from "../engine/game.ts";
import type { Rules } from "../engine/rules.ts";
import { maxTicksOf, type Setup } from "../engine/setup.ts";
import { EnvConfig } from "../env/config.ts";
import { Env } from "../env/env.ts";
import type { EnvOptions } from "../env/options.ts";
import { encodeReplay } from "../replay/replay.ts";
import { createBot } from "./built_in.ts";
import { type Agent, botSeed, createPlayer, type EpisodeResult, type Player } from "./episode.ts";
import type { BotSpec } from "./spec.ts";

/** One bot on one game. It is plain data, so it can be sent to a host. */
export interface Job {
  readonly game: string;
  /** Where the game is loaded from: its id, or the path or address of a game from outside. */
  readonly source: string;
  readonly options: EnvOptions<Rules> & Omit<Setup, "game"> & { readonly maxTicks: number };
  readonly spec: BotSpec;
  /** Somebody is watching, so its actions are reported as they are played. */
  readonly watched?: boolean;
}

export interface Played extends EpisodeResult {
  /** The replay's text, if the job records. */
  readonly replay?: string;
  /** It was forfeited without being played, since the bot had been dropped. */
  readonly unplayed?: boolean;
}

export function newJob(
  setup: Setup,
  spec: BotSpec,
  options: Omit<EnvOptions, "preset" | "rules"> = {},
  source: string = setup.game.id,
): Job {
  const { game, preset, rules } = setup;
  const { maxTicks = maxTicksOf(setup) } = options;
  return { game: game.id, source, options: { ...options, preset, rules, maxTicks }, spec };
}

/**
 * A job's bot in an env with its handicap. `frameSkip` is the bot's own. That and its lag are
 * rounded up to whole steps of the job.
 */
export function playerFor(
  game: Game,
  { options, spec, watched }: Job,
  agentIn: (env: Env) => Agent,
  frameSkip = 1,
): Player {
  const step = options.frameSkip ?? 1;
  const own = {
    ...options,
    frameSkip: step * Math.ceil(frameSkip / step),
    lag: step * Math.ceil(spec.lag / step),
    sticky: spec.sticky || options.sticky,
    record: options.record || watched,
  };
  const env = new Env(game, own, new EnvConfig(game, own, false));
  // Stored logs have the bot's own sticky actions drawn from the bot's own seed.
  return createPlayer(env, agentIn(env), spec.sticky > 0 ? botSeed : undefined);
}

export function builtInPlayer(game: Game, job: Job): Player {
  const { options: { frameSkip = 1 }, spec } = job;
  if (frameSkip === 1) {
    return playerFor(game, job, (env) => createBot(spec.source, env.config.setup, spec.lag));
  }
  return playerFor(game, { ...job, spec: { ...spec, lag: 0 } }, (env) => inSteps(env, spec));
}

/**
 * A built-in bot in an env whose steps are several ticks. It keeps time by ticks, so it is asked on
 * each and its lag is counted here, and a step plays the answer that is due as it starts.
 */
function inSteps(env: Env, { source: name, lag }: BotSpec): Agent {
  if (name === "expert" && lag === 0) return stepwiseExpert(env);
  const { setup, actions: { names, fromGame } } = env.config;
  // The random bot draws from all of the env's actions. The others know only the game's.
  const isRandom = name === "random";
  const game = isRandom ? { ...setup.game, actions: names } : setup.game;
  const bot = createBot(name, { ...setup, game }, lag);
  const delay = new DelayLine(lag);
  const act = (seen: unknown): number => {
    const action = delay.push(bot.act(seen));
    return isRandom ? action : fromGame[action];
  };
  return {
    reset(seed): void {
      bot.reset?.(seed);
      delay.clear();
    },
    act,
    watch: act,
  };
}

/**
 * Plays as `Env.expertAction` advises, but faster. It starts anew on each step, until the game shows
 * something to remember, and from then on sees every tick.
 */
function stepwiseExpert({ config: { setup, actions }, simulation }: Env): Agent {
  const bot = createBot("expert", setup);
  let remembers = false;
  const act = (seen: unknown): number => {
    if (!remembers) bot.reset?.(0);
    if (simulation.mustBeSeen) remembers = true;
    return actions.fromGame[bot.act(seen)];
  };
  return {
    reset: () => remembers = false,
    act,
    watch: (seen) => (remembers || simulation.mustBeSeen) && act(seen),
  };
}

/** Adds what a job's options ask for to the result of the episode that has just ended in `env`. */
export function completeResult(
  result: EpisodeResult,
  { options, spec }: Job,
  env: Env,
  usedModel = false,
): Played {
  const replay = options.record ? encodeReplay(env.toReplay({ bot: spec.name })) : undefined;
  if (!env.config.rewardsProgress) return replay ? { ...result, replay } : result;
  return { ...result, replay, progress: result.fault === undefined ? env.progress : 0, usedModel };
}
