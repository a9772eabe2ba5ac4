import type { EpisodeResult } from "../../bots/episode.ts";
import type { News } from "../../bots/host.ts";
import { playTurn } from "../../engine/game.ts";
import type { Setup } from "../../engine/setup.ts";
import { Match } from "../../replay/match.ts";
import { MAX_PRINTED_IN_A_TICK, Prints } from "../../replay/prints.ts";
import type { Credits, Replay } from "../../replay/replay.ts";

/** A bot's game as it arrives from its host, which plays ahead of whoever watches. */
export class BotRun {
  readonly actions: number[] = [];
  readonly prints: Prints;
  /** Some tick's prints were cut short. */
  flooded = false;
  /** Undefined until the game has ended, and for good if it was stopped. */
  result: EpisodeResult | undefined;
  /** No more will arrive. */
  finished = false;
  /** The viewer closes at its end, so that the shell can tell why. */
  failed = false;

  constructor(readonly setup: Setup, readonly seed: number, maxPrintedLength?: number) {
    this.prints = new Prints([], maxPrintedLength);
  }

  get ticks(): number {
    return this.actions.length;
  }

  hear(news: News): void {
    if (this.finished) return;
    if ("actions" in news) this.actions.push(...news.actions);
    if ("played" in news) [this.result, this.finished] = [news.played, true];
    if (!("printed" in news)) return;
    this.prints.add(this.ticks, news.printed);
    this.flooded ||= this.prints.at(this.ticks).length === MAX_PRINTED_IN_A_TICK;
  }

  /** The game so far. */
  toReplay(credits?: Credits): Replay {
    const match = new Match(this.setup, this.seed);
    for (const action of this.actions) playTurn(match, action);
    return { ...match.toReplay(credits), prints: new Prints(this.prints.entries) };
  }
}
