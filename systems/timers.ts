import type { Query } from "../ecs/query.ts";
import { GAME, type World } from "../ecs/world.ts";

/** Runs every Timer down to 0, where it stays until a system acts on it. */
export function countDown({ Timer, timers }: World): void {
  const { ticksLeft } = Timer;
  for (const entity of timers) if (ticksLeft[entity] > 0) ticksLeft[entity]--;
}

/** Despawns those of a query whose Timer has run out. */
export function despawnDue(world: World, query: Query): void {
  const { ticksLeft } = world.Timer;
  for (const entity of query) if (ticksLeft[entity] === 0) world.despawn(entity);
}

/** Counts a tick in `world.roundTicks`. Run it on every tick, or once a turn. */
export function keepTime({ Progress }: World): void {
  Progress.roundTicks[GAME]++;
}
