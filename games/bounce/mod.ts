import {
  allInside,
  defineGame,
  isLost,
  isWon,
  lostWithoutHealth,
  PADDLE_STICK,
} from "gambit-arcade/kit";
import { casual } from "./casual.ts";
import { compactFeatures } from "./compact.ts";
import { expert } from "./expert.ts";
import { observation } from "./observation.ts";
import { presets } from "./presets.ts";
import { progress } from "./rounds.ts";
import { ruleBook } from "./rules.ts";
import { kinds, queries } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { COLOR, draw } from "./view.ts";
import { buriesBall } from "./wall.ts";
import { idea, rounds, tip } from "./words.ts";

export const bounce = defineGame({
  id: "bounce",
  title: "Bounce Field",
  course: "ENGG1300",
  color: COLOR,
  idea,
  tip,
  rounds,
  tallied: true,
  controls: { kind: "stick", stick: PADDLE_STICK, button: "launch" },
  rules: ruleBook,
  presets,
  hitWords: ["ball lost", "balls lost"],
  previewRules: { width: 50, height: 14, blockRows: 3, paddleWidth: 9 },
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
  invariants: {
    "the paddle, the balls, the capsules and the blocks are in the arena": (scene) =>
      allInside(scene.world, scene.rules, scene.player, scene.balls, scene.capsules, scene.blocks),
    "one ball is held, or some are in flight": ({ held, flying }) =>
      held.size === (flying.size === 0 ? 1 : 0),
    "no ball is inside a block": (scene) => !buriesBall(scene, 0),
    "a ball in flight climbs or falls": ({ Velocity, flying }) =>
      flying.entities.every((ball) => Math.abs(Velocity.y[ball]) > 0.01),
    "unless it is lost, the game is won exactly when no block is left": ({ world, blocks }) =>
      isLost(world) || isWon(world) === (blocks.size === 0),
    ...lostWithoutHealth,
  },
});
