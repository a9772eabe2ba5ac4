import { InputError, messageOf, quote } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { ALL_GAMES } from "../games/list.ts";

/** The scripts of the games from outside, by their games' ids. The page names them. */
export const GAME_SCRIPTS: Map<string, string> = new Map();
/** Those from outside come first, so that the menu opens on them. */
export const GAMES: Game[] = [];

for (const { href } of document.querySelectorAll<HTMLLinkElement>("link[data-game]")) {
  const game = await importGame(href);
  GAMES.push(game);
  GAME_SCRIPTS.set(game.id, href);
}
GAMES.push(...ALL_GAMES);

/** A game that was edited while it is served may be unsound, which would leave the page blank. */
async function importGame(script: string): Promise<Game> {
  try {
    return (await import(script)).default;
  } catch (error) {
    document.body.textContent = `Cannot load a game: ${messageOf(error)}. Mend that, and reload.`;
    throw error;
  }
}

export function findGame(id: string): Game {
  const name = id.toLowerCase();
  const game = GAMES.find((game) => game.id === name || game.course?.toLowerCase() === name);
  if (game) return game;
  throw new InputError(`this arcade has no game called ${quote(id)}`);
}
