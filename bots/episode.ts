// The one loop in which a bot, a ghost or a policy plays an episode.
import { deriveSeed } from "../ecs/hash.ts";
import { run } from "../ecs/runner.ts";
import type { Bot } from "../engine/bot.ts";
import { messageOf } from "../engine/errors.ts";
import type { Outcome } from "../engine/game.ts";
import type { Env } from "../env/env.ts";

const BOT_STREAM = 1;

/** What chooses an env's actions. Unlike a game's own Bot, it may make the game wait. */
export interface Agent {
  reset?(seed: number): void;
  /** Called once a step. */
  act(observation: unknown): number | Promise<number>;
  /** Called on the other ticks of a step. */
  watch?(observation: unknown): void;
}

export interface EpisodeResult {
  readonly seed: number;
  /** "playing" means that it was truncated. */
  readonly outcome: Outcome;
  readonly score: number;
  readonly round: number;
  readonly ticks: number;
  /** These two are given where progress is the reward: how far it got, and whether it called `imagine`. */
  readonly progress?: number;
  readonly usedModel?: boolean;
  /** Why the game was lost, where that is known. */
  readonly cause?: string;
  /** How the bot failed, if it did. */
  readonly fault?: string;
}

/** A bot's failure, as opposed to the arcade's. */
export class BotFault extends Error {
  constructor(readonly tick: number, cause: unknown) {
    super(messageOf(cause), { cause });
  }
}

/** The machine's failure, such as a full disk. It stops a run, and is nobody's lost episode. */
export class MachineFault extends Error {}

/** An agent in an env. */
export interface Player {
  readonly env: Env;
  start(seed: number): void;
  /**
   * Steps until the episode is over, or has this many ticks. If the agent makes it wait, it stops
   * there, and returns a promise for that one step.
   */
  playUntil(ticks?: number): Promise<void> | undefined;
  result(): EpisodeResult;
}

/** The seed that a bot is given for the episode with this seed. */
export function botSeed(seed: number): number {
  return deriveSeed(seed, BOT_STREAM);
}

/** It is made of closures, which lets V8 take the env and the agent as constants. */
export function createPlayer(env: Env, agent: Agent, stickySeed = (seed: number) => seed): Player {
  // A vector's envs share one simulation, so an agent there must get its observations elsewhere.
  const { simulation } = env;
  const watch = agent.watch && ((): void => agent.watch?.(simulation.observe()));
  let waiting: Promise<void> | undefined;
  let seed = 0;
  let lastTick = 0;
  const wait = (answer: Promise<number>): false => {
    waiting = answer.then((action) => void env.step(action, watch));
    return false;
  };
  const loop = {
    tick(): boolean {
      const answer = agent.act(simulation.observe());
      if (typeof answer !== "number") return wait(answer);
      env.step(answer, watch);
      return !env.done && env.ticks < lastTick;
    },
  };
  return {
    env,
    start(newSeed): void {
      env.reset(seed = newSeed, stickySeed(seed));
      agent.reset?.(botSeed(seed));
    },
    playUntil(ticks = env.config.maxTicks): Promise<void> | undefined {
      lastTick = ticks;
      waiting = undefined;
      if (!env.done) run(loop);
      return waiting;
    },
    result(): EpisodeResult {
      const { outcome, score, round, ticks, simulation: { cause } } = env;
      return { seed, outcome, score, round, ticks, cause: cause || undefined };
    },
  };
}

/** For a bot that answers at once. */
export function playEpisode(env: Env, bot: Bot, seed: number): EpisodeResult {
  const player = createPlayer(env, bot);
  player.start(seed);
  player.playUntil();
  return player.result();
}

/** An episode that a bot fails is lost, and scores nothing. */
export function forfeit(seed: number, { tick, message }: BotFault): EpisodeResult {
  return { seed, outcome: "lost", score: 0, round: 0, ticks: tick, fault: message };
}
