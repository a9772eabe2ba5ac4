import { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import { joinLogs } from "../../headless/logs/join.ts";
import type { LoggedRun } from "../../headless/logs/logged_run.ts";
import { countSeeds } from "../../headless/seeds.ts";
import { combineResults, holdsResult } from "../../headless/suite/combine.ts";
import { areOneEntrant, scoreOfLogs, stagesIn } from "../../headless/suite/logged.ts";
import type { Score } from "../../headless/suite/result.ts";
import { describeCombined, describeScore } from "../../headless/text/suite.ts";
import { describeSummary } from "../../headless/text/summaries.ts";
import { holds } from "../../storage/outputs.ts";
import { stopAsOneJob } from "../../terminal/job.ts";
import { withExamples } from "../options.ts";
import { print, tell } from "../output.ts";

const MAX_NAMED = 10;

interface ReportOptions {
  readonly json?: boolean;
  readonly force?: boolean;
}

export const report: Command = new Command("report")
  .description("sum up the logs of `sim --out`, or the results of `sim suite-v2 --json`")
  .argument("<files...>", "one for each run, from any number of machines")
  .option("--force", "join even logs that cannot be shown to be of one bot")
  .option("--json", "print JSON")
  .action(async (paths: string[], options: ReportOptions) => {
    stopAsOneJob();
    if (paths.some(holdsResult)) {
      const combined = combineResults(paths, tell);
      return print(options.json ? JSON.stringify(combined) : describeCombined(combined));
    }
    const replay = paths.find((path) => holds(path, "replay"));
    if (replay) throw new InputError(`${replay} is a replay; report reads what sim --out writes`);
    const { runs, cutShort, unchecked } = await joinLogs(paths, options.force);
    if (runs.length === 0) throw new InputError(`there are no episodes in ${paths.join(", ")}`);
    for (const path of cutShort) {
      tell(`the last line of ${path} is cut short, and is left out`);
    }
    if (unchecked.length > 0) {
      const names = nameSome(unchecked);
      tell(`the bot's helpers may have differed, which these logs cannot show: ${names}`);
    }
    const score = scoreOfBenchmark(runs, options);
    for (const run of runs) printRun(run, score, options);
    if (score && !options.json) print(`\n${describeScore(score)}`);
  });

withExamples(
  report,
  "report first_half.jsonl second_half.jsonl",
  "report seed0.json seed1.json seed2.json",
);

function scoreOfBenchmark(runs: readonly LoggedRun[], { force }: ReportOptions): Score | undefined {
  const stages = stagesIn(runs);
  if (stages.length === 0) return undefined;
  if (force || areOneEntrant(stages)) return scoreOfLogs(stages);
  tell("the stages were not all played by one bot, so there is no figure without --force");
  return undefined;
}

/** What the line of a stage has of the benchmark: its own progress, and the figure of them all. */
function fieldsOf({ stages, ...whole }: Score, game: string): object | undefined {
  const stage = stages.find((stage) => stage.game === game);
  return stage && { meanProgress: stage.meanProgress, normalised: stage.normalised, ...whole };
}

function printRun(run: LoggedRun, score: Score | undefined, { json }: ReportOptions): void {
  const { header: { game, bot }, repeatedSeeds } = run;
  const gaps = run.seeds.gaps();
  const missingSeeds = countSeeds(gaps);
  const conflictingSeeds = [...run.conflicts];
  if (repeatedSeeds > 0) {
    tell(`${repeatedSeeds} episodes of ${game} repeat a seed; each seed counts once`);
  }
  if (conflictingSeeds.length > 0) {
    const seeds = nameSome(conflictingSeeds);
    tell(`${game} has different results for the same seed, and the first counts: ${seeds}`);
  }
  if (missingSeeds > 0) {
    const ranges = gaps.map(({ from, to }) => to - from > 1 ? `${from} to ${to - 1}` : from);
    tell(`${game} lacks ${missingSeeds} of its seeds: ${nameSome(ranges)}`);
  }
  const summary = run.tally.summary();
  const seeds = { repeatedSeeds, missingSeeds, conflictingSeeds };
  print(
    json
      ? JSON.stringify({ game, bot, ...summary, ...seeds, ...score && fieldsOf(score, game) })
      : describeSummary(game, bot, summary),
  );
}

function nameSome(items: readonly (string | number)[]): string {
  const more = items.length - MAX_NAMED;
  return items.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
