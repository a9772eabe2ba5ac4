import * as v from "valibot";
import { validate } from "../encoding/json.ts";
import type { BotSetup } from "../engine/bot.ts";
import { messageOf, quote } from "../engine/errors.ts";
import type { Setup } from "../engine/setup.ts";
import { isAction, MAX_FRAME_SKIP } from "../env/env.ts";
import { copyObservation, type Viewer } from "../env/observation_views.ts";
import { describeUnknownAction } from "./action_hints.ts";
import { andThen, type AsyncBot } from "./built_in.ts";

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

export function botInfo({ game, rules }: Setup, lag: number): BotInfo {
  return {
    game: game.id,
    rules,
    actions: game.actions,
    lag,
    featureCount: game.features(rules).count,
  };
}

/** A user's bot, wherever it runs. It may answer anything, or throw. */
export interface UserBot {
  readonly options: BotOptions;
  /** Puts an observation into the form that `act` takes. */
  readonly view: Viewer;
  reset(seed: number): void;
  act(observation: unknown, features: Float32Array | undefined, tick: number): unknown;
}

/** A bot's failure, as opposed to the arcade's. */
export class BotFault extends Error {
  constructor(readonly tick: number, cause: unknown) {
    super(messageOf(cause), { cause });
  }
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

/**
 * Applies a bot's options, checks its answers, and turns whatever goes wrong into a BotFault. Its
 * frame skip is rounded up to a multiple of `stepTicks`.
 */
export function supervise(bot: UserBot, { game, rules }: Setup, stepTicks = 1): AsyncBot {
  const { count, write } = game.features(rules);
  const features = bot.options.features ? new Float32Array(count) : undefined;
  let tick = -1;
  let action = 0;
  // A search of a frozen array is slow.
  const actions = [...game.actions];
  const accept = (answer: unknown): number => action = readAnswer(answer, actions);
  let present: unknown;
  const blame = (cause: unknown): never => {
    // The bot may have failed in a getter of the game's. Reading them all rethrows such an error.
    if (tick >= 0) copyObservation(present);
    throw new BotFault(Math.max(0, tick), cause);
  };
  return {
    reset(seed): void {
      tick = -1;
      try {
        bot.reset(seed);
      } catch (cause) {
        blame(cause);
      }
    },
    act(observation): number | Promise<number> {
      const skip = stepTicks * Math.ceil(bot.options.frameSkip / stepTicks);
      if (++tick % skip !== 0) return action;
      if (features) write(features, 0, observation);
      present = observation;
      try {
        const answer = andThen(bot.act(bot.view(observation), features, tick), accept);
        return answer instanceof Promise ? answer.catch(blame) : answer;
      } catch (cause) {
        return blame(cause);
      }
    },
  };
}
