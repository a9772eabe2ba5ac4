import type { WatchedBot } from "../../bots/built_in.ts";
import type { EpisodeResult } from "../../bots/episode.ts";
import type { Setup } from "../../engine/setup.ts";
import { MAX_PRINTED_IN_A_TICK, Prints } from "../../replay/prints.ts";

/** One game as it arrives from the worker. */
export class Recording {
  readonly prints: Prints;
  /** Some tick's prints were cut short. */
  flooded = false;
  /** Undefined until the game has ended, and for good if it was stopped. */
  result: EpisodeResult | undefined;
  readonly #actions: number[] = [];
  #ended = false;
  #change = Promise.withResolvers<void>();

  constructor(readonly setup: Setup, readonly seed: number, maxPrintedLength?: number) {
    this.prints = new Prints([], maxPrintedLength);
  }

  get ticks(): number {
    return this.#actions.length;
  }

  add(actions: readonly number[], prints: readonly [tick: number, text: string][]): void {
    for (const action of actions) this.#actions.push(action);
    for (const [tick, text] of prints) {
      this.prints.add(tick, text);
      this.flooded ||= text.length === MAX_PRINTED_IN_A_TICK;
    }
    this.#change.resolve();
    this.#change = Promise.withResolvers();
  }

  end(result?: EpisodeResult): void {
    this.result ??= result;
    this.#ended = true;
    this.#change.resolve();
  }

  /** A bot that plays the same actions, and waits for those still to come. After the last it calls `stop`. */
  replayer(stop: () => void): WatchedBot {
    let tick = 0;
    return {
      act: async () => {
        while (tick === this.ticks && !this.#ended) await this.#change.promise;
        if (tick < this.ticks) return this.#actions[tick++];
        stop();
        throw new Error("the recording has ended");
      },
    };
  }
}
