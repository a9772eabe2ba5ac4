import type { Game } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { type Logic, SceneSimulation } from "../../engine/simulation.ts";
import { isInside } from "../../systems/arena.ts";
import { BLUE } from "../../games/common/palette.ts";
import { lostWithoutHealth } from "../../systems/rounds.ts";
import { PADDLE_STICK } from "../../systems/steering.ts";
import { ruleBook, type Rules } from "./rules.ts";
import { createScene, type Scene } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { draw } from "./view.ts";

interface Observation {
  /** Columns from the heart to the drop. */
  gap: number;
}

const logic: Logic<Scene, Observation> = {
  start,
  advance,
  draw,
  observer: ({ world: { Position }, player, drop }) => () => ({
    gap: Position.x[drop] - Position.x[player],
  }),
  invariants: {
    "the drop is in the arena": ({ world, rules, drop }) => isInside(world, drop, rules),
    ...lostWithoutHealth,
  },
};

export const rain: Game<Rules, Observation> = {
  id: "rain",
  title: "Rain",
  color: BLUE,
  idea: "Catch twenty drops, and miss no more than two.",
  tip: "Start moving as soon as a drop appears.",
  rounds: ["Drizzle"],
  controls: { kind: "stick" },
  actions: PADDLE_STICK.actions,
  ruleBook,
  presets: { classic: { about: "The standard game", rules: {} } },
  previewRules: {},
  maxTicks: toTicks(5 * 60),
  features: { count: () => 1, write: (into, at, { gap }, { width }) => into[at] = gap / width },
  create: (rules, events) => new SceneSimulation(createScene(rules, events), logic),
  expert: () => ({
    act: ({ gap }) => PADDLE_STICK.encode(Math.abs(gap) > 0.5 ? Math.sign(gap) : 0, 0, false),
  }),
};
