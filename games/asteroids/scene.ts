import { Health, Laser, Position, type Store, Timer, Velocity } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind, type Pool } from "../../ecs/pool.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import type { Rules } from "./rules.ts";

/** This episode's x, y and g, and how far the asteroids have come down. */
const Field = { rows: "int", columns: "int", gap: "int", descents: "int" } as const;

/** Positions are whole columns, and lines from the top. The ship is on line x + g. */
export interface Scene extends BaseScene {
  readonly world: World<"field" | "ship" | "laser" | "asteroids">;
  readonly rules: Rules;
  /** Its Timer counts the turns to the next descent. */
  readonly field: number;
  readonly laser: number;
  readonly asteroids: Pool;
  readonly Field: Store<typeof Field>;
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const world = new World({
    field: kind(1, Field, Timer),
    ship: kind(1, Position, Health),
    laser: kind(1, Position, Velocity, Laser),
    asteroids: kind(rules.x * rules.y, Position),
  }, events);
  const { field, ship, laser, asteroids } = world.pools;
  return {
    world,
    rules,
    field: field.first,
    player: ship.first,
    laser: laser.first,
    asteroids,
    Field: world.store(Field),
  };
}
