import { Hitbox, Laser, Position, type Store, Timer, Velocity } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind, type Pool } from "../../ecs/pool.ts";
import { toTicks } from "../../ecs/runner.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import { HEART, lookLength } from "../../systems/heart.ts";
import type { Rules } from "./rules.ts";

/** Points scored in this round. */
const Tally = { points: "int" } as const;

export const SHOT_TRAIL_TICKS = 3;

export interface Scene extends BaseScene {
  readonly world: World<"hangar" | "bombBay" | "heart" | keyof ReturnType<typeof capacities>>;
  readonly rules: Rules;
  /** Their Timers run to the next ship and the next bomb. The heart's and a ship's, to a shot. */
  readonly hangar: number;
  readonly bombBay: number;
  readonly shots: Pool;
  readonly ships: Pool;
  /** A bomb's Timer is its fuse. */
  readonly bombs: Pool;
  readonly projectiles: Pool;
  readonly Tally: Store<typeof Tally>;
}

/** The most that the rules can put in the arena at once. */
export function capacities(
  rules: Rules,
): Record<"shots" | "ships" | "bombs" | "projectiles", number> {
  const shotTicks = toTicks(rules.width / rules.shotColumnsPerSecond) + SHOT_TRAIL_TICKS;
  const longest = lookLength(rules.width, rules.height);
  const projectiles = rules.mostShips.map((ships, round) => {
    const seconds = longest / rules.projectileColumnsPerSecond[round];
    return ships * (Math.ceil(seconds / rules.shipReloadSeconds[round]) + 1);
  });
  return {
    shots: Math.ceil(shotTicks / toTicks(rules.reloadSeconds)) + 1,
    ships: Math.max(...rules.mostShips),
    bombs: rules.mostBombs,
    projectiles: Math.max(...projectiles),
  };
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const most = capacities(rules);
  const world = new World({
    hangar: kind(1, Timer),
    bombBay: kind(1, Timer),
    heart: kind(1, ...HEART, Timer, Tally),
    shots: kind(most.shots, Position, Velocity, Laser),
    ships: kind(most.ships, Position, Velocity, Hitbox, Timer),
    bombs: kind(most.bombs, Position, Velocity, Hitbox, Timer),
    projectiles: kind(most.projectiles, Position, Velocity, Hitbox),
  }, events);
  const { hangar, bombBay, heart, shots, ships, bombs, projectiles } = world.pools;
  return {
    world,
    rules,
    hangar: hangar.first,
    bombBay: bombBay.first,
    player: heart.first,
    shots,
    ships,
    bombs,
    projectiles,
    Tally: world.store(Tally),
  };
}
