import { Canvas } from "../engine/canvas.ts";
import { EventLog } from "../ecs/events.ts";
import type { Game } from "../engine/game.ts";
import { STILL } from "../engine/presentation.ts";
import { Env } from "../env/env.ts";
import { VectorEnv } from "../env/vector.ts";
import { ScreenDiff } from "../terminal/io/diff.ts";
import { busiestRounds, looper, record, SEED } from "./recording.ts";

/** A tick is too short to time alone. A thousand of them in µs is one in ns. */
const BATCH = 1000;
const VECTOR_ENVS = 64;

export function benchGame(game: Game): void {
  const bench = (name: string, body: () => void): void => Deno.bench(`${game.id}: ${name}`, body);
  const { setup, actions } = record(game);

  for (const round of [undefined, ...busiestRounds(game)]) {
    const recording = record(game, round);
    const play = looper(game.create(recording.setup.rules), recording.actions);
    bench(`${BATCH} ticks${round ? ` of round ${round}` : ""}`, () => play(BATCH));
  }

  const env = new Env(game, { seed: SEED });
  const features = env.features();
  let tick = 0;
  bench(`${BATCH} steps with features`, () => {
    for (let i = 0; i < BATCH; i++) {
      if (tick === actions.length) env.reset(SEED + (tick = 0));
      env.step(actions[tick++]);
      env.features(features);
    }
  });

  const midway = new Env(game, { seed: SEED });
  const half = actions.length >> 1;
  for (const action of actions.subarray(0, half)) midway.step(action);
  const saved = midway.snapshot();
  bench("observe", () => void midway.observe());
  bench("features", () => void midway.features(features));
  bench("snapshot, step and restore", () => {
    midway.snapshot(saved);
    midway.step(actions[half]);
    midway.restore(saved);
  });
  bench("reset", () => midway.reset(SEED));

  const events = new EventLog();
  const shown = game.create(setup.rules, { events });
  const playShown = looper(shown, actions);
  const canvas = new Canvas();
  const diff = new ScreenDiff({ depth: "true", ascii: false, left: 0, top: 0 });
  bench("tick, draw and diff", () => {
    playShown(1);
    events.age(1);
    canvas.clear();
    shown.draw(canvas, { ...STILL, calm: false, events: events.recent });
    diff.render(canvas);
  });

  const vector = new VectorEnv(game, VECTOR_ENVS);
  const batch = new Uint8Array(VECTOR_ENVS);
  let step = 0;
  bench(
    `a step of ${VECTOR_ENVS} envs`,
    () => vector.step(batch.fill(actions[step++ % actions.length])),
  );
}
