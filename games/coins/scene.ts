import { Hitbox, Position, type Store, Timer, Velocity } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind, type Pool } from "../../ecs/pool.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import { HEART } from "../../systems/heart.ts";
import type { Rules } from "./rules.ts";

const Purse = { coins: "int" } as const;
/** `energy` is in ticks of refilling. */
const Shield = { energy: "int", ticksLeft: "int" } as const;
const Coin = { special: "int" } as const;

export interface Scene extends BaseScene {
  readonly world: World<"clock" | "heart" | "coins" | "traps">;
  readonly rules: Rules;
  /** Its Timer is the time left in the level. */
  readonly clock: number;
  /** A special coin's Timer is the time until it vanishes. */
  readonly coins: Pool;
  /** A trap's Timer is the time until it turns. */
  readonly traps: Pool;
  readonly Purse: Store<typeof Purse>;
  readonly Shield: Store<typeof Shield>;
  readonly Coin: Store<typeof Coin>;
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const world = new World({
    clock: kind(1, Timer),
    heart: kind(1, ...HEART, Purse, Shield),
    coins: kind(rules.coinsAtOnce, Position, Hitbox, Timer, Coin),
    traps: kind(Math.max(...rules.traps), Position, Velocity, Hitbox, Timer),
  }, events);
  const { clock, heart, coins, traps } = world.pools;
  return {
    world,
    rules,
    clock: clock.first,
    player: heart.first,
    coins,
    traps,
    Purse: world.store(Purse),
    Shield: world.store(Shield),
    Coin: world.store(Coin),
  };
}
