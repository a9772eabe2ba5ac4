import { quote } from "./errors.ts";

/** A player that is a program. One bot plays many episodes, one after another. */
export interface Bot<Observation = unknown> {
  /** Starts an episode. The seed is the bot's own, and says nothing of the game's. */
  reset?(seed: number): void;
  /** The observation is a live view: read it now, and neither change nor keep it. */
  act(observation: Observation): number;
}

/** What a bot is told before it plays. */
export interface BotSetup<Rules = unknown> {
  /** The rules in force. */
  readonly rules: Rules;
  /** An action is an index into these names. */
  readonly actions: readonly string[];
  /** Its actions arrive this many ticks late. */
  readonly lag: number;
}

/** A game's own bot, which fails as soon as it plays an action that the game lacks. */
export function checkedBot<Observation>(
  name: string,
  actions: readonly string[],
  bot: Bot<Observation>,
): Bot<Observation> {
  if (typeof bot?.act !== "function") {
    throw new Error(`the function that makes the ${name} must return { act }`);
  }
  const count = actions.length;

  function refuse(action: unknown): never {
    const choice = `a number from 0 to ${count - 1}, for ${actions.join(", ")}`;
    throw new Error(`the ${name} returned ${quote(action)}; act must return ${choice}`);
  }

  return {
    reset: (seed) => bot.reset?.(seed),
    act(observation): number {
      const action = bot.act(observation);
      return action >>> 0 === action && action < count ? action : refuse(action);
    },
  };
}

/** Actions on their way to the game. It makes lag, and lets a bot remember what it has sent. */
export class DelayLine {
  /** The ticks that an action takes to arrive. */
  readonly length: number;
  readonly #actions: Int32Array;
  #oldest = 0;

  /** It starts full of action 0. */
  constructor(length: number) {
    this.length = length;
    this.#actions = new Int32Array(length);
  }

  /** The action that arrives `ticks` from now; 0 is this tick. */
  at(ticks: number): number {
    return this.#actions[(this.#oldest + ticks) % this.length];
  }

  /** Sends an action, and returns the one that arrives now. */
  push(action: number): number {
    if (this.length === 0) return action;
    const arriving = this.#actions[this.#oldest];
    this.#actions[this.#oldest] = action;
    this.#oldest = (this.#oldest + 1) % this.length;
    return arriving;
  }

  /** Fills it with action 0 again. */
  clear(): void {
    this.#actions.fill(0);
  }
}
