import type { Features } from "../../engine/game.ts";
import { GAME } from "../../ecs/world.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { isFiring } from "./ship.ts";

export interface Observation {
  /** This board's rows, columns and gap. The field is x + g lines high. */
  x: number;
  y: number;
  g: number;
  score: number;
  /** The ship's column, from 0. */
  ship: number;
  /** The line of the top row of asteroids, from 0. */
  descents: number;
  /** 1 means that the field descends after this turn. */
  turnsToDescent: number;
  /** The laser's line while a shot is under way, and otherwise -1. */
  laser: number;
  /** The asteroids left in each column. They hang from the top row without a gap. */
  heights: Int16Array;
}

export function observer(scene: Scene): () => Observation {
  const { world, rules, field, player, laser, asteroids, Field } = scene;
  const heights = new Int16Array(rules.y);
  const seen = { heights } as Observation;
  let revision = -1;
  return () => {
    seen.x = Field.rows[field];
    seen.y = Field.columns[field];
    seen.g = Field.gap[field];
    seen.score = world.Progress.score[GAME];
    seen.ship = world.Position.x[player];
    seen.descents = Field.descents[field];
    seen.turnsToDescent = world.Timer.ticksLeft[field];
    seen.laser = isFiring(scene) ? world.Position.y[laser] : -1;
    if (revision !== asteroids.revision) {
      revision = asteroids.revision;
      heights.fill(0);
      for (const asteroid of asteroids.entities) heights[world.Position.x[asteroid]]++;
    }
    return seen;
  };
}

const SCALARS = 4;

export const features: Features<Rules, Observation> = {
  count: (rules) => SCALARS + rules.y,
  write(into, at, seen, rules): void {
    into[at] = seen.ship / rules.y;
    into[at + 1] = seen.y / rules.y;
    into[at + 2] = (seen.x + seen.g - seen.descents) / (rules.x + rules.g + 1);
    into[at + 3] = seen.turnsToDescent / rules.descentTurns;
    for (let i = 0; i < rules.y; i++) into[at + SCALARS + i] = seen.heights[i] / (rules.x || 1);
  },
};
