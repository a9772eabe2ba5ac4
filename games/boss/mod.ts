import type { Game } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { SceneSimulation } from "../../engine/simulation.ts";
import { WALKING_STICK } from "../../systems/steering.ts";
import { expert } from "./expert.ts";
import { invariants } from "./invariants.ts";
import { features, type Observation, observer } from "./observation.ts";
import { ruleBook, type Rules } from "./rules.ts";
import { createScene } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { COLOR, draw } from "./view.ts";

export const boss: Game<Rules, Observation> = {
  id: "boss",
  title: "Chess Boss Bullet Hell",
  course: "ENGG1330",
  color: COLOR,
  idea: "Survive seven rounds of the king's attacks. A dotted line warns of a laser, and its " +
    "trail burns for a moment after it has passed.",
  tip: "One step off a dotted line is enough. The snake only goes to the cell that it has marked.",
  rounds: [
    "Ranks",
    "Ranks and files",
    "Diagonals",
    "Run for the safe quadrant",
    "The snake wakes",
    "The knight gives check",
    "Endgame",
  ],
  controls: { kind: "stick" },
  actions: WALKING_STICK.actions,
  ruleBook,
  presets: { classic: { about: "The standard game", rules: {} } },
  previewRules: { width: 50, height: 14, knightSquareRows: 3, startRound: 7 },
  maxTicks: toTicks(15 * 60),
  features,
  create: (rules, events) =>
    new SceneSimulation(createScene(rules, events), { start, advance, observer, draw, invariants }),
  expert,
};
