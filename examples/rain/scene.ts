import { Health, HEART, Hitbox, Position, Timer, Velocity } from "gambit-arcade/kit";
import { many, maybe, one, type SceneOf, tag } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** A tag is a state that an entity is in, or is not. */
export const Golden = tag("Golden");

export const kinds = (rules: Rules) => ({
  /** Its Timer runs to the next drop. */
  cloud: one(Timer),
  player: one(...HEART, Health),
  drops: many(rules.mostDrops, Position, Velocity, Hitbox, maybe(Golden)),
});

export type Scene = SceneOf<typeof kinds>;
