import { botSeed, type WatchedBot } from "../../bots/built_in.ts";
import { playTurn } from "../../engine/game.ts";
import { maxTicksOf, type Setup } from "../../engine/setup.ts";
import { Match } from "../../replay/match.ts";

/** The bot gives way to the screen after this long. */
const SLICE_MS = 4;

/** A bot's game, played as fast as the bot can, so that a viewer may seek ahead in it. */
export class BotRun {
  readonly match: Match;
  readonly actions: number[] = [];
  /** Why the bot could not go on, if it could not. */
  failure: unknown;
  #stopped = false;
  #finished = false;

  constructor(setup: Setup, seed: number, bot: WatchedBot) {
    this.match = new Match(setup, seed);
    this.#play(bot)
      .catch((failure) => this.failure = this.#stopped ? undefined : failure)
      .finally(() => this.#finished = true);
  }

  get finished(): boolean {
    return this.#finished;
  }

  stop(): void {
    this.#stopped = true;
  }

  async #play(bot: WatchedBot): Promise<void> {
    const { match } = this;
    const maxTicks = maxTicksOf(match.setup);
    let sliceEnd = 0;
    bot.reset?.(botSeed(match.seed));
    while (match.outcome === "playing" && match.ticks < maxTicks) {
      if (performance.now() > sliceEnd) {
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + SLICE_MS;
      }
      if (this.#stopped) return;
      const action = await bot.act(match.observe(), match);
      playTurn(match, action);
      this.actions.push(action);
    }
  }
}
