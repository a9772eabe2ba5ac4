import { component, Heading, many, one, Position, type SceneOf, Timer } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** A piece of the tail stays where the head left it, for so many more steps. */
const Piece = component("Piece", { stepsLeft: "int" });

/** On a grid, a Position is a square. */
export const kinds = (rules: Rules) => ({
  /** The head. Its Timer runs to the next step. */
  player: one(Position, Heading, Timer),
  apple: one(Position),
  tail: many(rules.quota + 3, Position, Piece),
});

export type Scene = SceneOf<typeof kinds>;
