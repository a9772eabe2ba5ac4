import { availableParallelism } from "node:os";
import type { Setup } from "../../env/setup.ts";
import type { BotSpec } from "../../headless/bots/spec.ts";
import type { Job } from "../../headless/job.ts";
import type { RunOptions } from "../../headless/options.ts";
import { jobFor, type Run, runJob } from "../../headless/run.ts";
import type { Skipped } from "../zips.ts";
import { Feedback } from "./feedback.ts";
import { MarksFolder } from "./marks.ts";
import { type Entry, rank, type Ranked } from "./ranking.ts";

/** A bot's time for all its episodes, unless `--budget` is given. */
export const BUDGET = { secondsPerEpisode: 3, minSeconds: 60 };

export interface CompareOptions extends RunOptions {
  /** The folder for the marks and the feedback. */
  readonly out?: string;
}

/**
 * Several bots on the same seeds. The workers share out the bots, not the seeds: each user's bot
 * plays all its episodes in one process and in order, so even one that remembers them gets the same
 * mark with any number of workers.
 */
export class Comparison {
  /** Episodes so far, of all the bots together. */
  played = 0;
  readonly #options: CompareOptions;
  readonly #workers: number;
  readonly #jobs: Job[];
  readonly #marks: MarksFolder | undefined;
  readonly #entries: (Entry<Run> | undefined)[] = [];

  constructor(
    setup: Setup,
    specs: readonly BotSpec[],
    skipped: readonly Skipped[],
    options: CompareOptions,
  ) {
    const { episodes, out } = options;
    const budget = options.budget ??
      Math.max(BUDGET.minSeconds, BUDGET.secondsPerEpisode * episodes);
    this.#options = { ...options, budget };
    this.#workers = options.workers ?? availableParallelism();
    // A module is always recorded, so that its results can be verified.
    this.#jobs = specs.map((spec) =>
      jobFor(setup, spec, options, out !== undefined || spec.kind === "module")
    );
    this.#marks = out === undefined ? undefined : new MarksFolder(out, specs, skipped);
  }

  /** Ranks the bots that finish. As each does, `tell` gets what it printed and how it failed. */
  async run(interrupted: AbortSignal, tell: (text: string) => void): Promise<Ranked<Run>[]> {
    const failing = new AbortController();
    const signal = AbortSignal.any([interrupted, failing.signal]);
    const waiting = this.#jobs.keys();
    const work = async (): Promise<void> => {
      for (const i of waiting) {
        await this.#mark(i, signal, tell).catch((error) => failing.abort(error));
        if (signal.aborted) return;
      }
    };
    await Promise.all(Array.from({ length: this.#workers }, work));
    failing.signal.throwIfAborted();
    return this.#ranking();
  }

  async #mark(i: number, signal: AbortSignal, tell: (text: string) => void): Promise<void> {
    const job = this.#jobs[i];
    const { seed: first = 0, episodes } = this.#options;
    const [wins, scores] = [new Uint8Array(episodes), new Int32Array(episodes)];
    const feedback = new Feedback(job, this.#options, this.#marks?.folders[i]);
    const workers = job.spec.kind === "built-in" ? Math.ceil(this.#workers / this.#jobs.length) : 1;
    const run = await runJob(job, { ...this.#options, workers }, signal, {
      log: (text) => feedback.log(text),
      played: (result): undefined => {
        wins[result.seed - first] = Number(result.outcome === "won");
        scores[result.seed - first] = result.score;
        this.played++;
        feedback.add(result);
      },
    });
    if (run.episodes < episodes) return;
    this.#entries[i] = { bot: job.spec.name, run, wins, scores };
    tell(feedback.inBrief(run));
    await feedback.write(run);
    await this.#marks?.write(this.#ranking());
  }

  #ranking(): Ranked<Run>[] {
    return rank(this.#entries.filter((entry) => entry !== undefined));
  }
}
