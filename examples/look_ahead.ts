// Tries each arrow in a model of the game: arcade play boss --bot examples/look_ahead.ts
import type { Model, ObservationFor, RulesFor } from "gambit-arcade";

type Seen = ObservationFor<"boss">;

const ARROWS = ["none", "up", "down", "left", "right"];
const TICKS_TO_HOLD = [6, 18, 36, 84];
const TICKS_AHEAD = 144;

export const options = { frameSkip: 6 };

let middle = { x: 0, y: 0 };

export function reset(_seed: number, { rules }: { rules: RulesFor<"boss"> }): void {
  middle = { x: rules.width / 2, y: rules.height / 2 };
}

/** How well it goes to hold an arrow for some ticks, and then stand still. */
function tryOut(model: Model<Seen>, arrow: string, hold: number): number {
  const { hits } = model;
  for (let tick = 0; tick < TICKS_AHEAD; tick += options.frameSkip) {
    model.step(tick < hold ? arrow : "none", options.frameSkip);
    if (model.hits > hits) return tick - 1000;
  }
  const { x, y } = model.observe();
  return -Math.abs(x - middle.x) - Math.abs(y - middle.y);
}

export function act(_seen: Seen, _features: unknown, imagine: () => Model<Seen>): string {
  const model = imagine();
  const present = model.snapshot();
  const values = ARROWS.map((arrow) =>
    Math.max(...TICKS_TO_HOLD.map((hold) => {
      model.restore(present);
      return tryOut(model, arrow, hold);
    }))
  );
  return ARROWS[values.indexOf(Math.max(...values))];
}
