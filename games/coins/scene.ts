import { Health, HEART, Hitbox, Not, Position, Timer, Velocity } from "gambit-arcade/kit";
import { component, many, maybe, one, type SceneOf, tag } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

const Purse = component("Purse", { coins: "int", quota: "int" });
/** `energy` is in ticks of refilling, and `ticksLeft` runs while the heart is Shielded. */
const Shield = component("Shield", { energy: "int", ticksLeft: "int" });
export const Shielded = tag("Shielded");
/** `links` counts pickups, and the chain ends when `ticksLeft` runs out. */
const Chain = component("Chain", { links: "int", ticksLeft: "int" });
const Coin = tag("Coin");
export const Special = tag("Special");
/** It aims where the heart will be in `leadTicks`, so that a pack fans out. */
const Hunter = component("Hunter", { leadTicks: "int" });
const Rebounds = tag("Rebounds");
const Fence = tag("Fence");
/** Still and harmless until its Timer runs out. */
export const Asleep = tag("Asleep");

/** A patrol, a hunter or the fence: any trap that does not merely wander. */
const Stalker = tag("Stalker");
const STALKER = [Stalker, Position, Velocity, Hitbox] as const;

export const kinds = (rules: Rules) => ({
  /** Its Timer is the time left in the level. */
  clock: one(Timer),
  player: one(...HEART, Purse, Shield, Chain, maybe(Shielded), maybe(Health)),
  /** A coin with a Timer vanishes when that runs out. */
  coins: many(mostCoins(rules), Coin, Position, Hitbox, maybe(Special), maybe(Timer)),
  /** A trap turns when its Timer runs out. */
  traps: many(Math.max(...rules.traps), Rebounds, Position, Velocity, Hitbox, Timer),
  patrols: many(Math.max(...rules.patrols), Rebounds, ...STALKER),
  hunters: many(Math.max(...rules.hunters), Hunter, Rebounds, ...STALKER, Timer, maybe(Asleep)),
  fences: many(
    Math.min(1, Math.max(...rules.fenceRestSeconds)),
    Fence,
    ...STALKER,
    Timer,
    maybe(Asleep),
  ),
});

export function mostCoins(rules: Rules): number {
  return rules.coinsAtOnce * rules.trailCoins;
}

export const queries = {
  fadingCoins: [Coin, Timer],
  rebounders: [Rebounds],
  stalkers: [Stalker],
  sleepers: [Asleep],
  awakeHunters: [Hunter, Not(Asleep)],
  awakeFences: [Fence, Not(Asleep)],
  shielded: [Shielded],
  unshielded: [Shield, Not(Shielded)],
};

export type Scene = SceneOf<typeof kinds, typeof queries>;
