import { type Fields, type ObservationOf, see } from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

/** What a bot sees. Features for learning, and the meanings in `arcade list`, follow from it. */
export const observation = {
  score: see.score,
  x: see.number(
    "The head's column, from 0",
    (rules) => rules.columns,
    (s) => s.Position.x[s.player],
  ),
  y: see.number("Its row", (rules) => rules.rows, (s) => s.Position.y[s.player]),
  heading: see.number("The action that it follows", 4, (s) => s.Heading.action[s.player]),
  tail: see.grid("tail", "Row by row, 1 for each square of the tail", (rules) => rules),
  apple: see.grid("apple", "Row by row, 1 for the apple's square", (rules) => rules),
  stepping: see.flag("It steps on this tick", (s) => s.Timer.ticksLeft[s.player] <= 1),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;
