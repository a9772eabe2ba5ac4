import { added, decimal, flag, integer, perRound, type RulesOf } from "gambit-arcade/kit";
import { arenaRules, growthRule, roundRules } from "gambit-arcade/kit";

export const TOP_SPEED = 60;

function share(value: number, about: string): ReturnType<typeof perRound> {
  return added(perRound(decimal, [value], 0, 1, about));
}

// The limits keep the fastest ball under a row and under a block's width a tick, and leave the
// paddle able to aim it: a ball that only drifts may never reach the last block.
export const ruleBook = {
  ...arenaRules(60, 19),
  ...roundRules(3),
  lives: perRound(integer, [3, 3, 1], 1, 9, "Lives at the start of each round"),
  blockDensity: perRound(decimal, [0.5, 1, 1], 0.1, 1, "Share of the wall that has blocks"),
  blockColumns: integer(10, 2, 16, "Blocks across the wall"),
  blockRows: integer(4, 1, 6, "Rows of blocks"),
  ballColumnsPerSecond: perRound(decimal, [24, 30, 39], 5, TOP_SPEED, "The ball's least speed"),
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
  growth: growthRule("The ball flies and the wall sinks faster"),
  keepsLives: added(flag(false, "Lives are dealt only once, and last from round to round")),
  shapedWalls: added(flag(false, "Each wall has a shape drawn from the seed, and no blockDensity")),
  sinkSeconds: added(decimal(0, 0, 120, "The wall sinks a row this often; 0 for never")),
  sinksFromRound: added(integer(1, 1, 99, "The first round in which it sinks")),
  toughShare: share(0, "Share of the blocks that are tough"),
  toughHits: added(perRound(integer, [2], 2, 3, "Hits that break a tough block")),
  explosiveShare: share(0, "Share of the blocks that blow up the eight around them"),
  fuseSeconds: added(decimal(0.15, 0.05, 1, "Time from a hit on such a block to its blast")),
  moreChance: share(0.07, "Chance that a block drops a capsule of two more balls"),
  wideChance: share(0.06, "Chance that a block drops a capsule that widens the paddle"),
  laserChance: share(0.05, "Chance that a block drops a capsule that arms the paddle"),
  mostCapsules: added(integer(0, 0, 8, "Capsules that can fall at once; 0 for none")),
  capsuleColumnsPerSecond: added(decimal(11, 4, 40, "A capsule's speed")),
  mostBalls: added(integer(5, 1, 9, "Balls that capsules can put in play at once")),
  wideColumns: added(integer(6, 1, 10, "Columns that a wide paddle gains")),
  wideSeconds: added(decimal(15, 1, 60, "Time for which the paddle stays wide")),
  laserSeconds: added(decimal(5, 1, 60, "Time for which the paddle stays armed")),
  reloadSeconds: added(decimal(0.7, 0.2, 3, "Time between an armed paddle's volleys")),
  shotColumnsPerSecond: added(decimal(70, 20, 100, "A laser's speed")),
  lastBlocks: added(integer(0, 0, 20, "The paddle is armed while no more blocks than this stand")),
};

export type Rules = RulesOf<typeof ruleBook>;

/** The row of a new wall's highest blocks. The gap above lets a ball get behind the wall. */
export const WALL_TOP = 2;

/** The height at which the ball meets the paddle. */
export function paddleTop(rules: Rules): number {
  return rules.height - 1;
}

export function sinks(rules: Rules, world: { readonly round: number }): boolean {
  return rules.sinkSeconds > 0 && world.round >= rules.sinksFromRound;
}

/** The game is lost when a block sinks to this row. */
export function crushRow(rules: Rules): number {
  return paddleTop(rules) - 2;
}

/** Whether a capsule or the last blocks can arm the paddle. */
export function hasGuns(rules: Rules): boolean {
  return rules.mostCapsules + rules.lastBlocks > 0;
}
