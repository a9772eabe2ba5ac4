import { GAME, type World } from "../ecs/world.ts";

/** Runs every Timer down to 0, where it stays until a system acts on it. */
export function countDown({ Timer, timers }: World): void {
  const { entities } = timers;
  const { ticksLeft } = Timer;
  for (let i = 0; i < entities.length; i++) {
    if (ticksLeft[entities[i]] > 0) ticksLeft[entities[i]]--;
  }
}

export function keepTime({ Progress }: World): void {
  Progress.roundTicks[GAME]++;
}
