// The page's side of the worker.
import { BotFault, forfeit } from "../../bots/episode.ts";
import type { Host, News } from "../../bots/host.ts";
import { type Job, newJob } from "../../bots/job.ts";
import type { BotSpec } from "../../bots/spec.ts";
import type { Setup } from "../../engine/setup.ts";
import { BotRun } from "../../ui/replay/bot_run.ts";
import { GAME_SCRIPTS } from "../games.ts";
import { hasPython, newHost, prepareSpare } from "./hosts.ts";

/** Python gets the chance to stop a loop itself first, since it can name the line. */
const PYTHON_GRACE_SECONDS = 3;
const CHECKS_A_SECOND = 4;
/** After this many in a row, every other game would most likely wait as long. */
const MAX_LATE_GAMES = 2;

export interface Listener {
  /** It ends the worker, and its reason is thrown. */
  readonly signal: AbortSignal;
  startingPython(): void;
  /** The bot is being loaded, and will then play. */
  playing(): void;
  advise(advice: string): void;
}

/** The bot has not answered, and its worker has been ended. */
class Silence extends BotFault {}

/** One bot in a worker of its own. A bot that cannot be loaded is thrown as a BotFault. */
class BotWorker {
  readonly #job: Job;
  readonly #host: Host;
  readonly #load: () => Promise<void>;
  #game: BotRun | undefined;
  /** Counted, not timed, so that a computer's sleep is not held against the bot. */
  #silentChecks: number | undefined;

  constructor(readonly spec: BotSpec, setup: Setup, prompt: boolean, readonly listener: Listener) {
    this.#job = newJob(setup, spec, {}, GAME_SCRIPTS.get(setup.game.id));
    ({ host: this.#host, load: this.#load } = newHost(
      this.#job,
      prompt,
      (news) => this.#hear(news),
    ));
    if (spec.kind === "python" && !hasPython()) listener.startingPython();
  }

  async play(game: BotRun): Promise<void> {
    const { spec, listener: { signal } } = this;
    const isFirst = !this.#game;
    const stop = (): void => this.#host.abandon(signal.reason);
    const watchdog = setInterval(() => this.#check(), 1000 / CHECKS_A_SECOND);
    this.#game = game;
    signal.addEventListener("abort", stop);
    try {
      signal.throwIfAborted();
      if (isFirst) await this.#load();
      await this.#host.play(game.seed, 1).catch((error) => {
        if (!(error instanceof Silence)) throw error;
        game.hear({ played: forfeit(game.seed, new BotFault(game.ticks, late(spec))) });
      });
    } finally {
      clearInterval(watchdog);
      signal.removeEventListener("abort", stop);
      game.finished = true;
    }
  }

  close(): void {
    this.#host.close();
    prepareSpare(this.#job);
  }

  #hear(news: News): void {
    this.#game?.hear(news);
    if ("advice" in news) this.listener.advise(news.advice);
    if (!("actions" in news)) return;
    if (this.#silentChecks === undefined) this.listener.playing();
    this.#silentChecks = 0;
  }

  #check(): void {
    const { kind, timeoutSeconds } = this.spec;
    if (this.#silentChecks === undefined || kind === "built-in") return;
    const seconds = timeoutSeconds + (kind === "python" ? PYTHON_GRACE_SECONDS : 0);
    if (++this.#silentChecks <= seconds * CHECKS_A_SECOND) return;
    this.#host.abandon(new Silence(0, late(this.spec)));
  }
}

function late({ timeoutSeconds }: BotSpec): string {
  return `it did not answer within ${timeoutSeconds} s: it is slow, or in an endless loop`;
}

/** Plays a game that is being watched, so that it holds every tick and print up to any failure. */
export async function playGame(spec: BotSpec, game: BotRun, listener: Listener): Promise<void> {
  const worker = new BotWorker(spec, game.setup, true, listener);
  await worker.play(game).finally(() => worker.close());
}

/** Plays the seeds from 0. As under `sim`, a bot that hangs or crashes starts afresh for the next. */
export async function* playGames(
  spec: BotSpec,
  setup: Setup,
  count: number,
  listener: Listener,
): AsyncGenerator<BotRun, void> {
  let worker: BotWorker | undefined;
  try {
    for (let seed = 0, lateGames = 0; seed < count && lateGames < MAX_LATE_GAMES; seed++) {
      let game = new BotRun(setup, seed);
      await (worker ??= new BotWorker(spec, setup, false, listener)).play(game);
      const fault = game.result?.fault ?? "";
      lateGames = fault.startsWith("it did not answer") ? lateGames + 1 : 0;
      if (lateGames > 0 || fault.startsWith("it crashed")) worker = void worker.close();
      // Its last news was lost with the worker. Playing it again finds the tick and the prints.
      if (fault === late(spec)) {
        const again = new BotRun(setup, seed);
        await playGame(spec, again, listener);
        if (again.result?.fault) game = again;
      }
      yield game;
    }
  } finally {
    worker?.close();
  }
}
