import { toTicks } from "../../ecs/runner.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";

export function shieldCost(rules: Rules): number {
  return toTicks(rules.shieldRefillSeconds);
}

export function fullEnergy(rules: Rules): number {
  return shieldCost(rules) * rules.shieldsInMeter;
}

/** The meter refills only while the shield is down, so no rule can keep it up for ever. */
export function rechargeShield({ rules, player, Shield }: Scene): void {
  if (Shield.ticksLeft[player] > 0) Shield.ticksLeft[player]--;
  else if (Shield.energy[player] < fullEnergy(rules)) Shield.energy[player]++;
}

export function raiseShield({ world, rules, player, Shield }: Scene): void {
  if (Shield.ticksLeft[player] > 0 || Shield.energy[player] < shieldCost(rules)) return;
  const { invincibleTicks } = world.Health;
  Shield.energy[player] -= shieldCost(rules);
  Shield.ticksLeft[player] = toTicks(rules.shieldSeconds);
  invincibleTicks[player] = Math.max(invincibleTicks[player], Shield.ticksLeft[player]);
  world.emit("shield", player);
}
