import { BotFault } from "./episode.ts";
import type { Job, Played } from "./job.ts";

export type Request = { readonly job: Job } | { readonly from: number; readonly count: number };

/** What a host says while it works on a request. */
export type News =
  | { readonly played: Played }
  | { readonly printed: string }
  /** The next actions of a game that is watched. */
  | { readonly actions: readonly number[] }
  /** A likely slip in the bot, which has not stopped it. */
  | { readonly advice: string }
  /** What lets the next host of this kind start sooner, if its job carries it. */
  | { readonly warmStart: unknown }
  /** The ticks played and the processor's seconds used since it last said so, within an episode too. */
  | { readonly newTicks: number; readonly newSeconds: number };

export type Report =
  | News
  | { readonly done: true }
  /** The bot has failed, and cannot go on in this host. */
  | { readonly fault: string; readonly tick: number }
  /** The game has failed, or the arcade. */
  | { readonly error: string };

export type Listener = (news: News) => void;

/**
 * A BotService in another thread or process, where an endless loop can be ended. Wait for one
 * request before making the next. A failure of the bot is thrown as a BotFault.
 */
export abstract class Host {
  #pending: PromiseWithResolvers<void> | undefined;
  #lost: Error | undefined;

  constructor(public listener: Listener) {}

  prepare(job: Job): Promise<void> {
    return this.#ask({ job });
  }

  /** Plays `count` seeds from `from`. The listener gets each result in turn. */
  play(from: number, count: number): Promise<void> {
    return this.#ask({ from, count });
  }

  /** It may be called at any moment. */
  abstract close(): Promise<void> | void;

  protected abstract post(request: Request): void;

  protected receive(report: Report): void {
    if (this.#lost) return;
    if ("done" in report) this.#pending?.resolve();
    else if ("fault" in report) this.#pending?.reject(new BotFault(report.tick, report.fault));
    else if ("error" in report) this.#pending?.reject(new Error(report.error));
    else this.listener(report);
  }

  /** Closes it. The request under way, and every later one, throws this error. */
  abandon(error: Error): void {
    this.#lost ??= error;
    this.#pending?.reject(this.#lost);
    this.close();
  }

  #ask(request: Request): Promise<void> {
    if (this.#lost) return Promise.reject(this.#lost);
    this.#pending = Promise.withResolvers();
    this.post(request);
    return this.#pending.promise;
  }
}
