import { added, decimal, integer, perRound, type RulesOf, span } from "gambit-arcade/kit";
import {
  arenaRules,
  growthRule,
  heartSpeedRule,
  inRound,
  pressure,
  roundRules,
} from "gambit-arcade/kit";

// The limits leave room for one more coin, however the others lie.
export const ruleBook = {
  ...arenaRules(66, 19),
  ...roundRules(5),
  seconds: perRound(integer, [60, 50, 40, 30, 20], 1, 300, "Time for each level"),
  quota: perRound(integer, [12, 14, 15, 16, 17], 1, 999, "Coins that win each level"),
  heartColumnsPerSecond: heartSpeedRule(26),
  coinsAtOnce: integer(7, 1, 8, "Coins, or trails of them, lying in the arena"),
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

  growth: growthRule("The quota and the speed of hunters and patrols grow"),
  lives: added(
    integer(0, 0, 9, "Lives: a hit takes one, and a level won gives one back; 0 for no limit"),
  ),
  trailCoins: added(integer(1, 1, 5, "Coins that land together in a line")),
  coinLastsSeconds: added(
    span(integer, [0, 0], 0, 60, "How long a regular coin stays; 0 for ever"),
  ),
  topMultiplier: added(integer(1, 1, 99, "The most that a chain multiplies points by")),
  chainSeconds: added(decimal(1.5, 0.2, 10, "The longest wait between a chain's pickups")),
  chainStep: added(integer(10, 1, 50, "Pickups in a chain that raise the multiplier by 1")),
  patrols: added(perRound(integer, [0], 0, 8, "Patrols in each level")),
  patrolColumnsPerSecond: added(decimal(14, 1, 40, "The patrols' speed")),
  hunters: added(perRound(integer, [0], 0, 12, "The most hunters at once in each level")),
  hunterColumnsPerSecond: added(decimal(13, 1, 40, "The hunters' top speed")),
  hunterEverySeconds: added(decimal(1.5, 0.2, 30, "The time from one new hunter to the next")),
  hatchSeconds: added(decimal(1.2, 0.5, 5, "How long a new hunter lies harmless")),
  smashCoins: added(integer(2, 1, 20, "Coins for smashing a hunter with the shield")),
  fenceRestSeconds: added(
    perRound(integer, [0], 0, 60, "The rest before each sweep; 0 for no fence"),
  ),
  fenceColumnsPerSecond: added(decimal(20, 5, 40, "The fence's speed")),
};

export type Rules = RulesOf<typeof ruleBook>;

export function quotaOf(rules: Rules, world: { readonly round: number }): number {
  return Math.round(inRound(world, rules.quota) * pressure({ world, rules }));
}
