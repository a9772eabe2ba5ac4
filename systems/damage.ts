import { Invincible } from "../ecs/components.ts";
import { toTicks } from "../ecs/runner.ts";
import { GAME, type World } from "../ecs/world.ts";

/** What a hit is. `cause` says what befell the player, as in "hit by the snake". */
export interface Hit {
  /** The result screen shows it, if this hit ends the game. */
  readonly cause: string;
  /** The Health that `hurt` takes. 1 if left out. */
  readonly points?: number;
  /** For how long the player is Invincible afterwards. */
  readonly invincibleSeconds?: number;
}

/** Counts a hit on the player, unless they are Invincible, and says whether it did. Emits "hurt". */
export function takeHit(world: World, player: number, hit: Hit): boolean {
  if (world.has(player, Invincible)) return false;
  const ticksLeft = toTicks(hit.invincibleSeconds ?? 0);
  if (ticksLeft > 0) world.add(player, Invincible, { ticksLeft });
  world.Progress.hits[GAME]++;
  world.harm = hit.cause;
  world.emit("hurt", player, hit.points ?? 1);
  return true;
}

/** As `takeHit`, and it costs Health. */
export function hurt(world: World, player: number, hit: Hit): boolean {
  if (!takeHit(world, player, hit)) return false;
  const { points } = world.Health;
  points[player] = Math.max(0, points[player] - (hit.points ?? 1));
  return true;
}

/** Counts down each moment of grace, and ends those that have run out. Run it on every tick. */
export function fadeInvincibility(world: World): void {
  if (world.invincibles.size === 0) return;
  for (const entity of world.invincibles) {
    if (--world.Invincible.ticksLeft[entity] === 0) world.remove(entity, Invincible);
  }
}
