import type { Features } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import * as crowd from "../../systems/crowd.ts";
import { roundIndex } from "../../systems/rounds.ts";
import { ROUNDS, type Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { shieldCost } from "./shield.ts";

/** Positions are in columns and rows from the top left, and speeds in those a tick. */
export interface Observation {
  round: number;
  score: number;
  /** The heart. */
  x: number;
  y: number;
  collected: number;
  quota: number;
  ticksLeft: number;
  /** In shields: the action key works at 1 or more. */
  energy: number;
  invincibleTicks: number;
  /** `ticksLeft` is until a special coin vanishes. */
  coins: crowd.Crowd<"x" | "y" | "special" | "ticksLeft">;
  traps: crowd.MovingCrowd;
}

export function observer(scene: Scene): () => Observation {
  const { world, rules, clock, player, Purse, Shield, Coin } = scene;
  const coins = crowd.watchCrowd(scene.coins, { ...world.Position, ...Coin, ...world.Timer });
  const traps = crowd.watchCrowd(scene.traps, crowd.motion(world));
  const seen = {} as Observation;
  return () => {
    seen.round = world.Progress.round[GAME];
    seen.score = world.Progress.score[GAME];
    seen.x = world.Position.x[player];
    seen.y = world.Position.y[player];
    seen.collected = Purse.coins[player];
    seen.quota = rules.quota[roundIndex(world)];
    seen.ticksLeft = world.Timer.ticksLeft[clock];
    seen.energy = Shield.energy[player] / shieldCost(rules);
    seen.invincibleTicks = world.Health.invincibleTicks[player];
    seen.coins = coins();
    seen.traps = traps();
    return seen;
  };
}

const SCALARS = 7;

export const features: Features<Rules, Observation> = {
  count: (rules) => SCALARS + crowd.CROWD_FEATURES * (rules.coinsAtOnce + Math.max(...rules.traps)),
  write(into, at, seen, rules): void {
    at = crowd.writeHeart(into, at, seen, rules, ROUNDS);
    into[at++] = crowd.unit(seen.collected / seen.quota);
    into[at++] = crowd.unit(seen.ticksLeft / toTicks(60));
    into[at++] = seen.energy / rules.shieldsInMeter;
    at = crowd.writeCrowd(into, at, seen, rules, seen.coins);
    crowd.writeCrowd(into, at, seen, rules, seen.traps);
  },
};
