import { InputError, quote } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { ALL_GAMES } from "../games/list.ts";

/** The scripts of the games from outside, by their games' ids. The page names them. */
export const GAME_SCRIPTS: Map<string, string> = new Map();
export const GAMES: Game[] = [...ALL_GAMES];

for (const { href } of document.querySelectorAll<HTMLLinkElement>("link[data-game]")) {
  const game: Game = (await import(href)).default;
  GAMES.push(game);
  GAME_SCRIPTS.set(game.id, href);
}

export function findGame(id: string): Game {
  const name = id.toLowerCase();
  const game = GAMES.find((game) => game.id === name || game.course?.toLowerCase() === name);
  if (game) return game;
  throw new InputError(`this arcade has no game called ${quote(id)}`);
}
