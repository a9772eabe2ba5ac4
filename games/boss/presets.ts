import { type Preset, toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** A board of twelve files and six ranks. */
const KINGS_BOARD = {
  width: 72,
  height: 18,
  knightSquareRows: 3,
  invincibleSeconds: 1.5,
  varied: true,
  kings: [1],
  scripts: [0, 0, 0, 0, 2, 6, 0],
  warningSeconds: [1.2],
  cooldownSeconds: [3],
  snakeColumnsPerSecond: 8,
};

const KINGS_INFO = {
  idea: "The king himself takes the board. Slip close past his bullets to graze them for points. " +
    "His pieces show each move before they make it. Touch a pawn to take it, before it is a queen.",
  tip:
    "Only the heart's very middle can be shot. Keep grazing, unhurt, for up to eight times the points.",
};

const ARRIVALS = [
  "The king takes the board",
  "The rook charges",
  "The bishop cuts across",
  "Take the pawns before they queen",
  "Lasers open the files",
  "The knight and the snake return",
];

export const presets: Record<string, Preset<Rules>> = {
  classic: { about: "The course's own rules", rules: {} },
  easy: {
    about: "The same seven rounds, slower and with longer warnings",
    rules: {
      invincibleSeconds: 1.5,
      warningSeconds: [1.5, 1.5, 1.4, 3, 1.4, 1.4, 1.3],
      cooldownSeconds: [0.7, 0.7, 0.6, 0.8, 0.8, 0.8, 0.7],
      laserColumnsPerSecond: 70,
      snakeColumnsPerSecond: 10,
      snakeWakeSeconds: 2.5,
    },
  },
  normal: {
    about: "The king and his bullets, joined by one new foe a round",
    rules: {
      ...KINGS_BOARD,
      roundSeconds: [14, 15, 15, 18, 16, 16, 20],
      scripts: [0, 0, 0, 0, 1, 5, 6],
      rooks: [0, 1, 0, 0, 0, 0, 1],
      bishops: [0, 0, 1, 0],
      pawns: [0, 0, 0, 2, 0],
      bulletColumnsPerSecond: 11,
      walkRestSeconds: 1.2,
    },
  },
  hard: {
    about: "The king fights with bullets, beside his rook, bishop and pawns",
    rules: {
      ...KINGS_BOARD,
      roundSeconds: [16, 18, 18, 20, 20, 20, 28],
      rooks: [0, 1, 0, 0, 1, 0, 1],
      bishops: [0, 0, 1, 0, 0, 0, 1],
      pawns: [0, 0, 0, 2, 1, 0, 1],
      growth: 0.03,
    },
    info: { ...KINGS_INFO, rounds: [...ARRIVALS, "Checkmate"] },
  },
  endless: {
    about: "The king's army grows, and quickens, until you fall",
    rules: {
      ...KINGS_BOARD,
      rounds: 0,
      roundSeconds: [20],
      rooks: [0, 1, 0, 0, 1, 0, 1, 1, 1, 2],
      bishops: [0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 2],
      pawns: [0, 0, 0, 2, 1, 1, 2],
      growth: 0.14,
      mostBullets: 240,
    },
    info: {
      ...KINGS_INFO,
      rounds: [
        ...ARRIVALS,
        "The whole court",
        "Anything goes",
        "The clock runs faster",
        "A second rook",
        "No draws",
        "A second bishop",
      ],
    },
    maxTicks: toTicks(60 * 60),
  },
};
