import { LOST, WON } from "../../ecs/components.ts";
import type { Invariants } from "../../engine/simulation.ts";
import { GAME } from "../../ecs/world.ts";
import { DATES, LAST_DAY } from "./calendar.ts";
import { fateOf } from "./days.ts";
import type { Scene } from "./scene.ts";

export const invariants: Invariants<Scene> = {
  "the game is won exactly at the end of the trail": ({ world, rules, player }) =>
    (world.Progress.outcome[GAME] === WON) === (world.Position.x[player] === rules.miles),
  "the game is lost exactly when food, health or time is gone": (scene) =>
    (scene.world.Progress.outcome[GAME] === LOST) === (fateOf(scene) !== undefined),
  "food and health are in range": ({ world, rules, player, Supplies }) =>
    Supplies.food[player] >= 0 && world.Health.points[player] <= rules.health,
  "a month ends with all its bad days": ({ world, rules, player, Month }) => {
    const { date, monthLength } = DATES[Math.min(LAST_DAY - 1, world.Position.y[player])];
    return date < monthLength || Month.badDays[player] === rules.badDaysPerMonth;
  },
};
