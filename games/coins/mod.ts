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

export const coins: Game<Rules, Observation> = {
  id: "coins",
  title: "Coin Frenzy",
  course: "ENGG1320",
  color: COLOR,
  idea: "Collect the quota before the time runs out. A * is one coin. A $ is two, and five more " +
    "seconds. An X takes three coins and five seconds.",
  tip: "The shield refills slowly. Save it for a $ that lies behind a trap.",
  rounds: ["Pocket money", "More traps", "Rush hour", "Time is money", "Twenty seconds"],
  controls: { kind: "stick", button: "shield" },
  actions: FULL_STICK.actions,
  ruleBook,
  presets: { classic: { about: "The standard game", rules: {} } },
  previewRules: { width: 50, height: 14, startRound: 2 },
  maxTicks: toTicks(15 * 60),
  features,
  create: (rules, events) =>
    new SceneSimulation(createScene(rules, events), { start, advance, observer, draw, invariants }),
  expert,
};
