import { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { joinLogs } from "../../headless/logs/join.ts";
import type { LoggedRun } from "../../headless/logs/logged_run.ts";
import { countSeeds } from "../../headless/seeds.ts";
import { combineResults, holdsResult } from "../../headless/suite/combine.ts";
import { describeCombined } from "../../headless/text/suite.ts";
import { describeSummary } from "../../headless/text/summaries.ts";
import { holds } from "../../storage/outputs.ts";
import { stopAsOneJob } from "../../terminal/job.ts";
import { withExamples } from "../options.ts";
import { note, print } from "../output.ts";

const MAX_NAMED = 10;

export const report: Command = new Command("report")
  .description("sum up the logs of `sim --out`, or the results of `sim suite-v2 --json`")
  .argument("<files...>", "one for each run, from any number of machines")
  .option("--json", "print JSON")
  .action(async (paths: string[], options: { json?: boolean }) => {
    stopAsOneJob();
    if (paths.some(holdsResult)) {
      const combined = combineResults(paths, (text) => note(printable(`arcade: ${text}`)));
      return print(options.json ? JSON.stringify(combined) : describeCombined(combined));
    }
    const replay = paths.find((path) => holds(path, "replay"));
    if (replay) throw new InputError(`${replay} is a replay; report reads what sim --out writes`);
    const { runs, cutShort } = await joinLogs(paths);
    if (runs.length === 0) throw new InputError(`there are no episodes in ${paths.join(", ")}`);
    for (const path of cutShort) {
      note(printable(`arcade: the last line of ${path} is cut short, and is left out`));
    }
    for (const run of runs) printRun(run, options);
  });

withExamples(
  report,
  "report first_half.jsonl second_half.jsonl",
  "report seed0.json seed1.json seed2.json",
);

function printRun(run: LoggedRun, { json }: { json?: boolean }): void {
  const { header: { game, bot }, repeatedSeeds } = run;
  const gaps = run.seeds.gaps();
  const missingSeeds = countSeeds(gaps);
  const conflictingSeeds = [...run.conflicts];
  if (repeatedSeeds > 0) {
    note(`arcade: ${repeatedSeeds} episodes of ${game} repeat a seed; each seed counts once`);
  }
  if (conflictingSeeds.length > 0) {
    const seeds = nameSome(conflictingSeeds);
    note(`arcade: ${game} has different results for the same seed, and the first counts: ${seeds}`);
  }
  if (missingSeeds > 0) {
    const ranges = gaps.map(({ from, to }) => to - from > 1 ? `${from} to ${to - 1}` : from);
    note(`arcade: ${game} lacks ${missingSeeds} of its seeds: ${nameSome(ranges)}`);
  }
  const summary = run.tally.summary();
  print(
    json
      ? JSON.stringify({ game, bot, ...summary, repeatedSeeds, missingSeeds, conflictingSeeds })
      : describeSummary(game, bot, summary),
  );
}

function nameSome(items: readonly (string | number)[]): string {
  const more = items.length - MAX_NAMED;
  return items.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
