import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { addScore, lose, nextRound, roundIndex } from "../../systems/rounds.ts";
import { dropCoins } from "./coins.ts";
import { ROUNDS } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { releaseTraps } from "./traps.ts";

export function setUpLevel(scene: Scene): void {
  const { world, rules, clock, player, coins, Purse } = scene;
  world.Timer.ticksLeft[clock] = toTicks(rules.seconds[roundIndex(world)]);
  Purse.coins[player] = 0;
  coins.clear();
  releaseTraps(scene);
  dropCoins(scene);
}

/** The quota wins a level, even on its last tick. Otherwise the clock ends the game. */
export function finishLevel(scene: Scene): void {
  const { world, rules, clock, player, Purse } = scene;
  const ticksLeft = world.Timer.ticksLeft[clock];
  if (Purse.coins[player] >= rules.quota[roundIndex(world)]) {
    addScore(world, Math.floor(ticksLeft / TICKS_PER_SECOND) * rules.secondPoints);
    if (nextRound(world, ROUNDS)) setUpLevel(scene);
  } else if (ticksLeft === 0) lose(world);
}
