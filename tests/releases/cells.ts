import { hashText } from "../../ecs/hash.ts";
import { createEnv, Random } from "../../mod.ts";

/** A running hash of the cells that a learner sees, through 3,000 ticks of seeded play. */
export function hashCells(game, preset, rules) {
  const env = createEnv(game, { preset, rules, frameSkip: 30 });
  const random = new Random().seed(1);
  let hash = "";
  for (let step = 0; step < 100; step++) {
    if (env.done) env.reset(step);
    else env.step(random.int(0, env.actions.length - 1));
    const { glyphs, inks, papers } = env.cells();
    hash = hashText(hash + glyphs + inks + papers);
  }
  return hash;
}
