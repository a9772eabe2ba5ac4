import type { World } from "../ecs/world.ts";

/** Takes health, unless the entity is invincible, and says whether it did. Emits "hurt". */
export function hurt(
  world: World,
  entity: number,
  points: number,
  invincibleTicks: number,
): boolean {
  const { Health } = world;
  if (Health.invincibleTicks[entity] > 0) return false;
  Health.points[entity] = Math.max(0, Health.points[entity] - points);
  Health.invincibleTicks[entity] = invincibleTicks;
  world.emit("hurt", entity, points);
  return true;
}

export function fadeInvincibility({ Health, mortals }: World): void {
  for (const entity of mortals.entities) {
    if (Health.invincibleTicks[entity] > 0) Health.invincibleTicks[entity]--;
  }
}
