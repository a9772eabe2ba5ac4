import * as v from "valibot";
import { validate } from "../encoding/json.ts";
import type { BotSetup } from "../engine/bot.ts";
import { quote } from "../engine/errors.ts";
import type { EnvConfig } from "../env/config.ts";
import { type Env, isAction } from "../env/env.ts";
import type { Viewer } from "../env/observation_views.ts";
import { MAX_FRAME_SKIP } from "../env/options.ts";
import { describeUnknownAction } from "./action_hints.ts";
import { type Agent, BotFault } from "./episode.ts";
import type { Model } from "./model.ts";

const BotOptions = v.strictObject({
  features: v.optional(v.union([v.boolean(), v.literal("full")]), false),
  frameSkip: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_FRAME_SKIP)),
    1,
  ),
});

/** What a bot may ask for: features beside the observation, and to be asked every so many ticks. */
export type BotOptions = v.InferOutput<typeof BotOptions>;

export function readBotOptions(value: unknown): BotOptions {
  try {
    return validate(BotOptions, value);
  } catch (error) {
    throw new Error(
      `in its options, ${(error as Error).message}; it may set features and frameSkip`,
    );
  }
}

/** What a user's bot is told before it plays. */
export interface BotInfo extends BotSetup {
  readonly game: string;
  readonly featureCount: number;
}

export function botInfo({ setup, actions, features }: EnvConfig, lag: number): BotInfo {
  const { game, rules } = setup;
  return { game: game.id, rules, actions: actions.names, lag, featureCount: features.count };
}

/** What the arcade offers a user's bot. */
export interface BotContext {
  readonly info: BotInfo;
  /** A model of the game as it stands, with its future and its secrets drawn from `seed`. */
  imagine(seed: number): Model;
}

/** A user's bot, wherever it runs. It may answer anything, or throw. */
export interface UserBot {
  readonly options: BotOptions;
  /** Puts an observation into the form that `act` takes. */
  readonly view: Viewer;
  reset(seed: number): void;
  act(observation: unknown, features: Float32Array | undefined, tick: number): unknown;
}

/** An answer is an action's index or its name. */
export function readAnswer(answer: unknown, actions: readonly string[]): number {
  const action = typeof answer === "string" ? actions.indexOf(answer) : answer;
  if (isAction(action, actions)) return action;
  if (typeof answer === "string") {
    throw new Error(`it answered with an ${describeUnknownAction(answer, actions)}`);
  }
  throw new Error(
    `it answered ${quote(answer)}, which is not an action's name or an index from 0 to ${
      actions.length - 1
    }`,
  );
}

/** Checks a bot's answers, and turns whatever goes wrong into a BotFault. */
export function supervise(bot: UserBot, env: Env, asking?: (tick: number) => void): Agent {
  const features = bot.options.features ? new Float32Array(env.featureCount) : undefined;
  // A search of a frozen array is slow.
  const actions = [...env.actions];
  const accept = (answer: unknown): number => readAnswer(answer, actions);
  const blame = (cause: unknown): never => {
    // The bot may have failed in a getter of the game's. Reading them all rethrows such an error.
    env.observe();
    throw new BotFault(env.ticks, cause);
  };
  return {
    reset(seed): void {
      try {
        bot.reset(seed);
      } catch (cause) {
        blame(cause);
      }
    },
    act(observation): number | Promise<number> {
      asking?.(env.ticks);
      if (features) env.config.features.write(features, 0, observation);
      try {
        const answer = bot.act(bot.view(observation), features, env.ticks);
        return answer instanceof Promise ? answer.then(accept).catch(blame) : accept(answer);
      } catch (cause) {
        return blame(cause);
      }
    },
  };
}
