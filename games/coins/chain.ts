import { addChainedScore, toTicks } from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

export function multiplierOf({ rules, player, Chain }: Scene): number {
  return Math.min(rules.topMultiplier, 1 + Math.floor(Chain.links[player] / rules.chainStep));
}

/** The chain multiplies the bonus for spare seconds too, so prolonging a level never pays. */
export function pay(scene: Scene, name: string, count: number, each: number): void {
  addChainedScore(scene.world, multiplierOf(scene), count * each, name, each);
}

/** A pickup: it fills the purse, scores, and adds a link to the chain. */
export function earn(scene: Scene, coins: number): void {
  const { rules, player, Purse } = scene;
  Purse.coins[player] += coins;
  pay(scene, "Coins", coins, rules.coinPoints);
  if (rules.topMultiplier > 1) addLink(scene);
}

function addLink(scene: Scene): void {
  const { world, rules, player, Chain } = scene;
  const before = multiplierOf(scene);
  Chain.links[player]++;
  Chain.ticksLeft[player] = toTicks(rules.chainSeconds);
  if (multiplierOf(scene) > before) world.emit("multiplier", player, before + 1);
}

export function runDownChain(scene: Scene): void {
  const { player, Chain: { ticksLeft } } = scene;
  if (ticksLeft[player] > 0 && --ticksLeft[player] === 0) slip(scene);
}

/** If the next coin comes too late, the chain drops back to where the multiplier is one lower. */
function slip(scene: Scene): void {
  const { world, rules, player, Chain } = scene;
  const steps = multiplierOf(scene) - 2;
  if (steps >= 0) world.emit("slip", player, steps + 1);
  Chain.links[player] = Math.max(0, steps * rules.chainStep);
  if (steps > 0) Chain.ticksLeft[player] = toTicks(rules.chainSeconds);
}

export function breakChain({ player, Chain }: Scene): void {
  Chain.links[player] = Chain.ticksLeft[player] = 0;
}
