import { type Estimate, estimate, mean, showShare } from "../bots/statistics.ts";
import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import type { RunOptions } from "../headless/options.ts";
import { jobFor } from "../headless/run.ts";
import { normalise, setUpStage, SUITE, SUITE_PRESET } from "../headless/suite/version_1.ts";
import { figure } from "../headless/text/figures.ts";
import { table } from "../headless/text/tables.ts";
import { readBotSpec } from "./bot_flags.ts";
import { note, print } from "./output.ts";
import { untilInterrupted } from "./interruption.ts";
import { runWithProgress } from "./runs.ts";
import { findFlag, FIXED_FLAGS } from "./suite.ts";

const FIXED = [...FIXED_FLAGS, "out", "resume", "record"];
const MAX_EPISODES = 1000;

interface StageResult {
  readonly game: string;
  readonly meanScore: number;
  readonly random: number;
  readonly expert: number;
  readonly normalised: number;
  readonly failed: number;
  readonly scores: readonly number[];
}

/** `arcade sim suite`: a bot on every stage's endless form, as one figure. */
export async function simulateFirstSuite(
  given: RunOptions & { readonly bot: string },
): Promise<void> {
  checkFlags(given);
  const { version, seed, sticky } = SUITE;
  const spec = readBotSpec(given.bot, { ...given, sticky });
  const signal = untilInterrupted();
  const stages: StageResult[] = [];
  const normalisedScores: number[][] = [];
  for (const stage of SUITE.stages) {
    const { game, random, expert, maxTicks } = stage;
    const options = { ...given, seed, sticky, maxTicks, preset: SUITE_PRESET };
    const scores: number[] = [];
    const job = jobFor(setUpStage(stage), spec, options);
    const run = await runWithProgress(job, options, signal, ({ score }) => void scores.push(score));
    if (signal.aborted || run.dropped || run.failed === run.episodes) Deno.exitCode = 1;
    if (signal.aborted) return note(`arcade: interrupted in ${game}, so there is no figure`);
    const [meanScore, failed] = [mean(scores), run.failed];
    const normalised = normalise(meanScore, stage);
    stages.push({ game, meanScore, random, expert, normalised, failed, scores });
    normalisedScores.push(scores.map((score) => normalise(score, stage)));
  }
  const [{ episodes }, { lag }] = [given, spec];
  const standard = episodes === SUITE.episodes && lag === 0;
  const total = estimate(normalisedScores);
  const terms = { version, bot: spec.name, standard, seed, episodes, sticky, lag };
  if (given.json) return print(JSON.stringify({ game: "suite", ...terms, ...total, stages }));
  const seeds = `seeds ${seed} to ${seed + episodes - 1}, sticky ${sticky}`;
  print(printable(`Suite version ${version}, played by ${spec.name}: ${seeds}`));
  print(describe(stages, total));
  if (!standard) print(`A figure to publish needs ${SUITE.episodes} episodes and no lag.`);
}

function checkFlags(options: RunOptions): void {
  const flag = findFlag(options, FIXED);
  if (flag) {
    throw new InputError(
      `the suite takes no ${flag}; for that, sim one stage with --preset ${SUITE_PRESET}`,
    );
  }
  if (options.episodes > MAX_EPISODES) {
    throw new InputError(`--episodes can be at most ${MAX_EPISODES} for the suite`);
  }
}

function describe(stages: readonly StageResult[], { iqm, interval }: Estimate): string {
  const rows = stages.map(({ game, meanScore, random, expert, normalised, failed }) => [
    game,
    ...[meanScore, random, expert].map((score) => figure(score)),
    showShare(normalised),
    failed,
  ]);
  const ends = interval.map(showShare).join(" to ");
  return [
    table(["Stage", "Mean score", "Random", "Expert", "Normalised", "Bot failed"], rows),
    `Interquartile mean ${showShare(iqm)} (95% interval ${ends})`,
  ].join("\n");
}
