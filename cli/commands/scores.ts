import { Command } from "commander";
import { printable } from "../../engine/text.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { gradeOfRun } from "../../ui/goals.ts";
import { formatTime } from "../../ui/menu/runs_menu.ts";
import { loadGame } from "../../storage/game_files.ts";
import { storedRuns } from "../full_screen.ts";
import { withExamples } from "../options.ts";
import { print } from "../output.ts";
import { table } from "../../headless/text/tables.ts";

export const scores: Command = new Command("scores")
  .description("list your high scores, each with its replay")
  .argument("[game]", "a game's id, course code or PATH/mod.ts; all if left out")
  .option("--daily", "the best of each day's seed instead")
  .option("--json", "print JSON")
  .action(
    async (name: string | undefined, { daily, json }: { daily?: boolean; json?: boolean }) => {
      const rows = (await idsOf(name)).flatMap((id) => {
        const game = ALL_GAMES.find((game) => game.id === id);
        const runs = storedRuns().list(id, daily ? "daily" : "scores");
        return [...Map.groupBy(runs, ({ preset, day }) => `${preset} ${day}`).values()].flatMap((
          board,
        ) =>
          board.map((run, i) => (
            { game: id, rank: i + 1, ...run, grade: game && gradeOfRun(game, run)?.letter }
          ))
        );
      });
      if (json) return print(JSON.stringify(rows));
      if (rows.length === 0) {
        return print(
          `No scores yet. Finish a game with: arcade play${daily ? " GAME --daily" : ""}`,
        );
      }
      print(table(
        ["Game", "Preset", daily ? "Day" : "Rank", "Score", "Result", "When", "Replay", "Grade"],
        rows.map(({ game, preset, day, rank, score, outcome, time, path, grade = "" }) => [
          ...[game, preset, day ?? rank, score, outcome],
          ...[formatTime(time), printable(path), grade],
        ]),
      ));
    },
  );

withExamples(scores, "scores", "scores bounce", "scores --daily");

/** A game from outside is known by the runs that it has left. */
async function idsOf(name: string | undefined): Promise<string[]> {
  const ids = new Set([...ALL_GAMES.map(({ id }) => id), ...storedRuns().games()]);
  if (name === undefined) return [...ids];
  return [ids.has(name.toLowerCase()) ? name.toLowerCase() : (await loadGame(name)).id];
}
