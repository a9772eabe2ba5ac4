// What a learner's step costs, with random actions. Each stage has a file in learning/.
import { Random } from "../ecs/random.ts";
import { VectorEnv } from "../env/vector.ts";
import { findGame } from "../games/list.ts";
import { envOptionsOf, findStage } from "../headless/suite/stages.ts";

const ENVS = 256;
/** By then the envs have drifted apart, as they do in training. */
const EARLIER_STEPS = 400;

export function benchStage(id: string): void {
  const [game, options] = [findGame(id), envOptionsOf(findStage(id))];
  const features = new VectorEnv(game, ENVS, options);
  const pixels = new VectorEnv(game, ENVS, { ...options, observation: "pixels" });
  const step = stepper(features);
  for (let i = 0; i < EARLIER_STEPS; i++) step();
  features.envs.forEach((env, i) => pixels.envs[i].restore(env.snapshot()));
  Deno.bench(`suite-${id}-v2: a step of ${ENVS} envs, features`, step);
  Deno.bench(`suite-${id}-v2: a step of ${ENVS} envs, pixels`, { warmup: 20 }, stepper(pixels));
}

export function stepper(vector: VectorEnv): () => void {
  const { count, actions: { length: choices } } = vector;
  const random = new Random().seed(1);
  const actions = Uint8Array.from({ length: 8 * count }, () => random.int(0, choices - 1));
  return () => {
    const first = random.int(0, actions.length - count);
    vector.step(actions.subarray(first, first + count));
  };
}
