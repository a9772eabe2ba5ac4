import type { Game } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { SceneSimulation } from "../../engine/simulation.ts";
import { PADDLE_STICK } from "../../systems/steering.ts";
import { expert } from "./expert.ts";
import { invariants } from "./invariants.ts";
import { features, type Observation, observer } from "./observation.ts";
import { ruleBook, type Rules } from "./rules.ts";
import { createScene } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { COLOR, draw } from "./view.ts";

export const bounce: Game<Rules, Observation> = {
  id: "bounce",
  title: "Bounce Field",
  course: "ENGG1300",
  color: COLOR,
  idea: "Keep the ball in play with your paddle, and break every block. " +
    "Blocks broken in one flight are worth more and more.",
  tip: "The paddle's edges send the ball out sharper and faster. Get it behind the wall.",
  rounds: ["Half a wall", "The full wall", "The full wall, and no second chance"],
  controls: { kind: "stick", button: "launch" },
  actions: PADDLE_STICK.actions,
  ruleBook,
  presets: { classic: { about: "The standard game", rules: {} } },
  previewRules: { width: 50, height: 14, blockRows: 3, paddleWidth: 9 },
  maxTicks: toTicks(15 * 60),
  features,
  create: (rules, events) =>
    new SceneSimulation(createScene(rules, events), { start, advance, observer, draw, invariants }),
  expert,
};
