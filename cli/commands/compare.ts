import { Command, Option } from "commander";
import type { Setup } from "../../engine/setup.ts";
import type { BotSpec } from "../../headless/bots/spec.ts";
import { ABOUT_USUAL_BUDGET } from "../../headless/budget.ts";
import { findBots, tryMachine } from "../../marking/compare/bots.ts";
import { type CompareOptions, Comparison } from "../../marking/compare/comparison.ts";
import { toCsv, toTable } from "../../marking/compare/marks.ts";
import { describeMissingModules } from "../../marking/machine.ts";
import { loadGame } from "../../storage/game_files.ts";
import { ABOUT_BOT, readBotSpec } from "../bot_flags.ts";
import { type ClassFlags, noteAll, showClass, withClassFlags, withScratch } from "../classes.ts";
import { untilInterrupted } from "../interruption.ts";
import { readSetup, withExamples } from "../options.ts";
import { note, print, writeStderr } from "../output.ts";
import { showTimeLeft } from "../progress.ts";
import { withRunOptions } from "../run_flags.ts";

// Each bot's result on each seed is kept, for the paired test.
const MAX_EPISODES = 1_000_000;

type CompareFlags = CompareOptions & ClassFlags;

export const compare: Command = new Command("compare")
  .description("rank bots on the same seeds, by wins and then by score")
  .argument("<game>", "a game's id, course code or PATH/mod.ts")
  .argument("<bots...>", `${ABOUT_BOT}; NAME@TICKS for a lag; a class's folder or zip`)
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .option("--out <folder>", "write marks.csv, and each bot's feedback, log and telling replays")
  .action(async (game: string, names: string[], options: CompareFlags) => {
    const setup = readSetup(await loadGame(game), options);
    await withScratch((scratch) => compareAll(setup, names, options, scratch));
  });

withClassFlags(compare);
withRunOptions(compare, MAX_EPISODES, ABOUT_USUAL_BUDGET);
withExamples(
  compare,
  "compare bounce expert random my_bot.ts",
  "compare boss --preset endless expert expert@8 expert@16",
  "compare coins handed_in.zip --dry-run",
  "compare coins handed_in.zip --preset endless --episodes 20 --seed 918273645 --out marks",
);

async function compareAll(
  setup: Setup,
  names: readonly string[],
  options: CompareFlags,
  scratch: string,
): Promise<void> {
  const signal = untilInterrupted();
  const { seed = 0, episodes } = options;
  const specOf = (name: string): BotSpec => readBotSpec(name, options);
  const bots = await findBots(names, specOf, scratch, options);
  const { handIns, skipped } = bots;
  const comparison = new Comparison(setup, bots, options);
  showClass(bots, options);
  if (handIns.some(({ folders }) => folders)) note(`arcade: ${comparison.forecast}`);
  if (options.dryRun) return;
  await tryMachine(bots, specOf, scratch);
  const game = setup.game.id;
  const endProgress = showTimeLeft(game, () => comparison.played, episodes * handIns.length);
  const ranking = await comparison.run(signal, writeStderr).finally(endProgress);
  if (!options.json) print(options.csv ? toCsv(ranking) : toTable(ranking, skipped));
  else print(JSON.stringify({ game, seed, episodes, ranking, skipped }));
  noteAll(describeMissingModules(ranking.map(({ failure }) => failure)));
  if (!signal.aborted) return;
  note(`arcade: interrupted; ${ranking.length} of ${handIns.length} bots had finished`);
  Deno.exitCode = 1;
}
