import type { Query } from "../ecs/query.ts";
import { GAME, type World } from "../ecs/world.ts";

/** Runs every Timer down to 0, where it stays until a system acts on it. */
export function countDown({ Timer, timers }: World): void {
  const { entities } = timers;
  const { ticksLeft } = Timer;
  for (let i = 0; i < entities.length; i++) {
    if (ticksLeft[entities[i]] > 0) ticksLeft[entities[i]]--;
  }
}

/** Despawns those of a query whose Timer has run out. */
export function despawnDue(world: World, { entities }: Query): void {
  const { ticksLeft } = world.Timer;
  for (let i = 0; i < entities.length; i++) {
    if (ticksLeft[entities[i]] === 0) world.despawn(entities[i]);
  }
}

/** Counts a tick in `world.roundTicks`. Run it on every tick, or once a turn. */
export function keepTime({ Progress }: World): void {
  Progress.roundTicks[GAME]++;
}
