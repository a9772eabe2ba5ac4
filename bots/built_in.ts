import { deriveSeed } from "../ecs/hash.ts";
import { Random } from "../ecs/random.ts";
import { type Bot, type BotSetup, DelayLine } from "../engine/bot.ts";
import { InputError, matchName } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";
import { Sticky } from "../env/sticky.ts";

/** What makes a bot more like a person. */
export interface Handicap {
  /** Its actions arrive this many ticks late. */
  readonly lag: number;
  /** The chance that its last action repeats. */
  readonly sticky: number;
}

/** A Bot that may take its time to answer, as another program does. */
export interface AsyncBot {
  reset?(seed: number): void;
  act(observation: unknown): number | Promise<number>;
}

/** A bot on the screen. One in another process is sent the game, to observe and imagine it there. */
export interface WatchedBot {
  reset?(seed: number): void;
  act(observation: unknown, game: { snapshot(): Uint8Array }): number | Promise<number>;
}

/** As `then`, but a plain value is passed on at once, which spares a promise on every tick. */
export function andThen<Value>(
  value: Value | Promise<Value>,
  next: (value: Value) => number,
): number | Promise<number> {
  return value instanceof Promise ? value.then(next) : next(value);
}

export const NO_HANDICAP: Handicap = { lag: 0, sticky: 0 };

const BOT_STREAM = 1;

const BUILT_IN: Readonly<Record<string, (game: Game, setup: BotSetup) => Bot>> = {
  expert: (game, setup) => game.expert(setup),
  casual(game, setup): Bot {
    if (!game.casual) throw new InputError(`${game.id} has no casual bot`);
    return game.casual(setup);
  },
  random({ actions }): Bot {
    const random = new Random();
    return { reset: (seed) => random.seed(seed), act: () => random.int(0, actions.length - 1) };
  },
  idle: () => ({ act: () => 0 }),
};

export const BUILT_IN_BOTS: readonly string[] = Object.keys(BUILT_IN);

/** The built-in bots that can play this game, the best first. */
export function botsOf({ lacksExpert, casual }: Game): string[] {
  return BUILT_IN_BOTS.filter((bot) =>
    bot === "expert" ? !lacksExpert : bot !== "casual" || casual
  );
}

/** The seed that a bot is given for the episode with this seed. */
export function botSeed(seed: number): number {
  return deriveSeed(seed, BOT_STREAM);
}

export function createBot(name: string, { game, rules }: Setup, handicap = NO_HANDICAP): Bot {
  const create = BUILT_IN[matchName("bot", name, BUILT_IN_BOTS)];
  return handicapped(create(game, { rules, actions: game.actions, lag: handicap.lag }), handicap);
}

export function handicapped(bot: Bot, handicap: Handicap): Bot;
export function handicapped(bot: AsyncBot, handicap: Handicap): AsyncBot;
export function handicapped(bot: AsyncBot, { lag, sticky: chance }: Handicap): AsyncBot {
  if (lag === 0 && chance === 0) return bot;
  const delay = new DelayLine(lag);
  const sticky = new Sticky(chance);
  const hinder = (action: number): number => sticky.apply(delay.push(action));
  return {
    reset(seed): void {
      bot.reset?.(seed);
      delay.clear();
      sticky.reset(seed);
    },
    act: (observation) => andThen(bot.act(observation), hinder),
  };
}
