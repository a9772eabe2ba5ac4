import { Command, Option } from "commander";
import { printable } from "../../engine/text.ts";
import { findBots } from "../../marking/compare/bots.ts";
import { BUDGET, type CompareOptions, Comparison } from "../../marking/compare/comparison.ts";
import { toCsv, toTable } from "../../marking/compare/marks.ts";
import { loadGame } from "../../storage/game_files.ts";
import { ABOUT_BOT, readBotSpec } from "../bot_flags.ts";
import { readSetup, withExamples } from "../options.ts";
import { note, print, showProgress, writeStderr } from "../output.ts";
import { progressLine, untilInterrupted, withRunOptions } from "../runs.ts";

// Each bot's result on each seed is kept, for the paired test.
const MAX_EPISODES = 1_000_000;

interface CompareFlags extends CompareOptions {
  readonly csv?: boolean;
}

export const compare: Command = new Command("compare")
  .description("rank bots on the same seeds, by wins and then by score")
  .argument("<game>", "a game's id, course code or PATH/mod.ts")
  .argument("<bots...>", `${ABOUT_BOT}; NAME@TICKS for a lag; a class's folder or zip`)
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .option("--out <folder>", "write marks.csv, and each bot's feedback, log and telling replays")
  .action(async (game: string, names: string[], options: CompareFlags) => {
    const setup = readSetup(await loadGame(game), options);
    const signal = untilInterrupted();
    const scratch = Deno.makeTempDirSync({ prefix: "arcade-" });
    try {
      const { seed = 0, episodes } = options;
      const { specs, skipped } = findBots(names, (name) => readBotSpec(name, options), scratch);
      const comparison = new Comparison(setup, specs, skipped, options);
      for (const { name, reason } of skipped) note(printable(`arcade: skipped ${name}: ${reason}`));
      const endProgress = showProgress(() =>
        progressLine(setup.game.id, comparison.played, episodes * specs.length)
      );
      const ranking = await comparison.run(signal, writeStderr).finally(endProgress);
      if (!options.json) print(options.csv ? toCsv(ranking) : toTable(ranking, skipped));
      else print(JSON.stringify({ game: setup.game.id, seed, episodes, ranking, skipped }));
      if (!signal.aborted) return;
      note(`arcade: interrupted; ${ranking.length} of ${specs.length} bots had finished`);
      Deno.exitCode = 1;
    } finally {
      Deno.removeSync(scratch, { recursive: true });
    }
  });

withRunOptions(
  compare,
  MAX_EPISODES,
  `${BUDGET.secondsPerEpisode} an episode, and at least ${BUDGET.minSeconds}`,
);
withExamples(
  compare,
  "compare bounce expert random my_bot.ts",
  "compare boss --preset endless expert expert@8 expert@16",
  "compare coins handed_in.zip --preset hard --seed 918273645 --out marks",
);
