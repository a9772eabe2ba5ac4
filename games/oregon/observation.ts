import type { Features } from "../../engine/game.ts";
import { GAME } from "../../ecs/world.ts";
import { unit } from "../../systems/crowd.ts";
import { DATES, LAST_DAY } from "./calendar.ts";
import { type Fate, fateOf } from "./days.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";

export interface Observation {
  /** In pounds. */
  food: number;
  health: number;
  miles: number;
  milesLeft: number;
  /** Days since 1 March, and days until 31 December. */
  day: number;
  daysLeft: number;
  month: string;
  date: number;
  badDaysThisMonth: number;
  eventsThisMonth: number;
  score: number;
  /** How the journey ended, or "none". */
  ending: Fate | "arrived" | "none";
}

export function look(scene: Scene, seen = {} as Observation): Observation {
  const { world, rules, player, Supplies, Month } = scene;
  seen.food = Supplies.food[player];
  seen.health = world.Health.points[player];
  seen.miles = world.Position.x[player];
  seen.milesLeft = rules.miles - seen.miles;
  seen.day = world.Position.y[player];
  seen.daysLeft = LAST_DAY - seen.day;
  seen.month = DATES[seen.day].month;
  seen.date = DATES[seen.day].date;
  seen.badDaysThisMonth = Month.badDays[player];
  seen.eventsThisMonth = Month.mishaps[player];
  seen.score = world.Progress.score[GAME];
  seen.ending = fateOf(scene) ?? (seen.milesLeft === 0 ? "arrived" : "none");
  return seen;
}

export function observer(scene: Scene): () => Observation {
  const seen = {} as Observation;
  return () => look(scene, seen);
}

export const features: Features<Rules, Observation> = {
  count: () => 7,
  write(into, at, seen, rules): void {
    into[at] = unit(seen.food / rules.food);
    into[at + 1] = seen.health / rules.health;
    into[at + 2] = seen.milesLeft / rules.miles;
    into[at + 3] = seen.daysLeft / LAST_DAY;
    into[at + 4] = seen.date / 31;
    into[at + 5] = seen.badDaysThisMonth / (rules.badDaysPerMonth || 1);
    into[at + 6] = seen.eventsThisMonth;
  },
};
