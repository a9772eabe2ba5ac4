import assert from "node:assert/strict";
import { Env } from "../../env/env.ts";
import { envOptionsOf, FIRST_SEED } from "../../headless/suite/stages.ts";
import { arcade } from "./command.ts";
import { range } from "./scene.ts";

export async function simulate(words, options) {
  const { out, err } = await arcade(["sim", ...words.split(" "), "--workers=1", "--json"], options);
  assert.ok(out, err);
  return JSON.parse(out);
}

/** A stage's first episodes, played in its env. */
export function playEnv(stage, episodes, choose, firstSeed = FIRST_SEED) {
  const played = range(episodes).map((i) => {
    const env = new Env(stage.setup.game, { ...envOptionsOf(stage), seed: firstSeed + i });
    for (let step = 0; !env.done; step++) env.step(choose(env, step));
    return env;
  });
  return ["score", "progress", "ticks"].map((name) => played.map((env) => env[name]));
}

export const episodesOf = ({ scores, progress, ticks }) => [scores, progress, ticks];
