import { type Overrides, type Preset, toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** What `hard` and `endless` share: trails that fade, and chains. */
const FRENZY: Overrides<Rules> = {
  coinsAtOnce: 5,
  trailCoins: 3,
  coinLastsSeconds: [4, 6],
  specialLastsSeconds: 5,
  specialSeconds: 2,
  topMultiplier: 10,
  chainSeconds: 1.6,
  chainStep: 8,
  lives: 3,
  shieldRefillSeconds: 4,
};

const idea = "Reach the quota in time. Quick pickups build a chain that multiplies your points, " +
  "and a hit breaks it and takes a life. The shield smashes hunters (>) for coins, and is the " +
  "only way through the fence.";
const tip = "Let the hunters bunch up behind you, then turn on them as the fence arrives.";

export const presets: Record<string, Preset<Rules>> = {
  classic: { about: "The standard game", rules: {} },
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
    info: { rounds: ["Pocket money", "More traps", "Rush hour", "Time is money", "Forty seconds"] },
  },
  hard: {
    about: "Patrols, hunters, a fence that needs the shield, and chains of fading coins",
    rules: {
      ...FRENZY,
      seconds: [35, 35, 35, 35, 35],
      quota: [40, 45, 50, 55, 60],
      traps: [2, 2, 2, 3, 4],
      patrols: [2, 2, 2, 3, 4],
      hunters: [0, 3, 3, 4, 6],
      fenceRestSeconds: [0, 0, 5, 5, 4],
    },
    info: {
      idea,
      tip,
      rounds: [
        "Coins fade, and patrols keep to their rails",
        "Hunters: outrun them, or smash them with the shield",
        "The fence: only the shield gets through",
        "Keep a shield in hand",
        "Frenzy",
      ],
    },
  },
  endless: {
    about: "Ever higher quotas and faster traps, until the clock wins",
    rules: {
      ...FRENZY,
      rounds: 0,
      growth: 0.06,
      seconds: [30],
      quota: [32],
      traps: [2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5],
      patrols: [0, 2, 2, 2, 2, 3, 3, 3, 4],
      hunters: [0, 0, 3, 3, 3, 4, 4, 5, 5, 6],
      hunterColumnsPerSecond: 12,
      patrolColumnsPerSecond: 12,
      fenceRestSeconds: [0, 0, 0, 6, 6, 5, 5, 4],
    },
    info: {
      idea,
      tip,
      rounds: [
        "Coins fade: chain them quickly",
        "Patrols keep to their rails",
        "Hunters: outrun them, or smash them with the shield",
        "The fence: only the shield gets through",
        "From here on, more and faster",
      ],
    },
    maxTicks: toTicks(60 * 60),
  },
};
