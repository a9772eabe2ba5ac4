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

export const asteroids: Game<Rules, Observation> = {
  id: "asteroids",
  title: "Asteroids",
  color: COLOR,
  idea: "Shoot down the asteroids before they reach your line. Every move or shot is a turn, " +
    "and every fifth turn they all come down a line.",
  tip: "Moving scores nothing. Take as much from a column as you dare before you leave it.",
  rounds: [],
  controls: { kind: "keys", keys: { left: "left", right: "right", action: "fire", down: "wait" } },
  actions: ACTIONS,
  ruleBook,
  presets: {
    classic: { about: "Three rows of five", rules: {} },
    varied: { about: "A board drawn from the seed", rules: { varied: true, x: 5, y: 8, g: 8 } },
  },
  previewRules: { x: 3, y: 6, g: 6 },
  maxTicks: 10_000,
  features,
  turns: { framesPerAdvance: 2, asksRules: ["x", "y", "g"], showsPar: true, playPlain },
  create: (rules, events) =>
    new SceneSimulation(createScene(rules, events), { start, advance, observer, draw, invariants }),
  expert,
};
