import { availableParallelism } from "node:os";
import { meanGrade } from "../../bots/summary.ts";
import { maxTicksOf, type Setup } from "../../engine/setup.ts";
import { secondsAllowed } from "../../headless/budget.ts";
import type { Job } from "../../headless/job.ts";
import type { RunOptions } from "../../headless/options.ts";
import { budgetFor, jobFor, runJob } from "../../headless/run.ts";
import { duration, figure } from "../../headless/text/figures.ts";
import { type Marks, marksOf } from "../../parts/grades.ts";
import { atOnce } from "../at_once.ts";
import { MarksFolder } from "../marks_folder.ts";
import type { Bots } from "./bots.ts";
import { Feedback } from "./feedback.ts";
import { type Mark, toCsv } from "./marks.ts";
import { type Entry, rank, type Ranked } from "./ranking.ts";

/** For the estimate of a run's length: a bot that lasts three minutes, and thinks for half a ms. */
const TYPICAL = { ticks: 10_000, secondsPerTick: 0.0005 };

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
  readonly #bots: Bots;
  readonly #grades: Marks | undefined;
  readonly #marks: MarksFolder | undefined;
  readonly #entries: (Entry<Mark> | undefined)[] = [];

  constructor(setup: Setup, bots: Bots, options: CompareOptions) {
    const { out } = this.#options = options;
    this.#workers = options.workers ?? availableParallelism();
    // A module is always recorded, so that its results can be verified.
    this.#jobs = bots.handIns.map(({ spec }) =>
      jobFor(setup, spec, options, out !== undefined || spec.kind === "module")
    );
    this.#bots = bots;
    const isWholeGame = this.#jobs[0].maxTicks === maxTicksOf(setup);
    this.#grades = isWholeGame ? marksOf(setup.game, setup.rules) : undefined;
    this.#marks = out === undefined ? undefined : new MarksFolder(out, "marks", bots);
  }

  /** How long the run may take, before anything is known of the bots. */
  get forecast(): string {
    const [{ episodes }, { length }] = [this.#options, this.#jobs];
    const ticks = Math.min(TYPICAL.ticks, this.#jobs[0].maxTicks);
    const thought = ticks * episodes * TYPICAL.secondsPerTick;
    const each = Math.min(thought, secondsAllowed(budgetFor(this.#options), ticks * episodes));
    const together = Math.min(this.#workers, length);
    return `${figure(length * episodes)} episodes, ${together} at a time, take about ` +
      `${duration(each * Math.ceil(length / together))} if each lasts ${figure(ticks)} ticks of ` +
      `${1000 * TYPICAL.secondsPerTick} ms`;
  }

  /** Ranks the bots that finish. As each does, `tell` gets what it printed and how it failed. */
  async run(interrupted: AbortSignal, tell: (text: string) => void): Promise<Ranked<Mark>[]> {
    await this.#marks?.tellSkipped();
    await atOnce(
      this.#jobs,
      this.#workers,
      interrupted,
      (_, i, signal) => this.#mark(i, signal, tell),
    );
    return this.#ranking();
  }

  async #mark(i: number, signal: AbortSignal, tell: (text: string) => void): Promise<void> {
    const [job, bot] = [this.#jobs[i], this.#bots.handIns[i]];
    const { seed: first = 0, episodes } = this.#options;
    const [wins, scores] = [new Uint8Array(episodes), new Int32Array(episodes)];
    const feedback = new Feedback(job, bot, this.#options);
    const workers = job.spec.kind === "built-in" ? Math.ceil(this.#workers / this.#jobs.length) : 1;
    const run = await runJob(
      job,
      { ...this.#options, workers, limit: budgetFor(this.#options) },
      signal,
      {
        log: (text) => feedback.log(text),
        played: (result): undefined => {
          wins[result.seed - first] = Number(result.outcome === "won");
          scores[result.seed - first] = result.score;
          this.played++;
          feedback.add(result);
        },
      },
    );
    if (run.episodes < episodes) return;
    const { name, student, id, file, note } = bot;
    const grade = this.#grades && meanGrade(this.#grades, run);
    const mark = { ...run, student, id, file, grade, note };
    this.#entries[i] = { bot: name, run: mark, wins, scores };
    tell(feedback.inBrief(run));
    await this.#marks?.writeFeedback(bot, feedback.files(mark));
    // After each bot, so that an interrupted run keeps the marks so far.
    await this.#marks?.writeMarks(toCsv(this.#ranking(), this.#bots.skipped));
  }

  #ranking(): Ranked<Mark>[] {
    return rank(this.#entries.filter((entry) => entry !== undefined));
  }
}
