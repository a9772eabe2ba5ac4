import { decimal, integer, perRound, type RulesOf } from "gambit-arcade/kit";
import { arenaRules, heartSpeedRule, roundRules } from "gambit-arcade/kit";

export const ruleBook = {
  ...arenaRules(56, 17),
  ...roundRules(7),
  health: integer(10, 1, 99, "Health for the whole stage"),
  invincibleSeconds: decimal(1.2, 0.1, 10, "Invincibility after a hit"),
  heartColumnsPerSecond: heartSpeedRule(26),
  roundSeconds: perRound(decimal, [16, 18, 20, 22, 22, 22, 28], 1, 120, "Time to survive"),
  warningSeconds: perRound(decimal, [1.2, 1.1, 1, 2.4, 1, 1, 0.8], 0.2, 5, "Warning of a laser"),
  cooldownSeconds: perRound(decimal, [0.6, 0.5, 0.4, 0.6, 0.5, 0.5, 0.2], 0.1, 5, "Rest after one"),
  laserColumnsPerSecond: decimal(90, 20, 300, "The lasers' speed"),
  trailSeconds: decimal(0.4, 0.05, 2, "How long a laser's trail burns"),
  barrageWaves: integer(2, 1, 4, "Lasers on each row of a quadrant attack"),
  snakeColumnsPerSecond: decimal(14, 2, 30, "The snake's speed"),
  snakeTailSeconds: decimal(1.2, 0.1, 2, "How long a cell stays part of the snake"),
  snakeWakeSeconds: decimal(1.5, 0.2, 10, "How long the snake lies still and harmless at first"),
  knightSquareRows: integer(4, 2, 4, "Rows in one of the knight's squares"),
  secondPoints: integer(10, 0, 1000, "Points for each second survived"),
  cleanRoundPoints: integer(100, 0, 10000, "Points for a round without a hit, times the round"),
  healthPoints: integer(100, 0, 10000, "Points for each HP left at the end"),
};

export type Rules = RulesOf<typeof ruleBook>;
