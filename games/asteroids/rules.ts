import { flag, integer, type RulesOf } from "gambit-arcade/kit";

export const ruleBook = {
  x: integer(3, 0, 300, "Rows of asteroids"),
  y: integer(5, 1, 300, "Columns"),
  g: integer(3, 0, 300, "Empty rows between the asteroids and the ship"),
  varied: flag(false, "Draw x, y and g from the seed, each from 1 up to its rule"),
  descentTurns: integer(5, 1, 15, "Turns from one descent to the next"),
};

export type Rules = RulesOf<typeof ruleBook>;

export const ACTIONS: readonly string[] = ["wait", "left", "right", "fire"];
export const [WAIT, LEFT, RIGHT, FIRE] = ACTIONS.keys();
