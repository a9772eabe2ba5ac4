import * as kit from "gambit-arcade/kit";
import { multiplierOf } from "./chain.ts";
import type { Rules } from "./rules.ts";
import { type Scene, Special } from "./scene.ts";
import { shieldCost } from "./shield.ts";

const purseScale = (rules: Rules): number => Math.max(...rules.quota) * (1 + 20 * rules.growth);

export const observation = {
  round: kit.see.round,
  score: kit.see.score,
  x: kit.see.x,
  y: kit.see.y,
  collected: kit.see.number("Coins in the purse", purseScale, (s) => s.Purse.coins[s.player]),
  quota: kit.see.number("Coins that win the level", purseScale, (s) => s.Purse.quota[s.player]),
  ticksLeft: kit.see.number(
    "The level's clock",
    kit.toTicks(60),
    (s) => s.Timer.ticksLeft[s.clock],
  ),
  energy: kit.see.number(
    "In shields: the action key works at 1 or more",
    (rules) => rules.shieldsInMeter,
    ({ rules, player, Shield }) => Shield.energy[player] / shieldCost(rules),
  ),
  invincibleTicks: kit.see.number(
    "Ticks for which no trap can hurt, from the shield or after a hit",
    kit.toTicks(2),
    (s) => Math.max(s.Shield.ticksLeft[s.player], s.Invincible.ticksLeft[s.player]),
  ),
  coins: kit.see.crowd("coins", "The coins lying in the arena", {
    ...kit.see.position,
    special: kit.see.tagged("1 for a $, and 0 for a *", Special),
    ticksLeft: kit.see.timer("Until it vanishes; 0 if it stays"),
  }),
  traps: kit.see.crowd("traps", "The traps that wander", kit.see.motion),
  lives: kit.see.number(
    "Hits that would end the game; 0 if the rules set no limit",
    10,
    (s) => s.Health.points[s.player],
  ),
  shieldTicks: kit.see.number(
    "Ticks for which the shield stays up, and smashes hunters",
    kit.toTicks(2),
    (s) => s.Shield.ticksLeft[s.player],
  ),
  chain: kit.see.number(
    "Pickups in the chain",
    (rules) => rules.topMultiplier * rules.chainStep,
    (s) => s.Chain.links[s.player],
  ),
  chainTicks: kit.see.number(
    "Until the chain ends, unless there is a pickup",
    (rules) => kit.toTicks(rules.chainSeconds),
    (s) => s.Chain.ticksLeft[s.player],
  ),
  multiplier: kit.see.number(
    "What points are multiplied by",
    (rules) => rules.topMultiplier,
    multiplierOf,
  ),
  patrols: kit.see.crowd(
    "patrols",
    "Bars that go from wall to wall and back, broadside on: 3 rows tall, or 6 columns wide",
    kit.see.motion,
  ),
  hunters: kit.see.crowd("hunters", "The traps that follow the heart", {
    ...kit.see.motion,
    ticksLeft: kit.see.timer("Until it hatches; 0 once it hunts"),
  }),
  fences: kit.see.crowd("fences", "The fence, if there is one. It is as tall as the arena", {
    ...kit.see.motion,
    ticksLeft: kit.see.timer("Until it leaves its wall; 0 while it sweeps, and can hurt"),
  }),
} satisfies kit.Fields<Scene>;

export type Observation = kit.ObservationOf<typeof observation>;
