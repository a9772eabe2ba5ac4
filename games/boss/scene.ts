import { Health, HEART, Laser, Not, Position, Timer, Velocity } from "gambit-arcade/kit";
import { component, many, maybe, one, type SceneOf, tag } from "gambit-arcade/kit";
import { LARGEST_PATTERN } from "./patterns.ts";
import type { Rules } from "./rules.ts";

/** `safeQuadrant` is 1 to 4 in reading order during a quadrant attack, and otherwise 0. */
const Boss = component("Boss", { attacks: "int", safeQuadrant: "int", hits: "int" });
/** The laser that a warning becomes when its Timer runs out. */
const Aim = component("Aim", { vx: "float", vy: "float", flightTicks: "int" });
/** Where the heart was when the snake last looked. */
const Target = component("Target", { x: "float", y: "float" });
/** The snake lies still and harmless until its Timer runs out. */
export const Asleep = tag("Asleep");
export const OnBoard = tag("OnBoard");

/** Four long legs, each with two short ones. */
const KNIGHT_BEAMS = 12;

export function mostBeams(rules: Rules): number {
  return Math.max(rules.barrageWaves * rules.height, LARGEST_PATTERN + KNIGHT_BEAMS);
}

export function longestTail(rules: Rules): number {
  return Math.ceil(rules.snakeColumnsPerSecond * rules.snakeTailSeconds) + 3;
}

export const kinds = (rules: Rules) => ({
  player: one(...HEART, Health),
  /** Its Timer, like the knight's, runs to its next move. */
  boss: one(Boss, Timer),
  knight: one(Position, Timer, maybe(OnBoard)),
  snake: one(Position, Velocity, Target, Timer, maybe(Asleep)),
  tail: many(longestTail(rules), Position, Timer),
  lasers: many(mostBeams(rules), Position, Velocity, Laser),
  warnings: many(mostBeams(rules), Position, Aim, Timer),
});

export const queries = { sleeping: [Asleep], hunting: [Target, Not(Asleep)] };

export type Scene = SceneOf<typeof kinds, typeof queries>;
