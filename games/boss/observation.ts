import { type Features, type Fields, type ObservationOf, see, toTicks } from "gambit-arcade/kit";
import { heartAndCrowds } from "../common/frozen_features.ts";
import { ticksToSurvive } from "./rounds.ts";
import type { Rules } from "./rules.ts";
import { longestTail, mostBeams, type Scene } from "./scene.ts";

export const observation = {
  round: see.round,
  health: see.health,
  score: see.score,
  x: see.x,
  y: see.y,
  invincibleTicks: see.invincibleTicks,
  ticksLeft: see.number("Until the round is survived", toTicks(30), ticksToSurvive),
  safeQuadrant: see.number(
    "1 to 4 in reading order during a quadrant attack, and otherwise 0",
    4,
    ({ boss, Boss }) => Boss.safeQuadrant[boss],
  ),
  warnings: see.crowd("warnings", "The points that lasers are about to leave", {
    ...see.position,
    vx: see.each("The laser's columns a tick", 2, (s) => s.Aim.vx),
    vy: see.each("The laser's rows a tick", 1, (s) => s.Aim.vy),
    flightTicks: see.each("Ticks for which it will fly", toTicks(1), (s) => s.Aim.flightTicks),
    ticksLeft: see.timer("Until it is fired"),
  }),
  lasers: see.crowd(
    "lasers",
    "The heads of lasers. Each burns from where it left to where it stops",
    {
      ...see.motion,
      age: see.each("Ticks since it left", toTicks(2), (s) => s.Laser.age),
      flightTicks: see.each("The age at which it stops", toTicks(2), (s) => s.Laser.flightTicks),
    },
  ),
  snake: see.crowd("snake", "The snake's head, if it is there", {
    ...see.motion,
    markX: see.each("The column that it is making for", "x", (s) => s.Target.x),
    markY: see.each("The row that it is making for", "y", (s) => s.Target.y),
    ticksLeft: see.timer("Until it wakes"),
  }),
  tail: see.crowd("tail", "The cells of its tail", {
    ...see.position,
    ticksLeft: see.timer("Until it is gone"),
  }),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;

export const frozenFeatures = (rules: Rules): Features<Observation> =>
  heartAndCrowds<Observation>(rules, [
    (seen) => seen.health / rules.health,
    (seen) => seen.ticksLeft / toTicks(30),
    ...[1, 2, 3, 4].map((quadrant) => (seen: Observation) =>
      Number(seen.safeQuadrant === quadrant)
    ),
  ], [
    [(seen) => seen.warnings, mostBeams(rules)],
    [(seen) => seen.lasers, mostBeams(rules)],
    [(seen) => seen.snake, 1],
    [(seen) => seen.tail, longestTail(rules)],
  ]);
