import { addScore, inRound, lose, nextRound, TICKS_PER_SECOND, toTicks } from "gambit-arcade/kit";
import { dropCoins } from "./coins.ts";
import type { Scene } from "./scene.ts";
import { releaseTraps } from "./traps.ts";

export function setUpLevel(scene: Scene): void {
  const { world, rules, clock, player, coins, traps, Purse } = scene;
  world.Timer.ticksLeft[clock] = toTicks(inRound(world, rules.seconds));
  Purse.coins[player] = 0;
  world.despawnAll(coins, traps);
  releaseTraps(scene);
  dropCoins(scene);
}

/** The quota wins a level, even on its last tick. Otherwise the clock ends the game. */
export function finishLevel(scene: Scene): void {
  const { world, rules, clock, player, Purse } = scene;
  const ticksLeft = world.Timer.ticksLeft[clock];
  if (Purse.coins[player] >= inRound(world, rules.quota)) {
    addScore(world, Math.floor(ticksLeft / TICKS_PER_SECOND) * rules.secondPoints);
    if (nextRound(world, rules)) setUpLevel(scene);
  } else if (ticksLeft === 0) lose(world, "ran out of time");
}
