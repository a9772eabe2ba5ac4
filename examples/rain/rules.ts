import { decimal, integer, type RulesOf } from "../../engine/rules.ts";
import { arenaRules } from "../../systems/arena.ts";
import { heartSpeedRule } from "../../systems/heart.ts";

export const ruleBook = {
  ...arenaRules(40, 14),
  heartColumnsPerSecond: heartSpeedRule(30),
  health: integer(3, 1, 10, "Drops that may be missed"),
  quota: integer(20, 1, 999, "Drops to catch"),
  dropRowsPerSecond: decimal(8, 1, 30, "How fast a drop falls"),
};

export type Rules = RulesOf<typeof ruleBook>;
