import { flag, integer, type RulesOf, span } from "gambit-arcade/kit";

export const ruleBook = {
  miles: integer(2000, 1, 10000, "The length of the trail"),
  food: integer(500, 1, 2000, "Pounds of food at the start"),
  health: integer(5, 1, 9, "Health at the start, and the most that rest restores"),
  travelDays: span(integer, [3, 7], 1, 10, "Days that travelling takes"),
  travelMiles: span(integer, [30, 60], 1, 1000, "Miles that it covers"),
  restDays: span(integer, [2, 5], 1, 10, "Days that resting takes"),
  restHealth: integer(1, 1, 9, "Health that it restores"),
  huntDays: span(integer, [2, 5], 1, 10, "Days that hunting takes"),
  huntPounds: integer(100, 1, 500, "Food that it brings"),
  poundsPerDay: integer(5, 0, 50, "Food eaten in a day"),
  badDaysPerMonth: integer(2, 0, 4, "Days in each month that cost 1 health"),
  appetite: flag(false, "What is eaten depends on the activity"),
  travelPoundsPerDay: integer(5, 0, 50, "With appetite: food eaten in a day of travel"),
  restPoundsPerDay: integer(3, 0, 50, "With appetite: food eaten in a day of rest"),
  huntPoundsPerDay: integer(7, 0, 50, "With appetite: food eaten in a day of hunting"),
  events: flag(false, "One mishap on a random day of each month"),
  eventPounds: span(integer, [1, 10], 0, 100, "Food that a mishap costs"),
  eventDays: span(integer, [1, 10], 0, 15, "Days that it costs"),
  eventHealth: span(integer, [0, 1], 0, 2, "Health that it costs"),
  spareDayPoints: integer(10, 0, 1000, "Points on arrival for each day to spare"),
};

export type Rules = RulesOf<typeof ruleBook>;

export const ACTIONS: readonly string[] = ["travel", "rest", "hunt"];
export const [TRAVEL, REST, HUNT] = ACTIONS.keys();

export function daysOf(rules: Rules, action: number): readonly number[] {
  return action === TRAVEL ? rules.travelDays : action === REST ? rules.restDays : rules.huntDays;
}

export function poundsPerDayOf(rules: Rules, action: number): number {
  if (!rules.appetite) return rules.poundsPerDay;
  if (action === TRAVEL) return rules.travelPoundsPerDay;
  return action === REST ? rules.restPoundsPerDay : rules.huntPoundsPerDay;
}

export function mean([least, most]: readonly number[]): number {
  return (least + most) / 2;
}
