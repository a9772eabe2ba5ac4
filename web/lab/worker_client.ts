import { BotFault } from "../../bots/episode.ts";
import { newJob } from "../../bots/job.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { WorkerHost } from "../../bots/worker.ts";
import { messageOf } from "../../engine/errors.ts";
import type { BotRun } from "../../ui/replay/bot_run.ts";
import { element } from "../dom.ts";
import { GAME_SCRIPTS } from "../games.ts";

/** Python gets the chance to stop a loop itself first, since it can name the line. */
const PYTHON_GRACE_SECONDS = 3;

/** News comes in bursts of thousands, and one of each burst is enough to show that the bot lives. */
const WATCHDOG_STEP_MS = 20;

export const STOPPED = "Stopped.";

export interface Listener {
  startingPython(): void;
  playing(): void;
  /** A game has ended. */
  played(game: BotRun): void;
}

const address = (name: string): string => element<HTMLLinkElement>(`link[rel="${name}"]`).href;

/** The page's side of the worker. The worker is kept between runs, as Python takes seconds to start. */
export class WorkerClient {
  #host: WorkerHost | undefined;
  #hasPython = false;
  #isPlaying = false;

  /** Plays games of one setup. Says why, if it could not finish. */
  async play(
    spec: BotSpec,
    games: readonly BotRun[],
    listener: Listener,
  ): Promise<string | undefined> {
    this.stop();
    const host = this.#host ??= new WorkerHost(
      `${address("worker")}#${address("python")}`,
      () => {},
    );
    const isPython = spec.kind === "python";
    const seconds = spec.timeoutSeconds + (isPython ? PYTHON_GRACE_SECONDS : 0);
    const late =
      `it did not answer within ${spec.timeoutSeconds} s: it is slow, or in an endless loop`;
    let [game] = games;
    let watchdogSetAt = -Infinity;
    let watchdog: ReturnType<typeof setTimeout> | undefined;

    host.listener = (news): void => {
      game.hear(news);
      if ("printed" in news || watchdogSetAt > performance.now() - WATCHDOG_STEP_MS) return;
      watchdogSetAt = performance.now();
      clearTimeout(watchdog);
      if (spec.kind !== "built-in") {
        watchdog = setTimeout(() => this.#abandon(late), 1000 * seconds);
      }
      listener.playing();
    };

    const { setup } = game;
    this.#isPlaying = true;
    if (isPython && !this.#hasPython) listener.startingPython();
    try {
      await host.prepare({
        ...newJob(setup, spec, {}, GAME_SCRIPTS.get(setup.game.id)),
        watched: true,
      });
      this.#hasPython ||= isPython;
      for (game of games) {
        await host.play(game.seed, 1);
        listener.played(game);
        // Every other game would most likely wait as long.
        if (game.result?.fault?.startsWith("it did not answer")) return game.result.fault;
      }
      return undefined;
    } catch (error) {
      if (error instanceof BotFault) return error.message;
      if (host === this.#host) this.#abandon(STOPPED);
      return messageOf(error) || "The lab could not load its worker from the site";
    } finally {
      clearTimeout(watchdog);
      for (const game of games) game.finished = true;
      if (host === this.#host) this.#isPlaying = false;
    }
  }

  stop(): void {
    if (this.#isPlaying) this.#abandon(STOPPED);
  }

  #abandon(why: string): void {
    this.#host?.abandon(new BotFault(0, why));
    [this.#host, this.#hasPython, this.#isPlaying] = [undefined, false, false];
  }
}
