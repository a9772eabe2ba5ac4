/** A line's ends are shares of the arena, from 0 to 1, or this: level with the heart. */
export const AIMED = -1;

export type Line = readonly [fromX: number, fromY: number, toX: number, toY: number];
export type Attack = readonly Line[] | "quadrants";

const rightward = (y: number): Line => [0, y, 1, y];
const leftward = (y: number): Line => [1, y, 0, y];
const downward = (x: number): Line => [x, 0, x, 1];
const upward = (x: number): Line => [x, 1, x, 0];

const FALLING: Line = [0, 0, 1, 1];
const RISING: Line = [0, 1, 1, 0];
const CROSS = [FALLING, RISING];
const CROSSHAIR = [leftward(AIMED), downward(AIMED)];
const TIC_TAC_TOE = [rightward(1 / 3), leftward(2 / 3), downward(1 / 3), upward(2 / 3)];
const LADDER = [rightward(0), leftward(0.25), rightward(0.5), leftward(0.75), rightward(1)];
const FENCE = [downward(0.1), upward(0.3), downward(0.5), upward(0.7), downward(0.9)];
const DIAMOND: Line[] = [[0, 0.5, 0.5, 0], [0.5, 0, 1, 0.5], [1, 0.5, 0.5, 1], [0.5, 1, 0, 0.5]];

export const MAX_PATTERN = 8;

/** The lasers, snake and knight of a round. */
export interface Script {
  readonly name: string;
  /** Played in order, and then again, so that they can be learned. */
  readonly attacks: readonly Attack[];
  readonly snake?: boolean;
  readonly knight?: boolean;
}

/** None, and then those of the seven classic rounds. */
export const SCRIPTS: readonly Script[] = [
  { name: "check", attacks: [] },
  { name: "ranks", attacks: [[rightward(AIMED)], [leftward(0.25), leftward(0.75)], LADDER] },
  { name: "ranks and files", attacks: [FENCE, CROSSHAIR, TIC_TAC_TOE] },
  {
    name: "diagonals",
    attacks: [[FALLING, rightward(AIMED)], [RISING, upward(AIMED)], CROSS, DIAMOND],
  },
  { name: "quadrants", attacks: ["quadrants"] },
  { name: "the snake's hunt", attacks: [CROSSHAIR, TIC_TAC_TOE, CROSS, LADDER], snake: true },
  { name: "the knight's tour", attacks: [], snake: true, knight: true },
  {
    name: "endgame",
    attacks: [[...TIC_TAC_TOE, ...CROSSHAIR], [...CROSS, ...FENCE], [...DIAMOND, ...CROSSHAIR]],
    snake: true,
    knight: true,
  },
];

/** The scripts that leave room for bullets, of which a round may draw one. */
export const LIGHT_SCRIPTS: readonly number[] = [1, 2, 3, 5, 6];
