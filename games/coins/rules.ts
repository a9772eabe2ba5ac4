import { decimal, integer, perRound, type RulesOf, span } from "gambit-arcade/kit";
import { arenaRules, heartSpeedRule, roundRules } from "gambit-arcade/kit";

// The limits leave room for one more coin, however the others lie.
export const ruleBook = {
  ...arenaRules(66, 19),
  ...roundRules(5),
  seconds: perRound(integer, [60, 50, 40, 30, 20], 1, 300, "Time for each level"),
  quota: perRound(integer, [12, 14, 15, 16, 17], 1, 999, "Coins that win each level"),
  heartColumnsPerSecond: heartSpeedRule(26),
  coinsAtOnce: integer(7, 1, 8, "Coins lying in the arena"),
  coinSpacing: decimal(6, 3, 6, "Least columns from a new coin to another"),
  heartSpacing: decimal(10, 4, 10, "Least columns from a new coin or trap to the heart"),
  specialChance: decimal(0.14, 0, 1, "The chance that a new coin is special"),
  specialLastsSeconds: decimal(7, 1, 60, "How long a special coin stays"),
  specialCoins: integer(2, 1, 20, "Coins that a special one is worth"),
  specialSeconds: integer(5, 0, 20, "Seconds that a special coin adds"),
  traps: perRound(integer, [2, 4, 6, 8, 10], 0, 30, "Traps in each level"),
  trapColumnsPerSecond: perRound(decimal, [7, 8, 9, 10, 11], 1, 40, "The traps' speed"),
  trapTurnSeconds: span(decimal, [0.6, 2], 0.1, 10, "How long a trap keeps its course"),
  trapCoins: integer(3, 0, 20, "Coins that a trap takes"),
  trapSeconds: integer(5, 0, 20, "Seconds that a trap takes"),
  invincibleSeconds: decimal(1.5, 0.1, 10, "Invincibility after a trap's hit"),
  shieldSeconds: decimal(1.2, 0.1, 10, "Invincibility from the shield"),
  shieldRefillSeconds: decimal(6, 0.5, 60, "The time to regain one shield's energy"),
  shieldsInMeter: integer(2, 1, 5, "Shields that a full meter holds"),
  coinPoints: integer(10, 0, 1000, "Points for each coin"),
  secondPoints: integer(10, 0, 1000, "Points for each second left when a level is won"),
};

export type Rules = RulesOf<typeof ruleBook>;
