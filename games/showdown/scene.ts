import { Health, HEART, Hitbox, Laser, Position, Timer, Velocity } from "gambit-arcade/kit";
import { component, inRound, many, maybe, one, screenDistance } from "gambit-arcade/kit";
import { type SceneOf, tag, toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** This round's points before any multiplier, and how its shots have ended. */
const Tally = component("Tally", { points: "int", hits: "int", misses: "int" });
const Chain = component("Chain", { hits: "int" });
/** From 0 to 1. */
const Heat = component("Heat", { level: "float" });
export const Jammed = tag("Jammed");

/** The formation that is coming in: how many ships it still lacks, and its middle row. */
const Wave = component("Wave", { formation: "int", shipsLeft: "int", row: "float" });

export const Weaver = tag("Weaver");
/** It leads its shots. */
export const Sniper = tag("Sniper");
/** It sidesteps, and turns back when `ticksLeft` runs out. */
export const Jink = component("Jink", { ticksLeft: "int" });
/** It keeps formation for `ticksLeft`, and then exchanges this for Diving. */
export const Diver = component("Diver", { ticksLeft: "int" });
export const Diving = tag("Diving");

/** A flagship is harmless while it arrives, and again once it is sinking. */
export const Arriving = tag("Arriving");
export const Sinking = tag("Sinking");

export const SHOT_TRAIL_TICKS = 3;

function mostShots(rules: Rules): number {
  const ticks = toTicks(rules.width / rules.shotColumnsPerSecond) + SHOT_TRAIL_TICKS;
  return Math.ceil(ticks / toTicks(rules.reloadSeconds)) + 1;
}

export function mostProjectiles(rules: Rules): number {
  const lists = [rules.mostShips, rules.projectileColumnsPerSecond, rules.shipReloadSeconds];
  const rounds = Math.max(...lists.map(({ length }) => length));
  return Math.max(...Array.from({ length: rounds }, (_, i) => {
    const [ships, speed, reload] = lists.map((list) => inRound({ round: i + 1 }, list));
    return ships * (Math.ceil(screenDistance(rules.width, rules.height) / speed / reload) + 1);
  }));
}

const hasFlagship = (rules: Rules): boolean => rules.flagshipHealth.some((hits) => hits > 0);

/** Room for the fans that are in the air at once. */
const FAN_PROJECTILES = 24;

export const kinds = (rules: Rules) => ({
  /** Their Timers run to the next ship and the next bomb. The heart's and a ship's run to its next shot. */
  hangar: one(Timer, Wave),
  bombBay: one(Timer),
  player: one(...HEART, Health, Timer, Tally, Chain, Heat, maybe(Jammed)),
  flagships: many(
    hasFlagship(rules) ? 1 : 0,
    ...[Position, Velocity, Hitbox, Health, Timer],
    ...[maybe(Jink), maybe(Arriving), maybe(Sinking)],
  ),
  shots: many(mostShots(rules), Position, Velocity, Laser),
  ships: many(
    Math.max(...rules.mostShips),
    ...[Position, Velocity, Hitbox, Timer],
    ...[maybe(Weaver), maybe(Sniper), maybe(Jink), maybe(Diver), maybe(Diving)],
  ),
  /** A bomb's Timer is its fuse. */
  bombs: many(rules.mostBombs, Position, Velocity, Hitbox, Timer),
  projectiles: many(
    Math.max(mostProjectiles(rules), hasFlagship(rules) ? FAN_PROJECTILES : 0),
    ...[Position, Velocity, Hitbox],
  ),
});

export const queries = {
  weavers: [Weaver],
  jinkers: [Jink],
  waitingDivers: [Diver],
  divingShips: [Diving],
};

export type Scene = SceneOf<typeof kinds, typeof queries>;
