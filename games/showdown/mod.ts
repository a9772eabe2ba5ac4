import { allInside, defineGame, FULL_STICK, inRound, lostWithoutHealth } from "gambit-arcade/kit";
import { casual } from "./casual.ts";
import { compactFeatures } from "./compact.ts";
import { expert } from "./expert.ts";
import { observation } from "./observation.ts";
import { presets } from "./presets.ts";
import { progress } from "./rounds.ts";
import { ruleBook } from "./rules.ts";
import { kinds, queries } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { redrawSecrets } from "./secrets.ts";
import { COLOR, draw } from "./view.ts";
import { idea, rounds, tip } from "./words.ts";

export const showdown = defineGame({
  id: "showdown",
  title: "Space Laser Showdown",
  course: "ENGG1340",
  color: COLOR,
  idea,
  tip,
  rounds,
  tallied: true,
  controls: { kind: "stick", stick: FULL_STICK, button: "fire", shooter: true },
  rules: ruleBook,
  previewRules: { width: 50, height: 14, startRound: 3 },
  presets,
  kinds,
  queries,
  start,
  advance,
  progress,
  draw,
  observation,
  compactFeatures,
  expert,
  casual,
  redrawSecrets,
  invariants: {
    "the heart and every threat are in the arena": (
      { world, rules, player, flagships, ships, bombs, projectiles },
    ) => allInside(world, rules, player, flagships, ships, bombs, projectiles),
    "there are no more ships than the round allows": ({ world, rules, ships }) =>
      ships.size <= inRound(world, rules.mostShips),
    "the round's points are part of the score": ({ world, player, Tally }) =>
      Tally.points[player] <= world.score,
    "heat is from 0 to 1": ({ player, Heat }) => Heat.level[player] >= 0 && Heat.level[player] <= 1,
    ...lostWithoutHealth,
  },
});
