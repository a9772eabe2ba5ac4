import { type Fields, type ObservationOf, see } from "gambit-arcade/kit";
import { DATES, LAST_DAY } from "./calendar.ts";
import { fateOf } from "./days.ts";
import type { Rules } from "./rules.ts";
import { type Scene, today } from "./scene.ts";

const trail = ({ miles }: Rules): number => miles;
const milesLeft = (s: Scene): number => s.rules.miles - s.Journey.miles[s.player];
const MONTHS = [...new Set(DATES.map(({ month }) => month))];

export const observation = {
  food: see.number("In pounds", (rules) => 2 * rules.food, (s) => s.Supplies.food[s.player]),
  health: see.health,
  miles: see.number("Miles covered", trail, (s) => s.Journey.miles[s.player]),
  milesLeft: see.number("Miles to Oregon", trail, milesLeft),
  day: see.number("Days since 1 March", LAST_DAY, today),
  daysLeft: see.number("Days until 31 December", LAST_DAY, (s) => LAST_DAY - today(s)),
  month: see.choice("The month's name", MONTHS, (s) => DATES[today(s)].month),
  date: see.number("The day of the month", 31, (s) => DATES[today(s)].date),
  badDaysThisMonth: see.number("Bad days so far", 4, (s) => s.Month.badDays[s.player]),
  eventsThisMonth: see.number("Mishaps so far", 1, (s) => s.Month.mishaps[s.player]),
  score: see.score,
  ending: see.choice(
    "How the journey ended: arrived, starved, died or late. Until then, none",
    ["none", "arrived", "starved", "died", "late"],
    (scene) => fateOf(scene) ?? (milesLeft(scene) === 0 ? "arrived" : "none"),
  ),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;
