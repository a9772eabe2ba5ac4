// The work that docs/performance.md sets beside PufferLib's Breakout: `bounce` on `classic`, with
// random actions, and its features written on each step.
import { Random } from "../../ecs/random.ts";
import { createEnv, createVectorEnv } from "../../mod.ts";
import { BATCH, warmup } from "../play.ts";
import { stepper } from "../stage.ts";

const env = createEnv("bounce");
const features = env.features();
const random = new Random().seed(1);
let seed = 0;

Deno.bench(`bounce: ${BATCH} steps of one env`, { warmup }, () => {
  for (let i = 0; i < BATCH; i++) {
    if (env.done) env.reset(++seed);
    env.step(random.int(0, env.actions.length - 1));
    env.features(features);
  }
});

Deno.bench("bounce: a step of 1024 envs", { warmup }, stepper(createVectorEnv("bounce", 1024)));
