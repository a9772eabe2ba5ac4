import { bounce } from "./bounce/mod.ts";

/** Every game, in menu order. A line here gives a game play, sim, replay, bench and tests. */
export const GAMES = {
  bounce,
};
