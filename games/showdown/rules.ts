import { decimal, integer, perRound, type RulesOf } from "gambit-arcade/kit";
import { arenaRules, heartSpeedRule, roundRules } from "gambit-arcade/kit";

export const ruleBook = {
  ...arenaRules(74, 17),
  ...roundRules(3),
  health: integer(10, 1, 99, "Health at the start of each round"),
  roundPoints: integer(2000, 1, 100000, "Points, scored in a round, that win it"),
  invincibleSeconds: decimal(1, 0.1, 10, "Invincibility after a hit"),
  heartColumnsPerSecond: heartSpeedRule(28),
  shotColumnsPerSecond: decimal(84, 30, 240, "The speed of the heart's lasers"),
  reloadSeconds: decimal(0.27, 0.05, 5, "The least time between two of them"),
  shipSeconds: perRound(decimal, [2.2, 1.5, 0.8], 0.2, 20, "Time from one ship to the next"),
  mostShips: perRound(integer, [3, 4, 7], 1, 12, "Ships at once"),
  shipColumnsPerSecond: perRound(decimal, [7, 10, 16], 2, 40, "The ships' speed"),
  shipReloadSeconds: perRound(decimal, [2.4, 1.8, 1], 0.5, 20, "Time between a ship's shots"),
  projectileColumnsPerSecond: perRound(decimal, [18, 23, 32], 8, 55, "The projectiles' speed"),
  aimError: decimal(0.08, 0, 1, "A projectile's largest miss, as a share of the distance"),
  bombSeconds: perRound(decimal, [0, 8, 4], 0, 60, "Time from one bomb to the next; 0 for none"),
  mostBombs: integer(3, 1, 12, "Bombs at once"),
  fuseSeconds: decimal(5, 1, 30, "Time to shoot a bomb"),
  bombRowsPerSecond: decimal(2, 0.1, 20, "How fast a bomb drops"),
  shipPoints: integer(100, 1, 10000, "Points for a ship"),
  projectilePoints: integer(10, 0, 10000, "Points for a projectile"),
  bombPoints: integer(50, 0, 10000, "Points for a bomb"),
  healthPoints: integer(50, 0, 10000, "Bonus for each HP left when a round is won"),
};

export type Rules = RulesOf<typeof ruleBook>;
