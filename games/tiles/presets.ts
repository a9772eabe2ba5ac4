import { type Overrides, type Preset, toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

const PATHS: Overrides<Rules> = {
  inOrder: true,
  countdownSeconds: 0.6,
  revealSeconds: 0.8,
  moveSeconds: 1,
  heartColumnsPerSecond: 18,
  sparkColumnsPerSecond: 30,
  shockSeconds: 1.5,
  landingPoints: 0,
  stepPoints: 10,
  secondPoints: 20,
};

const PATH_INFO = {
  idea: "A numbered path flashes. Walk its tiles in order, from memory, before the floor is " +
    "electrified. Keep off live tiles, sparks, and the crossed decoys, which hide after the flash.",
  tip: "Remember the path as one shape, and pick your first arrow while it still shows. Long " +
    "paths and spare seconds pay best.",
};

export const presets: Record<string, Preset<Rules>> = {
  classic: { about: "The course's own rules", rules: {} },
  easy: {
    about: "Longer flashes, more safe tiles, and three misses to spare",
    rules: {
      safeTiles: [6, 5, 4, 3, 2],
      flashSeconds: [1.2, 1, 0.8, 0.6, 0.4],
      countdownSeconds: 2,
      moveSeconds: 6,
      revealSeconds: 1.2,
      heartColumnsPerSecond: 16,
      missDamage: 3,
      mustPassLast: true,
    },
    info: {
      idea: "The safe tiles flash green. Then you have six seconds to stand on one, before the " +
        "rest are electrified. The sooner you settle, the more you score.",
      rounds: [
        "Six safe tiles",
        "Five safe tiles",
        "Four safe tiles",
        "Three safe tiles",
        "Only two",
      ],
    },
  },
  normal: {
    about: "Short paths, then live tiles, sparks and decoys, one at a time",
    rules: {
      ...PATHS,
      rounds: 7,
      mustPassLast: true,
      countdownSeconds: 1,
      missDamage: 3,
      tileSeconds: 0.6,
      safeTiles: [3, 4, 4, 4, 4, 5, 6],
      flashSeconds: [2.2, 2.4, 2.4, 2.4, 2.8, 3, 3.2],
      liveTiles: [0, 0, 10, 8],
      sparksPerSecond: [0, 0, 0, 0.8],
      decoys: [0, 0, 0, 0, 2],
    },
  },
  hard: {
    about: "Paths to walk in order, among live tiles, decoys and sparks",
    rules: {
      ...PATHS,
      mustPassLast: true,
      missDamage: 4,
      shockDamage: 2,
      tileSeconds: 0.48,
      safeTiles: [4, 5, 6, 7, 8],
      flashSeconds: [2, 2.2, 2.6, 2.8, 3],
      liveTiles: [0, 12, 12, 12, 16],
      decoys: [0, 0, 0, 2, 3],
      sparksPerSecond: [0, 0, 1.2, 1.5, 2],
    },
    info: {
      ...PATH_INFO,
      rounds: [
        "Walk the path in order",
        "Steer round live tiles",
        "Sparks follow the arrows",
        "Crossed tiles are decoys",
        "Eight steps, and you must pass",
      ],
    },
  },
  endless: {
    about: "Longer paths against a faster clock, until you lose",
    rules: {
      ...PATHS,
      rounds: 0,
      growth: 0.09,
      missDamage: 3,
      tileSeconds: 0.7,
      safeTiles: [
        3,
        3,
        4,
        4,
        4,
        5,
        5,
        5,
        6,
        6,
        6,
        7,
        7,
        7,
        8,
        8,
        8,
        9,
        9,
        9,
        10,
        10,
        10,
        11,
        11,
        11,
        12,
      ],
      flashSeconds: [1.8, 1.8, 2, 2, 2.2, 2.4, 2.4, 2.4, 2.6, 2.6, 2.6, 3, 3, 3, 3.5, 3.5, 3.5, 4],
      liveTiles: [0, 0, 8, 8, 8, 10, 10, 10, 12, 12, 12, 14, 14, 14, 16],
      decoys: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
      sparksPerSecond: [0, 0, 0, 0, 0, 0, 0.6],
    },
    info: {
      ...PATH_INFO,
      rounds: [
        "Walk the path in order",
        "The clock gains every round",
        "Steer round live tiles",
        "A shock costs time as well",
        "Crossed tiles are decoys",
        "Five steps",
        "Sparks follow the arrows",
      ],
    },
    maxTicks: toTicks(60 * 60),
  },
};
