import { type Features, type Fields, type ObservationOf, see, toTicks } from "gambit-arcade/kit";
import { heartAndCrowds } from "../common/frozen_features.ts";
import type { Rules } from "./rules.ts";
import { mostProjectiles, type Scene } from "./scene.ts";

export const observation = {
  round: see.round,
  health: see.health,
  score: see.score,
  points: see.number(
    "Points in this round",
    (rules) => rules.roundPoints,
    (s) => s.Tally.points[s.player],
  ),
  x: see.x,
  y: see.y,
  invincibleTicks: see.invincibleTicks,
  reloadTicks: see.number(
    "Until the gun can fire",
    toTicks(0.5),
    (s) => s.Timer.ticksLeft[s.player],
  ),
  shots: see.crowd("shots", "The heart's own lasers", see.motion),
  ships: see.crowd("ships", "The ships", see.motion),
  bombs: see.crowd("bombs", "The bombs", { ...see.motion, ticksLeft: see.timer("Its fuse") }),
  projectiles: see.crowd("projectiles", "What the ships have fired", see.motion),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;

export const frozenFeatures = (rules: Rules): Features<Observation> =>
  heartAndCrowds<Observation>(rules, [
    (seen) => seen.health / rules.health,
    (seen) => seen.points / rules.roundPoints,
  ], [
    [(seen) => seen.ships, Math.max(...rules.mostShips)],
    [(seen) => seen.bombs, rules.mostBombs],
    [(seen) => seen.projectiles, mostProjectiles(rules)],
  ]);
