import type { Bot, BotSetup } from "../../engine/bot.ts";
import type { Stick } from "../../engine/stick.ts";
import type { Arena } from "../../systems/arena.ts";
import type { Point } from "../../systems/movement.ts";
import { CASUAL, casualBot } from "../casual.ts";
import { DangerMap } from "./danger_map.ts";
import { Reckoner } from "./reckoner.ts";
import { ARROW_WAYS, Router } from "./router.ts";

const EXPERT_DECISION_TICKS = 4;

/** The rules that an autopilot needs. */
export type HeartRules = Arena & { readonly heartColumnsPerSecond: number };

/** What a bot steers a heart with. */
export interface Navigation<Rules> {
  /** The rules in force. */
  readonly rules: Rules;
  /** The ticks until a decision takes effect. */
  readonly lag: number;
  /** Where the heart will be by then. */
  readonly reckoner: Reckoner;
  /** Empty at the start of each decision. */
  readonly dangers: DangerMap;
  /** It finds a way through the dangers. */
  readonly router: Router;
}

/** Marks the dangers that it sees, and returns an action. */
export type Decide<Rules, Observation> = (
  seen: Observation,
  navigation: Navigation<Rules>,
) => number;

function navigate<Rules extends HeartRules>(
  rules: Rules,
  lag: number,
  stick: Stick,
  ways: number,
  decisionTicks: number,
): Navigation<Rules> {
  const reckoner = new Reckoner(stick, rules, rules.heartColumnsPerSecond, lag);
  const dangers = new DangerMap(rules, lag, decisionTicks);
  return { rules, lag, reckoner, dangers, router: new Router(reckoner, dangers, ways) };
}

/** An expert for a stage with things to dodge. It decides every few ticks, and holds that action. */
export function autopilot<Rules extends HeartRules, Observation extends Point>(
  stick: Stick,
  ways: number,
  decide: Decide<Rules, Observation>,
): (setup: BotSetup<Rules>) => Bot<Observation> {
  return ({ rules, lag }) => {
    const navigation = navigate(rules, lag, stick, ways, EXPERT_DECISION_TICKS);
    const { reckoner, dangers } = navigation;
    let ticks = 0;
    let action = 0;
    return {
      reset(): void {
        reckoner.reset();
        ticks = 0;
      },
      act(seen): number {
        if (ticks++ % EXPERT_DECISION_TICKS === 0) {
          reckoner.look(seen);
          dangers.clear();
          action = decide(seen, navigation);
        }
        return reckoner.send(action);
      },
    };
  };
}

/** The ordinary player in such a stage. `decide` gets misjudged positions, and only near dangers count. */
export function casualPilot<Rules extends HeartRules, Observation extends Point>(
  stick: Stick,
  decide: Decide<Rules, Observation>,
): (setup: BotSetup<Rules>) => Bot<Observation> {
  return ({ rules, lag }) => {
    const navigation = navigate(
      rules,
      lag + CASUAL.lagTicks,
      stick,
      ARROW_WAYS,
      CASUAL.decisionTicks,
    );
    const { reckoner, dangers } = navigation;
    dangers.margin = CASUAL.marginColumns;
    return casualBot((senses) => ({
      reset: () => reckoner.reset(),
      sent: (action) => reckoner.send(action),
      decide(seen): number {
        reckoner.look(seen);
        dangers.clear();
        dangers.limitTo(reckoner, CASUAL.attentionColumns, CASUAL.foresightTicks);
        return decide(senses.blur(seen), navigation);
      },
    }));
  };
}
