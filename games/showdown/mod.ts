import type { Game } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { SceneSimulation } from "../../engine/simulation.ts";
import { FULL_STICK } from "../../systems/steering.ts";
import { expert } from "./expert.ts";
import { invariants } from "./invariants.ts";
import { features, type Observation, observer } from "./observation.ts";
import { ruleBook, type Rules } from "./rules.ts";
import { createScene } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { COLOR, draw } from "./view.ts";

export const showdown: Game<Rules, Observation> = {
  id: "showdown",
  title: "Space Laser Showdown",
  course: "ENGG1340",
  color: COLOR,
  idea: "Score 2,000 points in each round: 100 for a ship, 50 for a bomb, 10 for a projectile. " +
    "A ship that reaches the left edge hurts you, and so does a bomb that explodes.",
  tip: "Keep firing and sweep up and down near the left edge. Projectiles aim at where you were.",
  rounds: ["Scouts", "Shoot the bombs before they blow", "The whole fleet"],
  controls: { kind: "stick", button: "fire", shooter: true },
  actions: FULL_STICK.actions,
  ruleBook,
  presets: { classic: { about: "The standard game", rules: {} } },
  previewRules: { width: 50, height: 14, startRound: 3 },
  maxTicks: toTicks(15 * 60),
  features,
  create: (rules, events) =>
    new SceneSimulation(createScene(rules, events), { start, advance, observer, draw, invariants }),
  expert,
};
