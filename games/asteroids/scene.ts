import { Health, Laser, Position, Timer, Velocity } from "gambit-arcade/kit";
import { component, many, one, type SceneOf } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** This episode's x, y and g, and how far the asteroids have come down. */
const Field = component("Field", { rows: "int", columns: "int", gap: "int", descents: "int" });

/** Positions are whole columns, and lines from the top. The ship is on line x + g. */
export const kinds = (rules: Rules) => ({
  /** Its Timer counts the turns to the next descent. */
  field: one(Field, Timer),
  player: one(Position, Health),
  laser: one(Position, Velocity, Laser),
  asteroids: many(rules.x * rules.y, Position),
});

export type Scene = SceneOf<typeof kinds>;
