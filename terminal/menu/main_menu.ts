import type { Game } from "../../engine/game.ts";
import { ALL_GAMES } from "../../games/list.ts";
import type { Arcade } from "../arcade.ts";
import type { Item } from "../ui/list.ts";
import { gameMenu, standing } from "./game_menu.ts";
import { marquee } from "./marquee.ts";
import { settingsMenu } from "./settings_menu.ts";

/** The games, until the player quits. It opens on `first`. */
export async function mainMenu(arcade: Arcade, first: Game = ALL_GAMES[0]): Promise<void> {
  const games = ALL_GAMES.includes(first) ? ALL_GAMES : [...ALL_GAMES, first];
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
  const standings = new Map<Game, string>();
  return arcade.show((finish) => {
    const items: Item[] = [
      ...games.map((game) => ({
        label: game.title,
        color: game.color,
        note: noteUnder(game, games),
        choose: () => finish(game),
      })),
      { label: "Settings", choose: () => finish("settings") },
      { label: "Quit", choose: () => finish("quit") },
    ];
    return marquee(arcade, {
      items: () => items,
      selected: games.indexOf(current),
      back: () => finish("quit"),
      backDoes: "quit",
      feature(selected): [Game, string] | undefined {
        const game = games[selected];
        if (game && !standings.has(game)) standings.set(game, standing(arcade, game));
        return game && [game, standings.get(game) ?? ""];
      },
    });
  });
}

function noteUnder(game: Game, games: readonly Game[]): string | undefined {
  if (game.id === "gambit") return "The campaign";
  return game.course ?? (game === games.at(-1) ? "" : undefined);
}
