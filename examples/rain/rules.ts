import { arenaRules, decimal, heartSpeedRule, integer, type RulesOf } from "gambit-arcade/kit";

export const ruleBook = {
  ...arenaRules(40, 14),
  heartColumnsPerSecond: heartSpeedRule(30),
  health: integer(3, 1, 10, "Drops that may be missed"),
  quota: integer(30, 1, 999, "Points that win"),
  mostDrops: integer(3, 1, 20, "Drops in the air at once"),
  dropSeconds: decimal(1.4, 0.1, 10, "Time from one drop to the next"),
  goldenChance: decimal(0.2, 0, 1, "The chance that a drop is worth 5 points rather than 1"),
  dropRowsPerSecond: decimal(8, 1, 30, "How fast a drop falls"),
};

export type Rules = RulesOf<typeof ruleBook>;
