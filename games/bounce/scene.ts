import { Health, Hitbox, Laser, Not, Position, Velocity } from "gambit-arcade/kit";
import { component, many, maybe, one, type SceneOf, tag } from "gambit-arcade/kit";
import { ROWS_PER_COLUMN } from "gambit-arcade/kit";
import { hasGuns, type Rules } from "./rules.ts";

/**
 * `streak` counts the blocks broken since it last left the paddle. It can meet nothing for
 * `clearTicks`, so whatever moves it or the wall by other means sets that to 0.
 */
const Ball = component("Ball", { streak: "int", clearTicks: "int" });
/** It has waited on the paddle for `ticks`. */
export const Held = component("Held", { ticks: "int" });

/** `ball` is the one that an observation calls "the ball". */
const Paddle = component("Paddle", { ball: "int" });

/** `top` is the row of its highest blocks, `shape` an index into SHAPES, and `laid` its blocks at first. */
const Wall = component("Wall", { top: "int", shape: "int", laid: "int", sinkTicks: "int" });
/** After this many hits it is a plain block. */
export const Tough = component("Tough", { hits: "int" });
export const Explosive = tag("Explosive");
/** Its blast counts towards the flight of `ball`, which is NOBODY if a laser lit it. */
export const Fuse = component("Fuse", { ticksLeft: "int", ball: "int" });

/** `gift` is an index into GIFTS. */
const Capsule = component("Capsule", { gift: "int" });
export const Wide = component("Wide", { ticksLeft: "int" });
export const Armed = component("Armed", { ticksLeft: "int" });

function mostShots(rules: Rules): number {
  if (!hasGuns(rules)) return 0;
  const seconds = rules.height / ROWS_PER_COLUMN / rules.shotColumnsPerSecond;
  return 2 * (Math.ceil(seconds / rules.reloadSeconds) + 1);
}

export const kinds = (rules: Rules) => ({
  wall: one(Wall),
  player: one(Position, Velocity, Hitbox, Health, Paddle, maybe(Wide), maybe(Armed)),
  balls: many(rules.mostCapsules > 0 ? rules.mostBalls : 1, Position, Velocity, Ball, maybe(Held)),
  capsules: many(rules.mostCapsules, Position, Velocity, Hitbox, Capsule),
  shots: many(mostShots(rules), Position, Velocity, Laser),
  /** A grid: a block's place is `row * blockColumns + column`. */
  blocks: many(
    rules.blockRows * rules.blockColumns,
    Position,
    maybe(Tough),
    maybe(Explosive),
    maybe(Fuse),
  ),
});

export const queries = {
  held: [Held],
  flying: [Ball, Not(Held)],
  toughBlocks: [Tough],
  explosives: [Explosive],
  lit: [Fuse],
  widened: [Wide],
  armed: [Armed],
};

export type Scene = SceneOf<typeof kinds, typeof queries>;
