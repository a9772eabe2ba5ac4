import { element } from "../dom.ts";
import { GAME_SCRIPTS } from "../games.ts";
import { ANSWER_SECONDS, type Job, type LabBot, type Report } from "./messages.ts";
import type { Recording } from "./recording.ts";

/** Python gets the chance to stop a loop itself first, since it can name the line. */
const GRACE_SECONDS = { py: 3, js: 0 };

export const STOPPED = "Stopped.";

export interface Listener {
  startingPython(): void;
  playing(): void;
  /** A game has ended. */
  played(game: Recording): void;
}

const address = (name: string): string => element<HTMLLinkElement>(`link[rel="${name}"]`).href;

/** The page's side of the worker. The worker is kept between runs, as Python takes seconds to start. */
export class WorkerClient {
  #worker: Worker | undefined;
  #abort: ((why: string) => void) | undefined;

  /** Plays games of one setup, on seeds that follow each other. Says why, if it could not finish. */
  play(bot: LabBot, games: readonly Recording[], listener: Listener): Promise<string | undefined> {
    this.stop();
    const worker = this.#worker ??= new Worker(address("worker"), { type: "module" });
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    const seconds = ANSWER_SECONDS + ("language" in bot ? GRACE_SECONDS[bot.language] : Infinity);
    let index = 0;
    let watchdog: ReturnType<typeof setTimeout> | undefined;

    const finish = (failure?: string): void => {
      clearTimeout(watchdog);
      for (const game of games) game.end();
      this.#abort = undefined;
      worker.onmessage = null;
      resolve(failure);
    };
    const abort = this.#abort = (why): void => {
      worker.terminate();
      this.#worker = undefined;
      finish(why);
    };

    worker.onerror = (event): void => {
      event.preventDefault();
      abort(
        event.message
          ? `it threw ${event.message}`
          : "The lab could not load its worker from the site",
      );
    };
    worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      clearTimeout(watchdog);
      if (data.kind === "done") return finish(data.failure);
      if (data.kind === "starting python") return listener.startingPython();
      if (seconds < Infinity) {
        const why =
          `it did not answer within ${ANSWER_SECONDS} s: it is slow, or in an endless loop`;
        watchdog = setTimeout(abort, 1000 * seconds, why);
      }
      if (data.kind === "ticks") {
        games[index]?.add(data.actions, data.prints);
        return listener.playing();
      }
      games[index].end(data.result);
      listener.played(games[index++]);
    };

    const [{ setup: { game, preset }, seed: from }] = games;
    const script = GAME_SCRIPTS.get(game.id);
    const job: Job = {
      game: game.id,
      script,
      preset,
      bot,
      from,
      count: games.length,
      python: address("python"),
    };
    worker.postMessage(job);
    return promise;
  }

  stop(): void {
    this.#abort?.(STOPPED);
  }
}
