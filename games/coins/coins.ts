import { toTicks } from "../../ecs/runner.ts";
import { firstOverlap, setHitbox } from "../../systems/collision.ts";
import { distanceBetween } from "../../systems/heart.ts";
import { place } from "../../systems/movement.ts";
import { addScore } from "../../systems/rounds.ts";
import type { Scene } from "./scene.ts";

/** Puts an entity in a random cell that is close to neither the heart nor a coin. */
export function scatter(scene: Scene, entity: number): void {
  const { world, rules, player, coins } = scene;
  const crowds = (coin: number): boolean =>
    coin !== entity && distanceBetween(world, coin, entity) < rules.coinSpacing;
  do {
    const x = world.random.int(1, rules.width - 2) + 0.5;
    place(world, entity, x, world.random.int(0, rules.height - 1) + 0.5);
  } while (
    distanceBetween(world, player, entity) < rules.heartSpacing || coins.entities.some(crowds)
  );
}

export function dropCoins(scene: Scene): void {
  const { world, rules, coins, Coin } = scene;
  while (coins.entities.length < coins.capacity) {
    const coin = coins.spawn();
    scatter(scene, coin);
    // Larger than it looks, since a latched arrow cannot stop on one exact row.
    setHitbox(world, coin, 2.5, 1.5);
    if (!world.random.chance(rules.specialChance)) continue;
    Coin.special[coin] = 1;
    world.Timer.ticksLeft[coin] = toTicks(rules.specialLastsSeconds);
  }
}

export function collectCoins({ world, rules, clock, player, coins, Purse, Coin }: Scene): void {
  for (let coin; (coin = firstOverlap(world, player, coins));) {
    const special = Coin.special[coin] === 1;
    const worth = special ? rules.specialCoins : 1;
    Purse.coins[player] += worth;
    if (special) world.Timer.ticksLeft[clock] += toTicks(rules.specialSeconds);
    addScore(world, worth * rules.coinPoints);
    world.emit(special ? "special" : "coin", coin, worth);
    coins.despawn(coin);
  }
}

export function expireSpecialCoins({ world, coins, Coin }: Scene): void {
  for (const coin of coins.entities) {
    if (Coin.special[coin] && world.Timer.ticksLeft[coin] === 0) coins.despawn(coin);
  }
}
