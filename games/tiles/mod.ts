import type { Game } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { SceneSimulation } from "../../engine/simulation.ts";
import { WALKING_STICK } from "../../systems/steering.ts";
import { expert } from "./expert.ts";
import { invariants } from "./invariants.ts";
import { features, type Observation, observer } from "./observation.ts";
import { ruleBook, type Rules } from "./rules.ts";
import { createScene, FLASH, type Scene } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { COLOR, draw } from "./view.ts";

const mustBeSeen = ({ board, Board }: Scene): boolean => Board.phase[board] === FLASH;
const logic = { start, advance, observer, draw, mustBeSeen, invariants };

export const tiles: Game<Rules, Observation> = {
  id: "tiles",
  title: "Sneaky Tiles",
  course: "ENGG1310",
  color: COLOR,
  idea: "The safe tiles flash green for an instant. Then you have five seconds to stand on one, " +
    "before the rest are electrified. The sooner you settle, the more you score.",
  tip: "Count the columns and rows from your heart to the tile, and walk them one at a time.",
  rounds: ["Five safe tiles", "A shorter flash", "Three safe tiles", "Only one", "Do not blink"],
  controls: { kind: "stick" },
  actions: WALKING_STICK.actions,
  ruleBook,
  presets: { classic: { about: "The standard game", rules: {} } },
  previewRules: { rows: 7, tileWidth: 5, countdownSeconds: 1, moveSeconds: 3, revealSeconds: 1 },
  maxTicks: toTicks(5 * 60),
  features,
  create: (rules, events) => new SceneSimulation(createScene(rules, events), logic),
  expert,
};
