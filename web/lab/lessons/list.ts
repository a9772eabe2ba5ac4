// The course, in its order. A teacher's link names a lesson by its place here.
import { followTheBall, predictTheBounce } from "./bounce.ts";
import { nearestCoin, walkToACoin, weighMoves } from "./coins.ts";
import { beatCasual, raiseTheShield, tuneIt } from "./ladder.ts";
import type { Lesson } from "./lesson.ts";
import { leadTheBombs, lineUp } from "./showdown.ts";
import { rememberAPath, rememberATile } from "./tiles.ts";

export const LESSONS: readonly Lesson[] = [
  followTheBall,
  lineUp,
  walkToACoin,
  nearestCoin,
  rememberATile,
  rememberAPath,
  predictTheBounce,
  leadTheBombs,
  weighMoves,
  beatCasual,
  raiseTheShield,
  tuneIt,
];
