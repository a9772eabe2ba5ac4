import { availableParallelism } from "node:os";
import { type BotSpec, runsInHost } from "../../bots/spec.ts";
import { meanGrade } from "../../bots/summary.ts";
import { marksOf } from "../../common/grades.ts";
import { InputError } from "../../engine/errors.ts";
import { maxTicksOf, type Setup } from "../../engine/setup.ts";
import { secondsAllowed } from "../../headless/limits/budget.ts";
import { logHeaderOf } from "../../headless/logs/header.ts";
import type { RunOptions } from "../../headless/options.ts";
import { budgetFor, jobFor, readMaxTicks, runJob } from "../../headless/run.ts";
import { duration, figure } from "../../headless/text/figures.ts";
import type { ClassOptions } from "../class/hand_ins.ts";
import { checkBlame, foldersOf, tryLanguages } from "../machine.ts";
import type { Conditions, Marker, MarkingRun, Outcome, Scale } from "../marker.ts";
import { type Bot, findBots, runningOf } from "./bots.ts";
import { Feedback } from "./feedback.ts";
import { COLUMNS, type Result, toRows } from "./marks.ts";
import { readOldMark } from "./old_marks.ts";

/** For the estimate of a run's length: a bot that lasts three minutes, and thinks for half a ms. */
const TYPICAL = { ticks: 10_000, secondsPerTick: 0.0005 };
/** Every episode's result is kept in marks.json, for the paired test of a late hand-in. */
const MAX_KEPT_EPISODES = 10_000_000;

export type CompareOptions = RunOptions & ClassOptions;

/**
 * Marks bots on the same seeds. The workers share out the bots, not the seeds: each user's bot plays
 * all its episodes in one process and in order, so even one that remembers them gets the same mark
 * with any number of workers.
 */
export function comparison(
  setup: Setup,
  names: readonly string[],
  specOf: (name: string) => BotSpec,
  options: CompareOptions,
): Marker<Bot, Result> {
  return {
    ...COLUMNS,
    conditions: conditionsOf(setup, specOf("expert"), options),
    rows: toRows,
    skippedRow: (reason) => ({ failure: `skipped: ${reason}` }),
    readOld: readOldMark,
    failureOf: ({ run }) => run.failure,
    async find(scratch, earlier): ReturnType<typeof findBots> {
      const bots = await findBots(names, specOf, scratch, { ...options, earlier });
      const kept = options.out === undefined ? 0 : bots.handIns.length * options.episodes;
      if (kept <= MAX_KEPT_EPISODES) return bots;
      throw new InputError(`--out keeps at most ${figure(MAX_KEPT_EPISODES)} episodes in all`);
    },
    forecast: ({ length }) => forecast(setup, length, options),
    prepare: (bots, scratch, sandbox) =>
      tryLanguages(bots, scratch, sandbox, runningOf(setup, specOf)),
    mark: (bot, run) => mark(setup, bot, { ...options, seed: run.seed }, run),
    usualScale: (seed, signal) => usualScale(setup, specOf("expert"), { ...options, seed }, signal),
  };
}

function conditionsOf(setup: Setup, spec: BotSpec, options: RunOptions): Conditions {
  return {
    command: "compare",
    game: setup.game.id,
    rules: logHeaderOf(jobFor(setup, spec, options)).conditions,
    "--preset": setup.preset,
    "--episodes": options.episodes,
    "--timeout": spec.timeoutSeconds,
    "--memory": spec.memoryMiB,
    "--budget": options.budget ?? "left out",
  };
}

/** How long the run may take, before anything is known of the bots. */
function forecast(setup: Setup, bots: number, options: RunOptions): string {
  const { episodes, workers = availableParallelism() } = options;
  const ticks = Math.min(TYPICAL.ticks, readMaxTicks(setup, options.maxTicks));
  const thought = ticks * episodes * TYPICAL.secondsPerTick;
  const each = Math.min(thought, secondsAllowed(budgetFor(options), ticks * episodes));
  const together = Math.min(workers, bots);
  return `${figure(bots * episodes)} episodes, ${together} at a time, take about ` +
    `${duration(each * Math.ceil(bots / together))} if each lasts ${figure(ticks)} ticks of ` +
    `${1000 * TYPICAL.secondsPerTick} ms`;
}

async function mark(
  setup: Setup,
  bot: Bot,
  options: CompareOptions,
  { seed: first, sandbox, workers, signal, progress, tell }: MarkingRun,
): Promise<Outcome<Result> | undefined> {
  const { episodes, out } = options;
  const spec = { ...bot.spec, handIn: foldersOf(bot, sandbox) };
  // A module that could reach the game is always recorded, so that its results can be verified.
  const job = jobFor(setup, spec, options, out !== undefined || runsInHost(spec));
  const [wins, scores]: number[][] = [[], []];
  const feedback = new Feedback(job, bot, options);
  const run = await runJob(
    job,
    { ...options, workers: bot.spec.kind === "built-in" ? workers : 1, limit: budgetFor(options) },
    signal,
    {
      log: (text) => feedback.log(text),
      played(result): undefined {
        checkBlame(result.fault, spec.handIn);
        wins[result.seed - first] = Number(result.outcome === "won");
        scores[result.seed - first] = result.score;
        progress(scores.length / episodes);
        feedback.add(result);
      },
    },
  );
  if (run.episodes < episodes) return undefined;
  const grades = job.options.maxTicks === maxTicksOf(setup)
    ? marksOf(setup.game, setup.rules)
    : undefined;
  const graded = { ...run, grade: grades && meanGrade(grades, run) };
  tell(feedback.inBrief(run));
  return { result: { run: graded, wins, scores }, files: feedback.files(graded) };
}

/** Up to the expert's score on the class's own games, so that no mark depends on a classmate's. */
async function usualScale(
  setup: Setup,
  expert: BotSpec,
  options: RunOptions,
  signal: AbortSignal,
): Promise<Scale> {
  const listener = { log: (): void => {}, played: (): undefined => {} };
  const { meanScore } = await runJob(jobFor(setup, expert, options), options, signal, listener);
  if (meanScore >= 1 || signal.aborted) return [0, Math.floor(meanScore)];
  throw new InputError("the expert scores nothing in these games, so give --scale LOW,HIGH");
}
