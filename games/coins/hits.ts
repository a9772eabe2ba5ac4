import * as kit from "gambit-arcade/kit";
import { breakChain } from "./chain.ts";
import type { Scene } from "./scene.ts";

export function springTraps(scene: Scene): void {
  const { world, player, unshielded, traps } = scene;
  if (unshielded.size > 0 && kit.firstOverlap(world, player, traps)) hit(scene, "sprang a trap");
}

/** A hunter is despawned by its hit, or it would stay on the heart and hit it again. */
export function runIntoStalkers(scene: Scene): void {
  const { world, unshielded, patrols, awakeHunters, awakeFences } = scene;
  for (const heart of unshielded) {
    if (kit.firstOverlap(world, heart, patrols)) hit(scene, "ran into a patrol");
    if (kit.firstOverlap(world, heart, awakeFences)) hit(scene, "met the fence without a shield");
    const hunter = kit.firstOverlap(world, heart, awakeHunters);
    if (hunter && hit(scene, "caught by a hunter")) world.despawn(hunter);
  }
}

/** Every sort of trap costs the same. */
function hit(scene: Scene, cause: string): boolean {
  const { world, rules, clock, player, Purse, Timer: { ticksLeft } } = scene;
  const { invincibleSeconds } = rules;
  const harm = rules.lives > 0 ? kit.hurt : kit.takeHit;
  if (!harm(world, player, { cause, invincibleSeconds })) return false;
  if (rules.lives > 0) kit.loseWithoutHealth(world, player);
  Purse.coins[player] = Math.max(0, Purse.coins[player] - rules.trapCoins);
  ticksLeft[clock] = Math.max(0, ticksLeft[clock] - kit.toTicks(rules.trapSeconds));
  breakChain(scene);
  return true;
}
