import type { Game } from "../../engine/game.ts";
import { SceneSimulation } from "../../engine/simulation.ts";
import { expert } from "./expert.ts";
import { invariants } from "./invariants.ts";
import { features, type Observation, observer } from "./observation.ts";
import { playPlain } from "./plain.ts";
import { ACTIONS, ruleBook, type Rules } from "./rules.ts";
import { createScene } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { COLOR, draw } from "./view.ts";
import { COMMANDS, interpret } from "./words.ts";

export const oregon: Game<Rules, Observation> = {
  id: "oregon",
  title: "Oregon Trail",
  color: COLOR,
  idea: "Take a wagon 2,000 miles from New York City to Oregon between 1 March and 31 December. " +
    "You eat every day, and two days in each month cost you health.",
  tip: "Every day off the trail counts against you. Hunt and rest as late as you dare.",
  rounds: [],
  controls: { kind: "prompt", commands: COMMANDS, interpret },
  actions: ACTIONS,
  ruleBook,
  presets: {
    classic: { about: "Very hard: perfect play arrives about one time in seven", rules: {} },
    frontier: {
      about: "Fair: with mishaps, but careful play arrives seven times in ten",
      rules: { appetite: true, events: true, travelMiles: [80, 110] },
    },
  },
  previewRules: { miles: 800, food: 200, travelMiles: [80, 110] },
  maxTicks: 1000,
  features,
  turns: { framesPerAdvance: 6, asksName: true, playPlain },
  create: (rules, events) =>
    new SceneSimulation(createScene(rules, events), { start, advance, observer, draw, invariants }),
  expert,
};
