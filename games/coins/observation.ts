import * as kit from "gambit-arcade/kit";
import { heartAndCrowds } from "../common/frozen_features.ts";
import type { Rules } from "./rules.ts";
import { type Scene, Special } from "./scene.ts";
import { shieldCost } from "./shield.ts";

export const observation = {
  round: kit.see.round,
  score: kit.see.score,
  x: kit.see.x,
  y: kit.see.y,
  collected: kit.see.number("Coins in the purse", 30, (s) => s.Purse.coins[s.player]),
  quota: kit.see.number("Coins that win the level", 30, (s) => kit.inRound(s.world, s.rules.quota)),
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
  traps: kit.see.crowd("traps", "The traps", kit.see.motion),
} satisfies kit.Fields<Scene>;

export type Observation = kit.ObservationOf<typeof observation>;

export const frozenFeatures = (rules: Rules): kit.Features<Observation> =>
  heartAndCrowds<Observation>(rules, [
    (seen) => seen.collected / seen.quota,
    (seen) => seen.ticksLeft / kit.toTicks(60),
    (seen) => seen.energy / rules.shieldsInMeter,
  ], [[(seen) => seen.coins, rules.coinsAtOnce], [(seen) => seen.traps, Math.max(...rules.traps)]]);
