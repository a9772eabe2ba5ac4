import { Health, Position, type Store, Timer } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind } from "../../ecs/pool.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import type { Rules } from "./rules.ts";

const Supplies = { food: "int" } as const;
/** What this month has brought so far. */
const Month = { badDays: "int", mishaps: "int" } as const;
/** The command under way, and the days that a mishap has put before the rest of it. */
const Activity = { action: "int", lostDays: "int" } as const;

/**
 * The wagon moves through space and time: its Position is miles along the trail (x) and days since
 * 1 March (y), so every event carries both. Its Timer is the days left in its command.
 */
export interface Scene extends BaseScene {
  readonly world: World<"wagon">;
  readonly rules: Rules;
  readonly Supplies: Store<typeof Supplies>;
  readonly Month: Store<typeof Month>;
  readonly Activity: Store<typeof Activity>;
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const world = new World({
    wagon: kind(1, Position, Health, Timer, Supplies, Month, Activity),
  }, events);
  return {
    world,
    rules,
    player: world.pools.wagon.first,
    Supplies: world.store(Supplies),
    Month: world.store(Month),
    Activity: world.store(Activity),
  };
}
