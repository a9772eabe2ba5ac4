import { added, decimal, integer, perRound, type RulesOf } from "gambit-arcade/kit";
import { arenaRules, growthRule, heartSpeedRule, roundRules } from "gambit-arcade/kit";

const odds = (of: string) =>
  added(perRound(integer, [0], 0, 9, `The odds of a formation of ${of}`));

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
  repairs: added(integer(99, 0, 99, "HP regained between rounds")),
  growth: growthRule("Ships come sooner, and they and their projectiles fly faster"),

  scoutOdds: odds("scouts; while all the odds are 0, scouts come singly"),
  weaverOdds: odds("weavers"),
  diverOdds: odds("divers"),
  sniperOdds: odds("snipers"),
  lullSeconds: added(decimal(20, 0.1, 20, "The longest that the sky stays empty of ships")),
  weaveRows: added(decimal(2.5, 0, 5, "How far a weaver swings to each side")),
  diveColumnsPerSecond: added(decimal(38, 20, 60, "The speed of a dive")),
  diveWarningSeconds: added(decimal(0.7, 0.3, 3, "For how long a diver shows that it will dive")),
  jinkRowsPerSecond: added(decimal(3, 0, 10, "How fast snipers and the flagship sidestep")),

  flagshipHealth: added(perRound(integer, [0], 0, 99, "Hits that sink the flagship; 0 for none")),
  flagshipSeconds: added(decimal(45, 10, 300, "Time until the flagship gets past, and wins")),
  fanShots: added(perRound(integer, [3], 1, 7, "Projectiles in each of the flagship's fans")),
  fanSeconds: added(decimal(1.5, 0.5, 10, "Time from one fan to the next")),
  escortHits: added(integer(5, 1, 99, "The flagship calls two divers after this many hits")),
  flagshipPoints: added(integer(1000, 0, 10000, "Points for the flagship")),

  shotHeat: added(decimal(0, 0, 1, "Heat from a shot, which a hit takes back. At 1 the gun jams")),
  coolingPerSecond: added(decimal(0.3, 0.05, 5, "How fast the gun cools")),
  jamSeconds: added(decimal(2, 0.1, 10, "For how long the gun jams")),
  mostMultiplier: added(integer(1, 1, 9, "The most that a chain of hits multiplies points by")),
  chainHits: added(integer(4, 1, 99, "Hits in a chain that raise the multiplier by 1")),
  accuracyPoints: added(integer(0, 0, 10000, "Bonus for a round without a miss; less with misses")),
};

export type Rules = RulesOf<typeof ruleBook>;
