import { allInside, defineGame, lostWithoutHealth, PADDLE_STICK, palette } from "gambit-arcade/kit";
import { compactFeatures, type Observation, observation } from "./observation.ts";
import { ruleBook } from "./rules.ts";
import { kinds } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { draw } from "./view.ts";

/** The expert, which a game can do without. It stands under the lowest drop. */
function act({ x, drops }: Observation): number {
  const lowest = drops.y.indexOf(Math.max(...drops.y.subarray(0, drops.count)));
  const gap = lowest < 0 ? 0 : drops.x[lowest] - x;
  return PADDLE_STICK.encode(Math.abs(gap) > 0.5 ? Math.sign(gap) : 0, 0, false);
}

export default defineGame({
  id: "rain",
  title: "Rain",
  color: palette.BLUE,
  idea: "Catch the drops, and miss no more than two. A golden one is worth five.",
  tip: "Start moving as soon as a drop appears.",
  controls: { kind: "stick", stick: PADDLE_STICK },
  rules: ruleBook,
  kinds,
  start,
  advance,
  draw,
  observation,
  compactFeatures,
  progress: ({ world, rules }) => Math.min(1, world.score / rules.quota),
  expert: () => ({ act }),
  invariants: {
    "every drop is in the arena": ({ world, rules, drops }) => allInside(world, rules, drops),
    ...lostWithoutHealth,
  },
});
