import { component, Health, maybe, one, type SceneOf, Timer } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

const Journey = component("Journey", { miles: "int" });
const Supplies = component("Supplies", { food: "int" });
/** What this month has brought so far. */
const Month = component("Month", { badDays: "int", mishaps: "int" });
/** The command under way, and the days that a mishap has put before the rest of it. */
const Activity = component("Activity", { action: "int", lostDays: "int" });

/** The wagon holds a Timer while a command is under way, which counts the command's days down. */
export const kinds = (_: Rules) => ({
  player: one(Journey, Health, maybe(Timer), Supplies, Month, Activity),
});

export type Scene = SceneOf<typeof kinds>;

/** Days since 1 March. This game's tick is a day, so every event carries its date too. */
export function today({ world }: Scene): number {
  return world.roundTicks;
}
