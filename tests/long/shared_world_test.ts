import assert from "node:assert/strict";
import { createEnv, createVectorEnv, Random } from "../../mod.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { range } from "../support/scene.ts";

const ENVS = 3;
const TURNS = 500;

/** Each does one thing to an env, and returns what that showed. */
function chooseMove(random, game, saved) {
  const seed = random.int(0, 1e9);
  const action = random.int(0, game.actions.length - 1);
  const snapshot = saved[random.int(0, saved.length - 1)];
  const play = (steps, choose) => (env) =>
    range(steps).map(() => env.done ? env.reset(seed) : env.step(choose(env)));
  const moves = [
    [60, play(1, () => action)],
    [12, play(20, () => action)],
    [10, play(2, (env) => env.expertAction())],
    [8, (env) => env.observe()],
    [4, (env) => env.text()],
    [3, (env) => env.restore(snapshot)],
    [2, (env) => env.reseed(seed)],
    [1, (env) => env.reset(seed)],
  ];
  let draw = random.int(1, 100);
  return moves.find(([percent]) => (draw -= percent) <= 0)[1];
}

for (const game of ALL_GAMES) {
  Deno.test(`envs of ${game.id} that take turns in one world play as if each had its own`, () => {
    const random = new Random().seed(1);
    for (const preset of Object.keys(game.presets)) {
      const options = { preset, featureSet: "full", frameSkip: game.turns ? 1 : 3, sticky: 0.1 };
      const { envs } = createVectorEnv(game, ENVS, options);
      const alone = range(ENVS).map((seed) => createEnv(game, { ...options, seed }));
      const saved = [envs[0].snapshot()];
      for (const turn of range(TURNS)) {
        const i = random.int(0, ENVS - 1);
        const move = chooseMove(random, game, saved);
        const [shared, own] = [envs[i], alone[i]].map((env) => [move(env), env.features()]);
        assert.deepEqual(shared, own, `${preset}, turn ${turn}`);
        if (turn % 20 === 0) saved.push(envs[i].snapshot());
      }
      assert.deepEqual(envs.map((env) => env.hash()), alone.map((env) => env.hash()), preset);
    }
  });
}
