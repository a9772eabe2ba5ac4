import { type Overrides, type Preset, toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** What `normal`, `hard` and `endless` share: trails that fade, chains and lives. */
const FRENZY: Overrides<Rules> = {
  coinsAtOnce: 5,
  trailCoins: 3,
  coinLastsSeconds: [4, 6],
  specialLastsSeconds: 5,
  specialSeconds: 2,
  topMultiplier: 20,
  lives: 3,
  shieldRefillSeconds: 3,
};

export const presets: Record<string, Preset<Rules>> = {
  classic: { about: "The course's own rules", rules: {} },
  easy: {
    about: "Fewer and slower traps, and more time",
    rules: {
      seconds: [60, 55, 50, 45, 40],
      heartColumnsPerSecond: 20,
      traps: [1, 2, 3, 4, 6],
      trapColumnsPerSecond: [5, 5, 6, 6, 7],
      specialLastsSeconds: 10,
      invincibleSeconds: 2.5,
      shieldSeconds: 2,
    },
  },
  normal: {
    about: "Chains of coins, then patrols, hunters and the fence, one at a time",
    rules: {
      ...FRENZY,
      coinLastsSeconds: [6, 8],
      chainSeconds: 2,
      seconds: [45],
      quota: [30, 35, 45, 50, 60],
      traps: [2],
      patrols: [0, 3, 2, 1, 2],
      hunters: [0, 0, 3, 2, 5],
      hunterColumnsPerSecond: 11,
      fenceRestSeconds: [0, 0, 0, 9, 8],
    },
  },
  hard: {
    about: "Patrols, hunters, a fence that needs the shield, and chains of fading coins",
    rules: {
      ...FRENZY,
      seconds: [45],
      quota: [45, 50, 55, 60, 70],
      traps: [3, 2, 2, 2, 3],
      patrols: [3, 2, 2, 2, 3],
      hunters: [0, 4, 3, 4, 6],
      fenceRestSeconds: [0, 0, 8, 8, 7],
    },
  },
  endless: {
    about: "Ever higher quotas and faster traps, until the lives or the time run out",
    rules: {
      ...FRENZY,
      rounds: 0,
      growth: 0.12,
      seconds: [30],
      quota: [30],
      traps: [6, 3, 2, 2, 2, 3, 3, 3, 4, 4, 5],
      patrols: [0, 3, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5],
      hunters: [0, 0, 4, 3, 4, 4, 5, 5, 6, 6, 7, 8],
      hunterColumnsPerSecond: 10,
      patrolColumnsPerSecond: 11,
      fenceRestSeconds: [0, 0, 0, 8, 8, 7, 7, 6, 6, 5],
    },
    maxTicks: toTicks(60 * 60),
  },
};
