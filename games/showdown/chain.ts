import { addChainedScore } from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

export function multiplier({ rules, player, Chain }: Scene): number {
  return Math.min(rules.mostMultiplier, 1 + Math.floor(Chain.hits[player] / rules.chainHits));
}

export function accuracy({ player, Tally: { hits, misses } }: Scene): number {
  return hits[player] / (hits[player] + misses[player] || 1);
}

/** A hit lengthens the chain, and cools the gun by as much as that shot heated it. */
export function countHit({ rules, player, Tally, Chain, Heat }: Scene): void {
  Tally.hits[player]++;
  Chain.hits[player]++;
  Heat.level[player] = Math.max(0, Heat.level[player] - rules.shotHeat);
}

/** A miss halves the chain. Hits beyond the top multiplier are dropped first. */
export function countMiss({ rules, player, Tally, Chain }: Scene): void {
  Tally.misses[player]++;
  Chain.hits[player] = Math.min(Chain.hits[player], rules.chainHits * rules.mostMultiplier) >> 1;
}

/** Pays for a target, times the chain's multiplier. */
export function pay(scene: Scene, target: number, points: number, name: string): void {
  addChainedScore(scene.world, multiplier(scene), points, name);
  scene.world.emit("kill", target, points * multiplier(scene));
}
