import { toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";
import { type Scene, Shielded } from "./scene.ts";

export function shieldCost(rules: Rules): number {
  return toTicks(rules.shieldRefillSeconds);
}

export function fullEnergy(rules: Rules): number {
  return shieldCost(rules) * rules.shieldsInMeter;
}

/** The meter refills only while the shield is down, so no rule can keep it up for ever. */
export function rechargeShield({ world, rules, player, shielded, Shield }: Scene): void {
  if (shielded.size > 0) {
    if (--Shield.ticksLeft[player] === 0) world.remove(player, Shielded);
  } else if (Shield.energy[player] < fullEnergy(rules)) Shield.energy[player]++;
}

export function raiseShield({ world, rules, unshielded, Shield }: Scene): void {
  for (const heart of unshielded) {
    if (Shield.energy[heart] < shieldCost(rules)) continue;
    Shield.energy[heart] -= shieldCost(rules);
    Shield.ticksLeft[heart] = toTicks(rules.shieldSeconds);
    world.add(heart, Shielded);
    world.emit("shield", heart);
  }
}
