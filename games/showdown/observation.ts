import type { Features } from "../../engine/game.ts";
import { GAME } from "../../ecs/world.ts";
import * as crowd from "../../systems/crowd.ts";
import { ROUNDS, type Rules } from "./rules.ts";
import { capacities, type Scene } from "./scene.ts";

/** Positions are in columns and rows from the top left, and speeds in those a tick. */
export interface Observation {
  round: number;
  health: number;
  score: number;
  /** Points scored in this round. */
  points: number;
  /** The heart. */
  x: number;
  y: number;
  invincibleTicks: number;
  /** The heart's own lasers. */
  shots: crowd.MovingCrowd;
  ships: crowd.MovingCrowd;
  /** `ticksLeft` is the fuse. */
  bombs: crowd.MovingCrowd<"ticksLeft">;
  projectiles: crowd.MovingCrowd;
}

export function observer(scene: Scene): () => Observation {
  const { world, player, Tally } = scene;
  const motion = crowd.motion(world);
  const shots = crowd.watchCrowd(scene.shots, motion);
  const ships = crowd.watchCrowd(scene.ships, motion);
  const bombs = crowd.watchCrowd(scene.bombs, { ...motion, ...world.Timer });
  const projectiles = crowd.watchCrowd(scene.projectiles, motion);
  const seen = {} as Observation;
  return () => {
    seen.round = world.Progress.round[GAME];
    seen.health = world.Health.points[player];
    seen.score = world.Progress.score[GAME];
    seen.points = Tally.points[player];
    seen.x = world.Position.x[player];
    seen.y = world.Position.y[player];
    seen.invincibleTicks = world.Health.invincibleTicks[player];
    seen.shots = shots();
    seen.ships = ships();
    seen.bombs = bombs();
    seen.projectiles = projectiles();
    return seen;
  };
}

const SCALARS = 6;

export const features: Features<Rules, Observation> = {
  count(rules): number {
    const { ships, bombs, projectiles } = capacities(rules);
    return SCALARS + crowd.CROWD_FEATURES * (ships + bombs + projectiles);
  },
  write(into, at, seen, rules): void {
    at = crowd.writeHeart(into, at, seen, rules, ROUNDS);
    into[at++] = seen.health / rules.health;
    into[at++] = crowd.unit(seen.points / rules.roundPoints);
    at = crowd.writeCrowd(into, at, seen, rules, seen.ships);
    at = crowd.writeCrowd(into, at, seen, rules, seen.bombs);
    crowd.writeCrowd(into, at, seen, rules, seen.projectiles);
  },
};
