import * as kit from "gambit-arcade/kit";
import { pay } from "./chain.ts";
import { dropCoins } from "./coins.ts";
import { buildFence } from "./fence.ts";
import { postPatrols } from "./patrols.ts";
import { quotaOf } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { releaseTraps } from "./traps.ts";

export function setUpLevel(scene: Scene): void {
  const { world, rules, clock, player, coins, traps, patrols, hunters, fences, Purse } = scene;
  world.Timer.ticksLeft[clock] = kit.toTicks(kit.inRound(world, rules.seconds));
  Purse.coins[player] = 0;
  Purse.quota[player] = quotaOf(rules, world);
  world.despawnAll(coins, traps, patrols, hunters, fences);
  releaseTraps(scene);
  postPatrols(scene);
  buildFence(scene);
  dropCoins(scene);
}

/** The levels won, and the share of this one's quota. */
export function progress({ world, player, Purse }: Scene): number {
  return world.round - 1 + Math.min(1, Purse.coins[player] / Purse.quota[player]);
}

/** The quota wins a level, even on its last tick. Otherwise the clock ends the game. */
export function finishLevel(scene: Scene): void {
  const { world, clock, player, Purse } = scene;
  if (Purse.coins[player] >= Purse.quota[player]) winLevel(scene);
  else if (world.Timer.ticksLeft[clock] === 0) kit.lose(world, "ran out of time");
}

function winLevel(scene: Scene): void {
  const { world, rules, clock, player, Health, Timer } = scene;
  if (kit.isLost(world)) return;
  const seconds = Math.floor(Timer.ticksLeft[clock] / kit.TICKS_PER_SECOND);
  pay(scene, "Seconds left", seconds, rules.secondPoints);
  if (!kit.nextRound(world, rules)) return;
  if (Health.points[player] < rules.lives) Health.points[player]++;
  setUpLevel(scene);
}
