import type { Query } from "../ecs/query.ts";
import { GAME, NOBODY, type World } from "../ecs/world.ts";

/** Runs every Timer down to 0, where it stays until a system acts on it. */
export function countDown({ Timer, timers }: World): void {
  const entities = timers.unordered;
  const { ticksLeft } = Timer;
  for (let i = 0; i < entities.length; i++) {
    if (ticksLeft[entities[i]] > 0) ticksLeft[entities[i]]--;
  }
}

/** The first of a query whose Timer has run out, or NOBODY. */
export function firstDue({ Timer: { ticksLeft } }: World, { entities }: Query): number {
  for (let i = 0; i < entities.length; i++) if (ticksLeft[entities[i]] === 0) return entities[i];
  return NOBODY;
}

export function keepTime({ Progress }: World): void {
  Progress.roundTicks[GAME]++;
}
