import { allInside, defineGame, lostWithoutHealth, WALKING_STICK } from "gambit-arcade/kit";
import { SWEEP_TICKS } from "./bullets.ts";
import { compactFeatures } from "./compact.ts";
import { casual, expert } from "./expert.ts";
import { observation } from "./observation.ts";
import { presets } from "./presets.ts";
import { progress, ticksToSurvive } from "./rounds.ts";
import { ruleBook } from "./rules.ts";
import { kinds, queries } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { redrawSecrets } from "./secrets.ts";
import { COLOR, draw } from "./view.ts";
import { idea, rounds, tip } from "./words.ts";

export const boss = defineGame({
  id: "boss",
  title: "Chess Boss Bullet Hell",
  course: "ENGG1330",
  color: COLOR,
  idea,
  tip,
  rounds,
  tallied: true,
  controls: { kind: "stick", stick: WALKING_STICK },
  rules: ruleBook,
  presets,
  previewRules: { width: 50, height: 14, knightSquareRows: 3, startRound: 7 },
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
    "every piece and warning is in the arena": (
      { world, rules, player, knight, snake, tail, warnings, pieces },
    ) => allInside(world, rules, player, knight, snake, tail, warnings, pieces),
    "bullets that leave are swept away": ({ world, rules, bullets }) =>
      world.roundTicks % SWEEP_TICKS !== 0 || allInside(world, rules, bullets),
    "no two chessmen hold one square": ({ pieces, Move }) =>
      new Set(pieces.entities.map((id) => `${Move.x[id]} ${Move.y[id]}`)).size === pieces.size,
    "no round outlasts its time": (scene) => ticksToSurvive(scene) >= 0,
    ...lostWithoutHealth,
  },
});
