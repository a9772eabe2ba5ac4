import { asteroids } from "./asteroids/mod.ts";
import { boss } from "./boss/mod.ts";
import { bounce } from "./bounce/mod.ts";
import { coins } from "./coins/mod.ts";
import { gambit } from "./gambit/mod.ts";
import { oregon } from "./oregon/mod.ts";
import { showdown } from "./showdown/mod.ts";
import { tiles } from "./tiles/mod.ts";

/** Every game, in menu order. A line here gives a game play, sim, replay, bench and tests. */
export const GAMES = {
  gambit,
  bounce,
  tiles,
  coins,
  boss,
  showdown,
  asteroids,
  oregon,
};
