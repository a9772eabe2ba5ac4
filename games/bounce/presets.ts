import { type Preset, toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

const SECOND_YEAR = {
  width: 65,
  blockColumns: 13,
  blockRows: 6,
  shapedWalls: true,
  serveSeconds: 3,
  mostCapsules: 3,
  lastBlocks: 4,
  parSeconds: 60,
};

export const presets: Record<string, Preset<Rules>> = {
  classic: { about: "The course's own rules", rules: {} },
  easy: {
    about: "A slower ball, a wider paddle, more lives, and lasers for the last blocks",
    rules: {
      lives: [5, 5, 3],
      ballColumnsPerSecond: [21, 24, 28],
      paddleWidth: 13,
      serveSeconds: 5,
      lastBlocks: 8,
    },
  },
  normal: {
    about: "Blasts, capsules, tough blocks and a sinking wall, one at a time",
    rules: {
      ...SECOND_YEAR,
      rounds: 4,
      // A small wall and quick lasers keep the hunt for the last block short.
      width: 55,
      height: 17,
      blockColumns: 11,
      blockRows: 5,
      lastBlocks: 12,
      reloadSeconds: 0.3,
      parSeconds: 45,
      lives: [4, 3, 3, 2],
      ballColumnsPerSecond: [23, 28, 33, 37],
      explosiveShare: [0.35, 0.2, 0.2, 0.15],
      moreChance: [0, 0.1],
      wideChance: [0, 0.08],
      laserChance: [0, 0.06],
      toughShare: [0, 0, 0.25],
      sinkSeconds: 4,
      sinksFromRound: 4,
    },
  },
  hard: {
    about: "Sinking walls in shapes, tough and explosive blocks, and capsules",
    rules: {
      ...SECOND_YEAR,
      lives: [3],
      paddleWidth: 12,
      ballColumnsPerSecond: [32],
      growth: 0.12,
      sinkSeconds: 7.4,
      explosiveShare: [0.1],
      toughShare: [0, 0.2, 0.3],
      toughHits: [2, 2, 3],
      laserChance: [0, 0.05],
    },
  },
  endless: {
    about: "Wall after wall, each faster, on one set of lives",
    maxTicks: toTicks(2 * 60 * 60),
    rules: {
      ...SECOND_YEAR,
      rounds: 0,
      lives: [4],
      keepsLives: true,
      ballColumnsPerSecond: [27],
      growth: 0.26,
      sinkSeconds: 11,
      explosiveShare: [0, 0.12],
      toughShare: [0, 0, 0, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4],
      toughHits: [2, 2, 2, 2, 2, 3],
      wideChance: [0, 0.06],
      laserChance: [0, 0, 0.05],
    },
  },
};
