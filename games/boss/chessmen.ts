import { CAPTURE, DIAGONALS, KINGS_PATTERNS, type Pattern, RANK_AND_FILE, STAR } from "./spells.ts";

export const [KING, QUEEN, ROOK, BISHOP, PAWN] = [0, 1, 2, 3, 4];

/** The part of a piece that touches the heart, in columns and rows. */
export const BODY = { width: 4, height: 2 } as const;

interface Chessman {
  readonly name: string;
  /** Its steps, in files and ranks. */
  readonly ways: readonly (readonly [number, number])[];
  /** It goes any number of steps, and quickly. The others walk one. */
  readonly charges: boolean;
  /** After each move it casts one of these. */
  readonly patterns: readonly Pattern[];
}

const STRAIGHT = [[1, 0], [-1, 0], [0, 1], [0, -1]] as const;
const SLANTED = [[1, 1], [-1, 1], [1, -1], [-1, -1]] as const;

/** By a Piece's type. */
export const CHESSMEN: readonly Chessman[] = [
  { name: "king", ways: [...STRAIGHT, ...SLANTED], charges: false, patterns: KINGS_PATTERNS },
  { name: "queen", ways: [...STRAIGHT, ...SLANTED], charges: true, patterns: [STAR] },
  { name: "rook", ways: STRAIGHT, charges: true, patterns: [RANK_AND_FILE] },
  { name: "bishop", ways: SLANTED, charges: true, patterns: [DIAGONALS] },
  { name: "pawn", ways: [[0, 1]], charges: false, patterns: [CAPTURE] },
];
