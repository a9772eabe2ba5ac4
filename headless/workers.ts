import { BotFault, forfeit } from "../bots/episode.ts";
import type { Host, Listener, News } from "../bots/host.ts";
import type { Job, Played } from "../bots/job.ts";
import { runsInHost } from "../bots/spec.ts";
import { decodeReplay } from "../replay/replay.ts";
import { findMismatch } from "../replay/verify.ts";
import { findStoredGame } from "../storage/game_files.ts";
import { startHost } from "./host/start.ts";

/** One copy of a bot. If it brings its host down, it loses that episode and goes on in a new one. */
export class BatchWorker {
  /** Like `play`, it rejects with a BotFault if the bot cannot start. */
  readonly ready: Promise<void>;
  readonly #job: Job;
  readonly #listener: Listener;
  #host!: Host;
  #nextSeed = 0;
  #each: (result: Played) => void = () => {};
  #isDown = false;
  #closed = false;

  /** The listener gets all the news but the results. */
  constructor(job: Job, listener: Listener) {
    this.#job = job;
    this.#listener = listener;
    this.ready = this.#start();
  }

  /** Plays `count` seeds from `from`, and hands over each result in turn. */
  async play(from: number, count: number, each: (result: Played) => void): Promise<void> {
    const end = from + count;
    this.#each = each;
    for (this.#nextSeed = from; this.#nextSeed < end && !this.#closed;) {
      if (this.#isDown) await this.#start();
      try {
        await this.#host.play(this.#nextSeed, end - this.#nextSeed);
      } catch (error) {
        if (!(error instanceof BotFault) || this.#closed) throw error;
        if (this.#nextSeed < end) this.#hear({ played: forfeit(this.#nextSeed, error) });
        await this.#host.close();
        this.#isDown = true;
      }
    }
  }

  /** It may be called at any moment. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#host.close();
  }

  #start(): Promise<void> {
    this.#isDown = false;
    this.#host = startHost(this.#job.spec, (news) => this.#hear(news));
    return this.#host.prepare(this.#job);
  }

  #hear(news: News): void {
    if (!("played" in news)) return this.#listener(news);
    this.#nextSeed++;
    this.#each(runsInHost(this.#job.spec) ? verified(news.played) : news.played);
  }
}

/** A module could tamper with the game in its host, so its replay is verified here. */
function verified(result: Played): Played {
  const { seed, replay, fault } = result;
  if (replay === undefined || fault !== undefined) return result;
  const mismatch = findMismatch(decodeReplay(replay, findStoredGame));
  if (!mismatch) return result;
  const cause = `it changed the game, as by replacing a built-in function (${mismatch})`;
  return forfeit(seed, new BotFault(0, cause));
}
