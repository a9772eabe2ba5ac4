import { Command } from "commander";
import { printable } from "../../engine/text.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { formatTime } from "../../terminal/menu/runs_menu.ts";
import { loadGame } from "../../storage/game_files.ts";
import { storedRuns } from "../full_screen.ts";
import { withExamples } from "../options.ts";
import { print } from "../output.ts";
import { table } from "../tables.ts";

export const scores: Command = new Command("scores")
  .description("list your high scores, each with its replay")
  .argument("[game]", "one game; all if left out")
  .option("--json", "print JSON")
  .action(async (name: string | undefined, options: { json?: boolean }) => {
    const runs = storedRuns();
    const rows = (name === undefined ? ALL_GAMES : [await loadGame(name)]).flatMap(({ id: game }) =>
      [...Map.groupBy(runs.list(game, "scores"), ({ preset }) => preset).values()]
        .flatMap((board) => board.map((run, i) => ({ game, rank: i + 1, ...run })))
    );
    if (options.json) return print(JSON.stringify(rows));
    if (rows.length === 0) return print("No scores yet. Finish a game with: arcade play");
    print(table(
      ["Game", "Preset", "Rank", "Score", "Result", "When", "Replay"],
      rows.map((
        { game, preset, rank, score, outcome, time, path },
      ) => [game, preset, rank, score, outcome, formatTime(time), printable(path)]),
    ));
  });

withExamples(scores, "scores", "scores bounce");
