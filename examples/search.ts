// One search for every stage of the benchmark: arcade sim suite-v2 --bot examples/search.ts
// It does what the stage's short script wishes, unless the model shows that to end in a hit.
import type { Model } from "gambit-arcade";
import { actionFor, type Wish, wishFor } from "./scripts.ts";

export { reset } from "./scripts.ts";

const TICKS_IN_STEP = 4;
const STEPS_AHEAD = 9;
const STEPS_TO_HOLD = [2, 4, STEPS_AHEAD];
const WAYS = [0, -2, 2].flatMap((dx) => [0, -1, 1].map((dy) => [dx, dy] as const));

/** The steps for which it is safe to move for a while, and then stand still. */
function safeSteps(model: Model, [dx, dy, press]: Wish, hold: number): number {
  const { hits } = model;
  const [moving, still] = [actionFor([dx, dy, press]), actionFor([0, 0, press])];
  for (let step = 0; step < STEPS_AHEAD; step++) {
    model.step(step < hold ? moving : still, TICKS_IN_STEP);
    if (model.hits > hits) return step;
  }
  return STEPS_AHEAD;
}

export function act(seen: unknown, _features: unknown, imagine: () => Model): string {
  const wish = wishFor(seen);
  const miss = ([dx, dy]: Wish): number => Math.hypot(dx - wish[0], 2 * (dy - wish[1]));
  const others = WAYS.map(([dx, dy]): Wish => [dx, dy, wish[2]]).sort((a, b) => miss(a) - miss(b));
  const model = imagine();
  const present = model.snapshot();
  let best = { move: wish, steps: -1 };
  for (const move of [wish, ...others]) {
    for (const hold of STEPS_TO_HOLD) {
      model.restore(present);
      const steps = safeSteps(model, move, hold);
      if (steps === STEPS_AHEAD) return actionFor(move);
      if (steps > best.steps) best = { move, steps };
    }
  }
  return actionFor(best.move);
}
