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
export function rechargeShield({ world, rules, shielded, unshielded, Shield }: Scene): void {
  for (const heart of unshielded.entities) {
    if (Shield.energy[heart] < fullEnergy(rules)) Shield.energy[heart]++;
  }
  for (const heart of shielded.entities) {
    if (--Shield.ticksLeft[heart] === 0) world.remove(heart, Shielded);
  }
}

export function raiseShield({ world, rules, unshielded, Shield }: Scene): void {
  for (const heart of unshielded.entities) {
    if (Shield.energy[heart] < shieldCost(rules)) continue;
    Shield.energy[heart] -= shieldCost(rules);
    Shield.ticksLeft[heart] = toTicks(rules.shieldSeconds);
    world.add(heart, Shielded);
    world.emit("shield", heart);
  }
}
