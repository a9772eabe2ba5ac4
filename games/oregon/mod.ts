import { defineGame, isLost, isWon } from "gambit-arcade/kit";
import { DATES, LAST_DAY } from "./calendar.ts";
import { fateOf } from "./days.ts";
import { casual, expert } from "./expert.ts";
import { observation } from "./observation.ts";
import { playPlain } from "./plain.ts";
import { ACTIONS, ruleBook } from "./rules.ts";
import { kinds, today } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { COLOR, draw } from "./view.ts";
import { COMMANDS, describe, idea, interpret } from "./words.ts";

export const oregon = defineGame({
  id: "oregon",
  title: "Oregon Trail",
  color: COLOR,
  idea,
  tip: "Every day off the trail counts against you. Hunt and rest as late as you dare.",
  controls: { kind: "prompt", commands: COMMANDS, interpret },
  actions: ACTIONS,
  rules: ruleBook,
  presets: {
    classic: { about: "Very hard: perfect play arrives about one time in seven", rules: {} },
    frontier: {
      about: "Fair: with mishaps, but careful play arrives seven times in ten",
      rules: { appetite: true, events: true, travelMiles: [80, 110] },
    },
  },
  menuPreset: "frontier",
  previewRules: { miles: 800, food: 200, travelMiles: [80, 110] },
  maxTicks: 1000,
  turns: { framesPerAdvance: 6, asksName: true, describe, playPlain },
  kinds,
  start,
  advance,
  draw,
  observation,
  expert,
  casual,
  replayPosition: (scene) => [scene.Journey.miles[scene.player], today(scene)],
  invariants: {
    "the game is won exactly at the end of the trail": ({ world, rules, player, Journey }) =>
      isWon(world) === (Journey.miles[player] === rules.miles),
    "the game is lost exactly when food, health or time is gone": (scene) =>
      isLost(scene.world) === (fateOf(scene) !== undefined),
    "food and health are in range": ({ rules, player, Health, Supplies }) =>
      Supplies.food[player] >= 0 && Health.points[player] <= rules.health,
    "a month ends with all its bad days": (scene) => {
      const { date, monthLength } = DATES[Math.min(LAST_DAY - 1, today(scene))];
      return date < monthLength ||
        scene.Month.badDays[scene.player] === scene.rules.badDaysPerMonth;
    },
  },
});
