import { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { Report } from "../../headless/episode_log.ts";
import { forEachLine } from "../../storage/line_files.ts";
import { withExamples } from "../options.ts";
import { note, print } from "../output.ts";
import { describeSummary } from "../summaries.ts";

export const report: Command = new Command("report")
  .description("sum up the files that `sim --out` wrote")
  .argument("<files...>", "one for each run, from any number of machines")
  .option("--json", "print JSON")
  .action(async (paths: string[], options: { json?: boolean }) => {
    const report = new Report();
    for (const path of paths) await forEachLine(path, (line) => report.add(line, path));
    if (report.runs.size === 0) {
      throw new InputError(`there are no episodes in ${paths.join(", ")}`);
    }
    for (const { game, bot, tally, repeatedSeeds } of report.runs.values()) {
      if (repeatedSeeds > 0) {
        note(
          printable(
            `arcade: ${repeatedSeeds} episodes of ${game} repeat a seed; each seed counts once`,
          ),
        );
      }
      const summary = tally.summary();
      print(
        options.json
          ? JSON.stringify({ game, bot, ...summary, repeatedSeeds })
          : describeSummary(game, bot, summary),
      );
    }
  });

withExamples(report, "report first_half.jsonl second_half.jsonl");
