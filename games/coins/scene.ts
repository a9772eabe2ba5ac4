import { HEART, Hitbox, Not, Position, Timer, Velocity } from "gambit-arcade/kit";
import { component, many, maybe, one, type SceneOf, tag } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

const Purse = component("Purse", { coins: "int" });
/** `energy` is in ticks of refilling, and `ticksLeft` runs while the heart is Shielded. */
const Shield = component("Shield", { energy: "int", ticksLeft: "int" });
export const Shielded = tag("Shielded");
export const Special = tag("Special");

export const kinds = (rules: Rules) => ({
  /** Its Timer is the time left in the level. */
  clock: one(Timer),
  player: one(...HEART, Purse, Shield, maybe(Shielded)),
  /** A special coin vanishes when its Timer runs out. */
  coins: many(rules.coinsAtOnce, Position, Hitbox, maybe(Special), maybe(Timer)),
  /** A trap turns when its Timer runs out. */
  traps: many(Math.max(...rules.traps), Position, Velocity, Hitbox, Timer),
});

export const queries = {
  specialCoins: [Special],
  shielded: [Shielded],
  unshielded: [Shield, Not(Shielded)],
};

export type Scene = SceneOf<typeof kinds, typeof queries>;
