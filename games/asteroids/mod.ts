import { defineGame } from "gambit-arcade/kit";
import { casual, expert } from "./expert.ts";
import { roomBelow } from "./field.ts";
import { observation } from "./observation.ts";
import { describe, playPlain } from "./plain.ts";
import { ACTIONS, ruleBook } from "./rules.ts";
import { kinds } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { isProvedBest } from "./search.ts";
import { COLOR, draw } from "./view.ts";

export const asteroids = defineGame({
  id: "asteroids",
  title: "Asteroids",
  color: COLOR,
  idea: ({ descentTurns }) =>
    "Shoot down the asteroids. Every move, shot or wait is a turn, and every " +
    `${descentTurns > 1 ? `${descentTurns} turns` : "turn"} they all come down a line. ` +
    "You lose if one reaches your line.",
  tip: "Moving scores nothing. Take as much from a column as you dare before you leave it.",
  controls: { kind: "keys", keys: { left: "left", right: "right", action: "fire", down: "wait" } },
  actions: ACTIONS,
  rules: ruleBook,
  presets: {
    classic: { about: "Three rows of five", rules: {} },
    varied: { about: "A board drawn from the seed", rules: { varied: true, x: 5, y: 8, g: 8 } },
  },
  previewRules: { x: 3, y: 6, g: 6 },
  turns: {
    framesPerAdvance: 2,
    asksRules: ["x", "y", "g"],
    isParBest: isProvedBest,
    describe,
    playPlain,
  },
  kinds,
  start,
  advance,
  draw,
  observation,
  expert,
  casual,
  invariants: {
    "the ship is on the board": ({ player, field, Field, Position }) =>
      Position.x[player] >= 0 && Position.x[player] < Field.columns[field],
    "the lowest asteroid is above the ship": (scene) => roomBelow(scene) >= 0,
    "the score counts the asteroids destroyed": ({ world, field, asteroids, Field }) =>
      world.score + asteroids.size === Field.rows[field] * Field.columns[field],
  },
});
