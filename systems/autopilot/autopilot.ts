import type { Bot } from "../../ecs/bot.ts";
import type { Arena } from "../arena.ts";
import type { Stick } from "../steering.ts";
import { DangerMap, SLOT_TICKS } from "./danger_map.ts";
import { Hands } from "./hands.ts";
import { Router } from "./router.ts";

export interface Cockpit {
  readonly hands: Hands;
  /** Empty at the start of each decision. */
  readonly dangers: DangerMap;
  readonly router: Router;
}

/** An expert for a stage with things to dodge. It decides once a slot, and holds that action. */
export function autopilot<Observation extends { x: number; y: number }>(
  { rules, lag }: { rules: Arena & { heartColumnsPerSecond: number }; lag: number },
  stick: Stick,
  ways: number,
  decide: (seen: Observation, cockpit: Cockpit) => number,
): Bot<Observation> {
  const hands = new Hands(stick, rules, rules.heartColumnsPerSecond, lag);
  const dangers = new DangerMap(rules, lag);
  const cockpit = { hands, dangers, router: new Router(hands, dangers, ways) };
  let ticks = 0;
  let action = 0;
  return {
    reset(): void {
      hands.reset();
      ticks = 0;
    },
    act(seen): number {
      if (ticks++ % SLOT_TICKS === 0) {
        hands.look(seen);
        dangers.clear();
        action = decide(seen, cockpit);
      }
      return hands.send(action);
    },
  };
}
