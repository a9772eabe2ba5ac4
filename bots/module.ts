import { deriveSeed } from "../ecs/hash.ts";
import { Random } from "../ecs/random.ts";
import { restoreLists } from "../env/list.ts";
import { lazyViewer, type Missed } from "../env/observation_views.ts";
import type { Model } from "./model.ts";
import { type BotContext, type BotInfo, readBotOptions, type UserBot } from "./user_bot.ts";

/** A module exports these, or an object that has them as its default, or `act` as its default. */
export interface BotModule {
  readonly default?: BotModule | BotModule["act"];
  readonly options?: unknown;
  reset?(seed: number, setup: BotInfo): void;
  act?(observation: unknown, features: Float32Array | undefined, imagine: () => Model): unknown;
}

/** A user's module, wherever it is kept. */
export interface ModuleSource {
  /** Its name in messages. */
  readonly file: string;
  load(): Promise<BotModule>;
  /** An error of its own in one line, with the place at which it arose. */
  explain(error: unknown): string;
  readonly missed?: Missed;
}

const clone = structuredClone;

/** A bot keeps an observation by cloning it, and its lists must then sort as they did. */
function cloneWithLists<Value>(value: Value, options?: object): Value {
  const copy = clone(value, options);
  restoreLists(value, copy);
  return copy;
}

/** Runs the user's code here, so call it only in a process or worker of the bot's own. */
export async function adaptModule(
  { file, load, explain, missed }: ModuleSource,
  { info, imagine: modelFrom }: BotContext,
): Promise<UserBot> {
  const random = new Random().seed(0);
  // Seeded, so that a bot that uses it plays the same game on the same seed.
  Math.random = () => random.float(0, 1);
  globalThis.structuredClone = cloneWithLists;

  const module = await load().catch((error) => {
    throw new Error(`it could not be loaded: ${explain(error)}`);
  });
  const bot = typeof module.default === "function"
    ? { ...module, act: module.default }
    : module.default ?? module;
  if (typeof bot.act !== "function") {
    throw new Error(`${file} exports no function act(observation)`);
  }

  const infoJson = JSON.stringify(info);
  let modelSeed = 0;
  const imagine = (): Model => modelFrom(modelSeed = deriveSeed(modelSeed, 1));

  function rethrow(error: unknown): never {
    throw new Error(`it threw ${explain(error)}`);
  }

  function expectAnswer(answer: unknown): unknown {
    if (answer !== undefined) return answer;
    throw new Error(`act in ${file} returned nothing; every path through it must return an action`);
  }

  return {
    options: readBotOptions([bot.options, module.options].find(isArcadeOptions) ?? {}),
    view: lazyViewer(missed),
    reset(seed): void {
      random.seed(modelSeed = seed);
      try {
        // A copy each time, which it may change as it likes.
        bot.reset?.(seed, JSON.parse(infoJson));
      } catch (error) {
        rethrow(error);
      }
    },
    act(observation, features): unknown {
      let answer: unknown;
      try {
        answer = bot.act?.(observation, features, imagine);
      } catch (error) {
        rethrow(error);
      }
      return answer instanceof Promise ? answer.then(expectAnswer, rethrow) : expectAnswer(answer);
    },
  };
}

/** A bot may have `options` of its own, such as a list of moves. */
function isArcadeOptions(options: unknown): boolean {
  return Object.keys(options ?? {}).some((name) => /^(features?|frame_?skip)$/i.test(name));
}
