import type { Command } from "commander";
import { MAX_TICKS } from "../replay/replay.ts";
import { withBotFlags } from "./bot_flags.ts";
import { integerFrom, numberFrom, parseWorkers, withGameOptions } from "./options.ts";

const DEFAULT_EPISODES = 100;
const MAX_BUDGET_SECONDS = 10_000_000;

export function withRunOptions(
  command: Command,
  maxEpisodes: number,
  budget = "0",
  seed = "0",
): Command {
  return withGameOptions(withBotFlags(command), `the first episode's seed (default: ${seed})`)
    .option(
      "--episodes <n>",
      "how many to play",
      integerFrom("--episodes", 1, maxEpisodes),
      DEFAULT_EPISODES,
    )
    .option("--workers <n>", "how many at once (default: all cores)", parseWorkers)
    .option("--max-ticks <n>", "cut an episode off here", integerFrom("--max-ticks", 1, MAX_TICKS))
    .option(
      "--budget <seconds>",
      `time for all the episodes of a bot of your own; 0 for no limit (default: ${budget})`,
      numberFrom("--budget", 0, MAX_BUDGET_SECONDS),
    )
    .option("--json", "print JSON");
}
