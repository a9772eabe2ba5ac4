import { unknownName } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { asteroids } from "./asteroids/mod.ts";
import { boss } from "./boss/mod.ts";
import { bounce } from "./bounce/mod.ts";
import { coins } from "./coins/mod.ts";
import { gambit } from "./gambit/mod.ts";
import { oregon } from "./oregon/mod.ts";
import { showdown } from "./showdown/mod.ts";
import { tiles } from "./tiles/mod.ts";

/** In menu order. */
const GAMES = {
  gambit,
  bounce,
  tiles,
  coins,
  boss,
  showdown,
  asteroids,
  oregon,
};

export type GameId = keyof typeof GAMES;
export type RulesFor<Id extends GameId> = Parameters<(typeof GAMES)[Id]["create"]>[0];
export type ObservationFor<Id extends GameId> = ReturnType<
  ReturnType<(typeof GAMES)[Id]["create"]>["observe"]
>;

export const ALL_GAMES: readonly Game[] = Object.values(GAMES);

/** Finds a game by its id or course code, in any letter case. */
export function findGame(name: string): Game {
  const wanted = String(name).toLowerCase();
  const game = ALL_GAMES.find(({ id, course }) =>
    id === wanted || course?.toLowerCase() === wanted
  );
  if (!game) throw unknownName("game", String(name), ALL_GAMES.map(({ id }) => id));
  return game;
}
