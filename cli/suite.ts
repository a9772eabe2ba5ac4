import { InputError } from "../engine/errors.ts";
import { logHeaderOf } from "../headless/logs/header.ts";
import type { RunOptions } from "../headless/options.ts";
import { playAgain } from "../headless/run.ts";
import { type Contestant, runSuite, type SuiteOptions } from "../headless/suite/run.ts";
import { FIRST_SEED, SUITE_ID } from "../headless/suite/stages.ts";
import { describeResult } from "../headless/text/suite.ts";
import { readBotSpec } from "./bot_flags.ts";
import { adviseResuming, untilInterrupted } from "./interruption.ts";
import { print, tell } from "./output.ts";
import { runWithProgress } from "./runs.ts";

/** The options that the benchmark fixes. */
const FIXED = ["set", "rules", "sticky", "maxTicks"] as const;

/** `arcade sim suite-v2`: a bot on every stage, as one figure. */
export async function simulateSuite(
  given: RunOptions & SuiteOptions & { readonly bot: string },
): Promise<void> {
  const fixed = FIXED.find((name) => given[name] !== undefined);
  if (fixed) {
    const flag = fixed.replace(/[A-Z]/g, "-$&").toLowerCase();
    throw new InputError(`the suite takes no --${flag}; only its --seed and --preset can change`);
  }
  const spec = readBotSpec(given.bot, given);
  const options = { ...given, seed: given.seed ?? FIRST_SEED };
  const contestant: Contestant = {
    spec,
    entrant: { bot: spec.name, saw: "observation", lag: spec.lag },
    logHeader: (job) => logHeaderOf(job, SUITE_ID),
    note: tell,
    playAgain: (job, seeds) => playAgain(job, seeds, options, untilInterrupted()),
    async play(job, _seeds, earlier, each): Promise<void> {
      const signal = untilInterrupted();
      const run = await runWithProgress(
        job,
        { ...options, stage: job.game },
        signal,
        each,
        earlier,
      );
      if (run.dropped || run.failed === run.episodes) Deno.exitCode = 1;
      if (!signal.aborted) return;
      throw new Error(`interrupted in ${job.game}, so there is no figure${adviseResuming(given)}`);
    },
  };
  const result = await runSuite(contestant, options);
  print(given.json ? JSON.stringify(result) : describeResult(result));
}
