import type { Game } from "../../engine/game.ts";
import type { Arcade } from "../arcade.ts";
import { bestRun, gradeOfRun, presetsOf } from "../goals.ts";
import type { Item } from "../widgets/list.ts";
import { gameMenu } from "./game_menu.ts";
import { previewMenu } from "./preview_menu.ts";
import { settingsMenu } from "./settings_menu.ts";

/** The player's best in each preset of a game, and their grade in the hardest. */
interface Standing {
  readonly caption: string;
  readonly grade: string;
}

/** The games, until the player quits. It opens on `first`. */
export async function mainMenu(arcade: Arcade, first = arcade.platform.games[0]): Promise<void> {
  const games = [...new Set([...arcade.platform.games, first])];
  for (let game = first;;) {
    const choice = await pick(arcade, games, game);
    if (choice === "quit") return;
    if (choice === "settings") await settingsMenu(arcade);
    else await gameMenu(arcade, game = choice);
  }
}

function pick(
  arcade: Arcade,
  games: readonly Game[],
  current: Game,
): Promise<Game | "settings" | "quit"> {
  const { menuItems } = arcade.platform;
  const standings = games.map((game) => standingIn(arcade, game));
  return arcade.show((finish) => {
    const items: Item[] = [
      ...games.map((game, i) => ({
        label: game.title,
        color: game.color,
        note: noteUnder(game, games, standings[i]),
        choose: () => finish(game),
      })),
      { label: "Settings", choose: () => finish("settings") },
      ...menuItems ?? [{ label: "Quit", choose: () => finish("quit") }],
    ];
    return previewMenu(arcade, {
      items: () => items,
      selected: games.indexOf(current),
      back: menuItems ? undefined : () => finish("quit"),
      backDoes: "quit",
      feature: (selected) => games[selected] && [games[selected], standings[selected].caption],
    });
  });
}

function standingIn({ platform: { runs } }: Arcade, game: Game): Standing {
  const bests = presetsOf(game).flatMap((preset) => bestRun(runs, game, preset) ?? [])
    .map((run) => ({ ...run, letter: gradeOfRun(game, run)?.letter }));
  const saved = runs.list(game.id, "saves").length > 0 ? "Saved game to continue. " : "";
  const list = bests.map(({ preset, letter, score }) => `${preset} ${letter ?? score}`).join(", ");
  const hardest = bests.findLast(({ letter }) => letter);
  return {
    caption: saved + (list ? `Your best: ${list}` : "No score yet"),
    grade: hardest ? `${hardest.preset} ${hardest.letter}` : "",
  };
}

function noteUnder(game: Game, games: readonly Game[], { grade }: Standing): string | undefined {
  if (game.id === "gambit") return "The campaign";
  if (game.course) return `${game.course}  ${grade}`;
  return game === games.at(-1) ? "" : undefined;
}
