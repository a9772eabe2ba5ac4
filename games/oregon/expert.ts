import type { Bot, BotSetup } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { Planner } from "./planner.ts";
import { HUNT, REST, type Rules, TRAVEL } from "./rules.ts";

/** Planning takes about a second, so the last plan is kept for the next bot with those rules. */
let last: { rules: string; planner: Planner } | undefined;

export function expert({ rules }: BotSetup<Rules>): Bot<Observation> {
  const key = JSON.stringify(rules);
  if (last?.rules !== key) last = { rules: key, planner: new Planner(rules) };
  const { planner } = last;
  return { act: (seen) => planner.choose(seen) ?? goFar(seen, rules) };
}

export function casual({ rules }: BotSetup<Rules>): Bot<Observation> {
  return { act: (seen) => goFar(seen, rules) };
}

/** A rule of thumb. Even where arriving is out of reach, miles still score. */
function goFar({ food, health }: Observation, rules: Rules): number {
  if (food <= rules.huntPounds * 0.8) return HUNT;
  return health <= Math.min(2, rules.health - 1) ? REST : TRAVEL;
}
