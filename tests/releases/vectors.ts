import { createVectorEnv } from "../../mod.ts";
import { Trace } from "./pinned.ts";

const ARRAYS = ["observations", "rewards", "terminated", "truncated", "scores", "seeds"];

/** Steps a vector env with seeded actions. Returns a running hash of each array, and of endings. */
export function traceVector({ game, count, options, steps }) {
  const vector = createVectorEnv(game, count, options);
  const traces = Object.fromEntries([...ARRAYS, "endings"].map((name) => [name, new Trace()]));
  const actions = new Uint8Array(count);
  const size = vector.featureCount;
  let [state, episodes] = [1, 0];
  const draw = (choices) => ((state = Math.imul(state, 1664525) + 1013904223) >>> 16) % choices;
  traces.observations.add(vector.observations);
  for (let step = 0; step < steps; step++) {
    // An action is held for a while, so that the player gets somewhere.
    for (let i = 0; i < count; i++) if (draw(3) === 0) actions[i] = draw(vector.actions.length);
    vector.step(actions);
    for (const name of ARRAYS) traces[name].add(vector[name]);
    for (let i = 0; i < count; i++) {
      if (!vector.terminated[i] && !vector.truncated[i]) continue;
      episodes++;
      traces.endings.add([step, i, vector.finalScores[i], vector.won[i]]);
      traces.endings.add(vector.finalObservations.subarray(i * size, (i + 1) * size));
      if (vector.autoreset === "disabled") vector.restart(i);
    }
  }
  const hashes = Object.entries(traces).map(([name, trace]) => [name, String(trace)]);
  return { featureCount: size, episodes, ...Object.fromEntries(hashes) };
}
