import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { printable } from "../../engine/text.ts";
import type { Setup } from "../../env/setup.ts";
import type { BotSpec } from "../../headless/bots/spec.ts";
import { type Entry, rank } from "../../headless/ranking.ts";
import { loadGame } from "../../storage/game_files.ts";
import type { Skipped } from "../../storage/zips.ts";
import { ABOUT_BOT } from "../bot_flags.ts";
import { readEntrants } from "../marking/entrants.ts";
import { Feedback } from "../marking/feedback.ts";
import { MarksFolder, toCsv, toTable } from "../marking/marks.ts";
import { readSetup, withExamples } from "../options.ts";
import { note, print, showProgress, writeAside } from "../output.ts";
import * as runs from "../runs.ts";

// Each bot's result on each seed is kept, for the paired test.
const MAX_EPISODES = 1_000_000;
const BUDGET = { secondsAnEpisode: 3, least: 60 };

interface CompareOptions extends runs.RunOptions {
  readonly csv?: boolean;
  readonly out?: string;
}

export const compare: Command = new Command("compare")
  .description("rank bots on the same seeds, by wins and then by score")
  .argument("<game>", "a game's id, course code or PATH/mod.ts")
  .argument("<bots...>", `${ABOUT_BOT}; NAME@TICKS for a lag; a class's folder or zip`)
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .option("--out <folder>", "write marks.csv, and each bot's feedback, log and telling replays")
  .action(async (game: string, names: string[], options: CompareOptions) => {
    const setup = readSetup(await loadGame(game), options);
    const signal = runs.untilInterrupted();
    const scratch = Deno.makeTempDirSync({ prefix: "arcade-" });
    try {
      const { specs, skipped } = readEntrants(names, options, scratch);
      const ranking = rank(await playAll(setup, specs, skipped, options, signal));
      const { seed = 0, episodes } = options;
      if (!options.json) print(options.csv ? toCsv(ranking) : toTable(ranking, skipped));
      else print(JSON.stringify({ game: setup.game.id, seed, episodes, ranking, skipped }));
      if (!signal.aborted) return;
      note(`arcade: interrupted; ${ranking.length} of ${specs.length} bots had finished`);
      Deno.exitCode = 1;
    } finally {
      Deno.removeSync(scratch, { recursive: true });
    }
  });

runs.withRunOptions(
  compare,
  MAX_EPISODES,
  `${BUDGET.secondsAnEpisode} an episode, and at least ${BUDGET.least}`,
);
withExamples(
  compare,
  "compare bounce expert random my_bot.ts",
  "compare boss --preset endless expert expert@8 expert@16",
  "compare coins handed_in.zip --preset hard --seed 918273645 --out marks",
);

/**
 * The workers share out the bots, not the seeds. Each user's bot plays all its episodes in one
 * process and in order, so even one that remembers them gets the same mark with any number.
 */
async function playAll(
  setup: Setup,
  specs: readonly BotSpec[],
  skipped: readonly Skipped[],
  options: CompareOptions,
  interrupted: AbortSignal,
): Promise<Entry<runs.Run>[]> {
  const { seed: first = 0, episodes, workers = availableParallelism(), out } = options;
  const budget = options.budget ?? Math.max(BUDGET.least, BUDGET.secondsAnEpisode * episodes);
  // A module is always recorded, so that its results can be checked.
  const jobs = specs.map((spec) =>
    runs.jobFor(setup, spec, options, out !== undefined || spec.kind === "module")
  );
  const marks = out === undefined ? undefined : new MarksFolder(out, specs, skipped);
  const failing = new AbortController();
  const signal = AbortSignal.any([interrupted, failing.signal]);
  const waiting = jobs.entries();
  const entries: (Entry<runs.Run> | undefined)[] = [];
  const finished = (): Entry<runs.Run>[] => entries.filter((entry) => entry !== undefined);
  let played = 0;

  async function work(): Promise<void> {
    for (const [i, job] of waiting) {
      const [wins, scores] = [new Uint8Array(episodes), new Int32Array(episodes)];
      const feedback = new Feedback(job, options, marks?.folders[i]);
      const share = job.spec.kind === "built-in" ? Math.ceil(workers / jobs.length) : 1;
      const run = await runs.runJob(
        job,
        { ...options, budget, workers: share },
        signal,
        (result) => {
          wins[result.seed - first] = Number(result.outcome === "won");
          scores[result.seed - first] = result.score;
          played++;
          return void feedback.add(result);
        },
        { log: (text) => feedback.log(text) },
      );
      if (run.episodes < episodes) return;
      entries[i] = { bot: job.spec.name, run, wins, scores };
      writeAside(feedback.inBrief(run));
      await feedback.write(run);
      await marks?.write(rank(finished()));
    }
  }

  for (const { name, reason } of skipped) note(printable(`arcade: skipped ${name}: ${reason}`));
  const endProgress = showProgress(() =>
    runs.progressLine(setup.game.id, played, episodes * jobs.length)
  );
  const attempt = (): Promise<void> => work().catch((error) => failing.abort(error));
  await Promise.all(Array.from({ length: workers }, attempt));
  endProgress();
  failing.signal.throwIfAborted();
  return finished();
}
