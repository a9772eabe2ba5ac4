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
      // In the middle, the king would tread on a heart that has yet to find its keys.
      startDepth: 0.9,
      roundSeconds: [14, 15, 15, 18, 18, 18, 24],
      rooks: [0, 1, 0, 0, 0, 0, 1],
      bishops: [0, 0, 1, 0, 0, 1],
      pawns: [0, 0, 0, 2, 0, 0, 1],
      scripts: [0, 0, 0, 0, 1, 5, 6],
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
    maxTicks: toTicks(60 * 60),
  },
};
