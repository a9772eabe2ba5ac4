import { type Bot, type BotSetup, DelayLine } from "gambit-arcade/kit";
import { Forecast } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import { plan } from "./search.ts";
import { FIRE, LEFT, RIGHT, type Rules } from "./rules.ts";

const MAX_PLANS_KEPT = 1000;

/** Follows a plan, and makes a new one when the board is not what the plan expected. */
export function expert({ rules, lag }: BotSetup<Rules>): Bot<Observation> {
  const sent = new DelayLine(lag);
  const plans = new Map<string, number[]>();
  let actions: number[] = [];
  let expected = "";
  const name = (board: Forecast): string => `${board.slack} ${board.key}`;

  function recall(board: Forecast): number[] {
    if (plans.size === MAX_PLANS_KEPT) plans.clear();
    const known = plans.get(name(board)) ?? plan(board);
    plans.set(name(board), known);
    return known.toReversed();
  }

  return {
    reset(): void {
      sent.clear();
      expected = "";
    },
    act(seen): number {
      const board = Forecast.of(seen, rules.descentTurns);
      for (let turn = 0; turn < lag; turn++) board.play(sent.at(turn));
      if (name(board) !== expected) actions = recall(board);
      const action = actions.pop() ?? FIRE;
      expected = name(board.play(action));
      sent.push(action);
      return action;
    },
  };
}

/** Empties the column overhead, and then goes to the nearest one that has any left. */
export function casual(): Bot<Observation> {
  return {
    act({ ship, heights }): number {
      for (let step = 0; step < heights.length; step++) {
        if (heights[ship - step] > 0) return step === 0 ? FIRE : LEFT;
        if (heights[ship + step] > 0) return RIGHT;
      }
      return FIRE;
    },
  };
}
