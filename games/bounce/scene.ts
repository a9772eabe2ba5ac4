import { Health, Hitbox, Not, Position, Velocity } from "gambit-arcade/kit";
import { component, many, maybe, one, type SceneOf } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** `streak` counts the blocks broken since it last left the paddle. */
const Ball = component("Ball", { streak: "int" });
/** It has waited on the paddle for `ticks`. */
export const Held = component("Held", { ticks: "int" });

export const kinds = (rules: Rules) => ({
  player: one(Position, Velocity, Hitbox, Health),
  ball: one(Position, Velocity, Ball, maybe(Held)),
  /** A grid: a block's place is `row * blockColumns + column`. */
  blocks: many(rules.blockRows * rules.blockColumns, Position),
});

export const queries = { held: [Held], flying: [Ball, Not(Held)] };

export type Scene = SceneOf<typeof kinds, typeof queries>;
