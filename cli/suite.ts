import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { type Job, newJob } from "../headless/job.ts";
import { logHeaderOf } from "../headless/logs/header.ts";
import type { RunOptions } from "../headless/options.ts";
import { playAgain } from "../headless/run.ts";
import { type Player, runSuite, type SuiteOptions } from "../headless/suite/run.ts";
import { FIRST_SEED, type Stage, TERMS } from "../headless/suite/stages.ts";
import { describeResult } from "../headless/text/suite.ts";
import { readBotSpec } from "./bot_flags.ts";
import { note, print } from "./output.ts";
import { adviseResuming, untilInterrupted } from "./interruption.ts";
import { runWithProgress } from "./runs.ts";

/** The flags that would change a benchmark's terms. */
export const FIXED_FLAGS = ["seed", "preset", "set", "rules", "sticky", "maxTicks"];

/** The first of these options that was given, as a flag. */
export function findFlag(options: object, names: readonly string[]): string | undefined {
  const name = names.find((name) => options[name as keyof object] !== undefined);
  return name && `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** `arcade sim suite-v2`: a bot on every stage, as one figure. */
export async function simulateSuite(
  given: RunOptions & SuiteOptions & { readonly bot: string },
): Promise<void> {
  const fixed = findFlag(given, FIXED_FLAGS);
  if (fixed) throw new InputError(`the suite's terms are fixed, so it takes no ${fixed}`);
  const spec = readBotSpec(given.bot, given);
  const options = { ...given, seed: FIRST_SEED };
  const jobOf = ({ setup }: Stage): Job => ({
    ...newJob(setup, spec, TERMS.maxTicks, given.record !== undefined),
    inSuite: true,
  });
  const player: Player = {
    entrant: { bot: spec.name, saw: "observation", lag: spec.lag },
    logHeader: (stage) => logHeaderOf(jobOf(stage)),
    note: (text) => note(printable(`arcade: ${text}`)),
    playAgain: (stage, seeds) => playAgain(jobOf(stage), seeds, options, untilInterrupted()),
    async play(stage, earlier, each): Promise<void> {
      const signal = untilInterrupted();
      const run = await runWithProgress(jobOf(stage), options, signal, each, earlier);
      if (run.dropped || run.failed === run.episodes) Deno.exitCode = 1;
      if (!signal.aborted) return;
      throw new Error(
        `interrupted in ${stage.game}, so there is no figure${adviseResuming(given)}`,
      );
    },
  };
  const result = await runSuite(player, options);
  print(given.json ? JSON.stringify(result) : describeResult(result));
}
