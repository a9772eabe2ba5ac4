import { Command, Option } from "commander";
import { InputError } from "../../engine/errors.ts";
import { ABOUT_USUAL_BUDGET } from "../../headless/limits/budget.ts";
import { type CompareOptions, comparison } from "../../marking/compare/comparison.ts";
import { toRanking, toTable } from "../../marking/compare/marks.ts";
import { toCsv } from "../../marking/folder/rows.ts";
import { loadGame } from "../../storage/game_files.ts";
import { ABOUT_BOT, readBotSpec } from "../bot_flags.ts";
import { type ClassFlags, withClassFlags } from "../class_flags.ts";
import { markClass } from "../classes.ts";
import { readSetup, withExamples } from "../options.ts";
import { print } from "../output.ts";
import { withRunOptions } from "../run_flags.ts";

// Each bot's result on each seed is kept, for the paired test.
const MAX_EPISODES = 1_000_000;

type CompareFlags = CompareOptions & ClassFlags;

export const compare: Command = new Command("compare")
  .description("rank bots on the same seeds, by wins and then by score")
  .argument("<game>", "a game's id, course code or PATH/mod.ts")
  .argument("[bots...]", `${ABOUT_BOT}; NAME@TICKS for a lag; a class's folder or zip`)
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .option("--out <folder>", "write marks.csv, and each bot's feedback, log and telling replays")
  .action(compareAll);

withClassFlags(compare);
withRunOptions(compare, MAX_EPISODES, ABOUT_USUAL_BUDGET, "drawn for a class, and otherwise 0");
withExamples(
  compare,
  "compare bounce expert random my_bot.ts",
  "compare boss --preset endless expert expert@8 expert@16",
  "compare coins handed_in.zip --dry-run",
  "compare coins handed_in.zip --preset endless --episodes 20 --out marks",
  "compare coins late.zip --preset endless --episodes 20 --out marks --gradebook grades.csv",
);

async function compareAll(game: string, names: string[], flags: CompareFlags): Promise<void> {
  if (names.length === 0 && flags.gradebook === undefined) {
    throw new InputError("compare needs bots, or a class's folder or zip");
  }
  const setup = readSetup(await loadGame(game), flags);
  const marker = comparison(setup, names, (name) => readBotSpec(name, flags), flags);
  const roster = await markClass(marker, names, flags);
  if (!roster) return;
  const { marked, skipped, sandbox, record: { seed, entries } } = roster;
  const ranking = toRanking(marked);
  if (flags.json) {
    const { episodes } = flags;
    print(JSON.stringify({ game: setup.game.id, seed, episodes, sandbox, ranking, skipped }));
  } else if (flags.csv) print(toCsv(marker, entries.filter(({ result }) => result)));
  else print(toTable(ranking, skipped));
}
