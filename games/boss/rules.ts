import { added, decimal, flag, integer, perRound, type RulesOf } from "gambit-arcade/kit";
import { arenaRules, growthRule, heartSpeedRule, roundRules } from "gambit-arcade/kit";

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
  knightSquareRows: integer(4, 2, 4, "Rows in a square of the board"),
  secondPoints: integer(10, 0, 1000, "Points for each second survived"),
  cleanRoundPoints: integer(100, 0, 10000, "Points for a round without a hit, times the round"),
  healthPoints: integer(100, 0, 10000, "Points for each HP left at the end"),
  scripts: added(
    perRound(integer, [1, 2, 3, 4, 5, 6, 7], 0, 7, "The classic round to take lasers from, or 0"),
  ),
  varied: added(flag(false, "Lasers come in any order, and scripts past the list's end are drawn")),
  startDepth: added(decimal(0.5, 0.1, 0.9, "How far down the box the heart starts, as a share")),
  kings: added(perRound(integer, [0], 0, 1, "Kings on the board")),
  rooks: added(perRound(integer, [0], 0, 2, "Rooks on the board")),
  bishops: added(perRound(integer, [0], 0, 2, "Bishops on the board")),
  pawns: added(perRound(integer, [0], 0, 3, "The most pawns at once, counting those that queened")),
  pawnSeconds: added(decimal(5, 1, 30, "Time between pawns")),
  walkRestSeconds: added(decimal(0.8, 0.1, 5, "The king's and a pawn's rest before a move")),
  chargeRestSeconds: added(decimal(3, 0.1, 10, "A rook's, bishop's or queen's rest before one")),
  chargeWarningSeconds: added(decimal(1.1, 0.4, 5, "How long such a charge is shown first")),
  chargeColumnsPerSecond: added(decimal(48, 10, 120, "Its speed")),
  bulletColumnsPerSecond: added(decimal(12, 4, 40, "The bullets' speed")),
  mostBullets: added(integer(176, 1, 400, "The most bullets at once")),
  growth: growthRule("The pieces move and fire sooner"),
  grazeColumns: added(decimal(3.5, 2.5, 6, "A bullet that passes this near is grazed")),
  grazePoints: added(integer(3, 0, 1000, "Points for a graze, times the multiplier")),
  pawnPoints: added(integer(150, 0, 10000, "Points for a pawn, times the multiplier")),
  chainGrazes: added(integer(10, 1, 99, "Grazes in a chain that add 1 to the multiplier, up to 8")),
  chainSeconds: added(decimal(3, 0.1, 10, "A chain lapses after this long without a graze")),
};

export type Rules = RulesOf<typeof ruleBook>;

/** Whether the seed picks this round's script. */
export function isDrawn({ varied, scripts }: Rules, round: number): boolean {
  return varied && round > scripts.length;
}
