import * as kit from "gambit-arcade/kit";
import { type Scene, Special } from "./scene.ts";

/** A random cell that is close to neither the heart nor a coin. */
export function findRoom({ world, rules, player, coins }: Scene): kit.Point {
  const { random } = world;
  while (true) {
    const cell = kit.middleOfCell(random.int(1, rules.width - 2), random.int(0, rules.height - 1));
    if (kit.distanceTo(world, player, cell) < rules.heartSpacing) continue;
    if (coins.entities.every((coin) => kit.distanceTo(world, coin, cell) >= rules.coinSpacing)) {
      return cell;
    }
  }
}

/** Larger than it looks, since a latched arrow cannot stop on one exact row. */
const COIN_BOX = kit.box(2.5, 1.5);

export function dropCoins(scene: Scene): void {
  const { world, rules, coins, spawn } = scene;
  while (coins.size < rules.coinsAtOnce) {
    const Position = findRoom(scene);
    const Special = world.random.chance(rules.specialChance);
    const Timer = Special && { ticksLeft: kit.toTicks(rules.specialLastsSeconds) };
    spawn("coins", { Position, Hitbox: COIN_BOX, Special, Timer });
  }
}

export function collectCoins({ world, rules, clock, player, coins, Purse, Timer }: Scene): void {
  for (let coin; (coin = kit.firstOverlap(world, player, coins));) {
    const special = world.has(coin, Special);
    const worth = special ? rules.specialCoins : 1;
    Purse.coins[player] += worth;
    if (special) Timer.ticksLeft[clock] += kit.toTicks(rules.specialSeconds);
    kit.addScore(world, worth * rules.coinPoints);
    world.emit(special ? "special" : "coin", coin, worth);
    world.despawn(coin);
  }
}

export function expireSpecialCoins({ world, specialCoins, Timer }: Scene): void {
  for (const coin of specialCoins.entities) if (Timer.ticksLeft[coin] === 0) world.despawn(coin);
}
