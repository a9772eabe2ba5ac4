import * as kit from "gambit-arcade/kit";
import { type Observation, observation } from "./observation.ts";
import { ruleBook, type Rules } from "./rules.ts";
import { kinds } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { draw } from "./view.ts";

/** The expert, which a game can do without. It takes the free square nearest to the apple. */
function act(rules: Rules, seen: Observation): number {
  if (!seen.stepping) return 0;
  const apple = seen.apple.indexOf(1);
  const costs = [1, 2, 3, 4].map((action) => {
    const next = kit.beside(seen, kit.FOUR_WAY_STICK, action);
    if (!kit.isOnGrid(rules, next) || seen.tail[kit.squareIndex(rules, next)]) return Infinity;
    return Math.abs(next.x - apple % rules.columns) +
      Math.abs(next.y - Math.floor(apple / rules.columns));
  });
  return 1 + costs.indexOf(Math.min(...costs));
}

export default kit.defineGame({
  id: "snake",
  title: "Snake",
  color: kit.palette.GREEN,
  idea: ({ quota }) => `Eat ${kit.counted(quota, "apple")}. Keep off the walls and your own tail.`,
  tip: "Two quick taps turn you right round.",
  actions: kit.FOUR_WAY_STICK.actions,
  controls: {
    kind: "keys",
    keys: { left: "left", right: "right", up: "up", down: "down" },
    realTime: true,
  },
  rules: ruleBook,
  kinds,
  start,
  advance,
  draw,
  observation,
  expert: ({ rules }) => ({ act: (seen) => act(rules, seen) }),
  invariants: {
    "the head is not on the tail": ({ world, player, tail }) =>
      !kit.entityAt(world, kit.positionOf(world, player), tail),
  },
});
