// Learns `bounce` from nothing by the cross-entropy method: deno run examples/learner.ts
import { createEnv, Random } from "gambit-arcade";

const GENERATIONS = 40;
const POPULATION = 100;
const ELITE = 10;
const SEEDS_EACH = 3;
const UNSEEN_SEEDS = 200;
/** The first features are the paddle and the ball. The rest, the wall, it can do without. */
const INPUTS = 7;

const env = createEnv("bounce", { frameSkip: 3, maxTicks: 60 * 180 });
const features = env.features();
const random = new Random().seed(1);

/** A linear policy: the action whose weights agree most with the features. */
function choose(weights: readonly number[]): number {
  env.features(features);
  let [best, most] = [0, -Infinity];
  for (let action = 0; action < env.actions.length; action++) {
    let sum = 0;
    for (let i = 0; i < INPUTS; i++) sum += weights[action * INPUTS + i] * features[i];
    if (sum > most) [best, most] = [action, sum];
  }
  return best;
}

/** Plays round 1, and returns the rewards. */
function play(weights: readonly number[], seed: number): number {
  let rewards = 0;
  for (env.reset(seed); !env.done && env.round === 1;) rewards += env.step(choose(weights)).reward;
  return rewards;
}

const count = (length: number): number[] => Array.from({ length }, (_, i) => i);
const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;
const bell = (): number => count(3).reduce((sum) => sum + random.float(-1, 1), 0);

let centre = count(env.actions.length * INPUTS).map(() => 0);
let spread = centre.map(() => 1);
for (const generation of count(GENERATIONS)) {
  const seeds = count(SEEDS_EACH).map((i) => generation * SEEDS_EACH + i);
  const elite = count(POPULATION)
    .map(() => centre.map((weight, i) => weight + spread[i] * bell()))
    .map((weights) => ({ weights, reward: mean(seeds.map((seed) => play(weights, seed))) }))
    .sort((a, b) => b.reward - a.reward).slice(0, ELITE);
  centre = centre.map((_, i) => mean(elite.map(({ weights }) => weights[i])));
  // A little extra spread keeps it exploring.
  spread = centre.map((middle, i) =>
    0.1 + Math.sqrt(mean(elite.map(({ weights }) => (weights[i] - middle) ** 2)))
  );
  console.log(
    `generation ${generation + 1}: reward ${mean(elite.map(({ reward }) => reward)).toFixed(0)}`,
  );
}

const cleared = count(UNSEEN_SEEDS).filter((i) => play(centre, 1_000_000 + i) > 0 && env.round > 1);
console.log(`cleared round 1 on ${cleared.length} of ${UNSEEN_SEEDS} unseen seeds`);
