import { added, decimal, integer, perRound, type RulesOf } from "gambit-arcade/kit";
import { arenaRules, roundRules } from "gambit-arcade/kit";

// The limits keep the fastest ball under a row and under a block's width a tick, and leave the
// paddle able to aim it: a ball that only drifts may never reach the last block.
export const ruleBook = {
  ...arenaRules(60, 19),
  ...roundRules(3),
  lives: perRound(integer, [3, 3, 1], 1, 9, "Lives at the start of each round"),
  blockDensity: perRound(decimal, [0.5, 1, 1], 0.1, 1, "Share of the wall that has blocks"),
  blockColumns: integer(10, 2, 16, "Blocks across the wall"),
  blockRows: integer(4, 1, 6, "Rows of blocks"),
  ballColumnsPerSecond: perRound(decimal, [24, 30, 39], 5, 60, "The ball's least speed"),
  paddleWidth: integer(11, 3, 30, "Columns in the paddle"),
  paddleColumnsPerSecond: decimal(42, 5, 120, "The paddle's speed"),
  edgeSlant: decimal(0.72, 0.2, 0.9, "Sideways part of the direction off the paddle's very edge"),
  spinSlant: decimal(0.12, 0, 0.5, "Sideways part that a moving paddle adds"),
  randomSlant: decimal(0.04, 0.01, 0.2, "Largest random turn at a paddle bounce"),
  launchSlant: decimal(0.4, 0.01, 0.6, "Largest random turn at the launch"),
  mostSlant: decimal(0.82, 0.3, 0.9, "Limit on the sideways part, so no path is nearly level"),
  edgeBoost: decimal(0.2, 0, 0.5, "Extra share of speed off the paddle's very edge"),
  spinBoost: decimal(0.06, 0, 0.25, "Extra share of speed off a moving paddle"),
  blockPoints: integer(10, 0, 1000, "Points for a block, times the blocks hit since the paddle"),
  lifePoints: integer(100, 0, 10000, "Points for each life left when a round is cleared"),
  parSeconds: integer(120, 0, 600, "A round cleared sooner than this earns a bonus"),
  secondPoints: integer(5, 0, 1000, "Points for each second under par"),
  serveSeconds: added(decimal(0, 0, 60, "A held ball serves itself after this long; 0 for never")),
};

export type Rules = RulesOf<typeof ruleBook>;

/** The row of the highest blocks. The gap above lets a ball get behind the wall. */
export const WALL_TOP = 2;

/** The height at which the ball meets the paddle. */
export function paddleTop(rules: Rules): number {
  return rules.height - 1;
}
