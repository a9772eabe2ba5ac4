import { type Overrides, type Preset, toTicks } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** What `hard` and `endless` share: a quick gun that heats, and pay for using it well. */
const MARKSMANSHIP: Overrides<Rules> = {
  health: 5,
  repairs: 1,
  healthPoints: 200,
  shotColumnsPerSecond: 120,
  reloadSeconds: 0.2,
  shotHeat: 0.25,
  mostMultiplier: 8,
  chainHits: 3,
  accuracyPoints: 2000,
  projectilePoints: 0,
  mostShips: [12],
  lullSeconds: 0.75,
  fuseSeconds: 6,
  fanSeconds: 1.1,
};

const TIP = "Tap to fire, and leave autofire off: misses heat the gun and halve your chain. " +
  "A diver comes to your row, and pays double. Snipers aim at where you are going.";

export const presets: Readonly<Record<string, Preset<Rules>>> = {
  classic: { about: "The course's own rules", rules: {} },
  easy: {
    about: "Slower ships that fire less, and longer fuses",
    rules: {
      invincibleSeconds: 1.5,
      shipSeconds: [2.2, 1.8, 1.3],
      mostShips: [3, 4, 5],
      shipColumnsPerSecond: [6, 8, 11],
      shipReloadSeconds: [3.2, 2.6, 2],
      projectileColumnsPerSecond: [15, 18, 22],
      bombSeconds: [0, 10, 7],
      fuseSeconds: 7,
    },
  },
  normal: {
    about: "One new kind of foe a round, and the flagship at the end",
    rules: {
      ...MARKSMANSHIP,
      rounds: 6,
      repairs: 2,
      shotHeat: 0.15,
      roundPoints: 1600,
      shipSeconds: [0.7],
      shipColumnsPerSecond: [11, 12, 13, 14, 15, 16],
      shipReloadSeconds: [3.2, 3, 2.8, 2.6],
      projectileColumnsPerSecond: [22, 24, 26, 28],
      bombSeconds: [0, 0, 0, 6, 9],
      scoutOdds: [1, 0, 0, 1, 0, 1],
      weaverOdds: [0, 1, 0, 1, 0, 1],
      diverOdds: [0, 0, 1, 0, 0, 1],
      sniperOdds: [0, 0, 0, 0, 1, 1],
      flagshipHealth: [0, 0, 0, 0, 0, 15],
    },
  },
  hard: {
    about: "Formations, a flagship in each round, and a gun that overheats",
    rules: {
      ...MARKSMANSHIP,
      roundPoints: 4000,
      shipSeconds: [0.52, 0.42, 0.3],
      shipColumnsPerSecond: [14, 17, 20],
      shipReloadSeconds: [2.6, 2.2, 1.7],
      projectileColumnsPerSecond: [28, 33, 40],
      bombSeconds: [0, 9, 6],
      scoutOdds: [1, 1, 1],
      weaverOdds: [1, 1, 2],
      diverOdds: [0, 2, 2],
      sniperOdds: [0, 0, 3],
      flagshipHealth: [10, 15, 20],
      fanShots: [3, 5, 5],
    },
    info: {
      idea: "Shoot 4,000 points' worth of ships, then sink the flagship through its core. " +
        "Let nothing past. Hits in a row multiply your points, up to 8 times.",
      tip: TIP,
      rounds: ["Formations and weavers", "Divers and bombs", "Snipers lead their shots"],
    },
  },
  endless: {
    about: "Ever faster formations, on one set of HP",
    maxTicks: toTicks(2 * 60 * 60),
    rules: {
      ...MARKSMANSHIP,
      rounds: 0,
      growth: 0.16,
      roundPoints: 1800,
      shipSeconds: [0.55],
      shipColumnsPerSecond: [13],
      shipReloadSeconds: [2.6],
      projectileColumnsPerSecond: [24],
      bombSeconds: [0, 0, 0, 0, 0, 9],
      scoutOdds: [1],
      weaverOdds: [0, 3, 1, 1, 1, 2],
      diverOdds: [0, 0, 0, 4, 1, 2],
      sniperOdds: [0, 0, 0, 0, 4, 2],
      flagshipHealth: [0, 0, 10, 10, 10, 12, 12, 15],
      fanShots: [3, 3, 3, 3, 3, 3, 5],
    },
    info: {
      idea: "Hold the line for as long as you can: each round is faster, and gives back 1 HP. " +
        "Let nothing past. Hits in a row multiply your points, up to 8 times.",
      tip: TIP,
      rounds: [
        "Formations: make each shot count",
        "Weavers: aim ahead of them",
        "The flagship: hit its core",
        "Divers: double points in the dive",
        "Snipers: they lead their shots",
        "Bombs: shoot them before they blow",
        "The whole fleet, ever faster",
      ],
    },
  },
};
