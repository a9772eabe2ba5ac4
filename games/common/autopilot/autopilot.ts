import type { Bot } from "../../../engine/bot.ts";
import type { Arena } from "../../../systems/arena.ts";
import type { Stick } from "../../../engine/stick.ts";
import { DangerMap, SLOT_TICKS } from "./danger_map.ts";
import { Reckoner } from "./reckoner.ts";
import { Router } from "./router.ts";

export interface Navigation {
  readonly reckoner: Reckoner;
  /** Empty at the start of each decision. */
  readonly dangers: DangerMap;
  readonly router: Router;
}

/** An expert for a stage with things to dodge. It decides once a slot, and holds that action. */
export function autopilot<Observation extends { x: number; y: number }>(
  { rules, lag }: { rules: Arena & { heartColumnsPerSecond: number }; lag: number },
  stick: Stick,
  ways: number,
  decide: (seen: Observation, navigation: Navigation) => number,
): Bot<Observation> {
  const reckoner = new Reckoner(stick, rules, rules.heartColumnsPerSecond, lag);
  const dangers = new DangerMap(rules, lag);
  const navigation = { reckoner, dangers, router: new Router(reckoner, dangers, ways) };
  let ticks = 0;
  let action = 0;
  return {
    reset(): void {
      reckoner.reset();
      ticks = 0;
    },
    act(seen): number {
      if (ticks++ % SLOT_TICKS === 0) {
        reckoner.look(seen);
        dangers.clear();
        action = decide(seen, navigation);
      }
      return reckoner.send(action);
    },
  };
}
