import { Canvas } from "../engine/canvas.ts";
import { EventLog } from "../ecs/events.ts";
import { Random } from "../ecs/random.ts";
import type { Game } from "../engine/game.ts";
import { STILL } from "../engine/presentation.ts";
import { Env } from "../env/env.ts";
import { VectorEnv } from "../env/vector.ts";
import { ScreenDiff } from "../terminal/diff.ts";
import { busiestRounds, looper, record, SEED } from "./recording.ts";

/** A tick is too short to time alone. A thousand of them in µs is one in ns. */
const BATCH = 1000;
const ROLLOUT_STEPS = 30;
const VECTORS = [[64, "features"], [1024, "features"], [64, "pixels"]] as const;

type Bench = (name: string, body: () => void) => void;

export function benchGame(game: Game): void {
  const bench: Bench = (name, body) => Deno.bench(`${game.id}: ${name}`, body);
  const { setup, actions } = record(game);

  for (const preset of Object.keys(game.presets)) benchRound(game, bench, preset);
  for (const round of busiestRounds(game)) {
    for (const preset of ["classic", "hard"]) benchRound(game, bench, preset, round);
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

  bench("the expert's action", () => void midway.expertAction());
  benchVectors(game, bench);
}

function benchRound(game: Game, bench: Bench, preset: string, round?: number): void {
  const { setup, actions } = record(game, round, preset);
  const where = round ? `${preset} round ${round}` : preset;
  const play = looper(game.create(setup.rules), actions);
  bench(`${BATCH} ticks of ${where}`, () => play(BATCH));
  if (!round || preset !== "classic") return;

  const env = new Env(game, { rules: setup.rules, seed: SEED });
  const half = actions.length >> 1;
  for (const action of actions.subarray(0, half)) env.step(action);
  const saved = env.snapshot();
  bench(`${ROLLOUT_STEPS} steps and a restore in ${where}`, () => {
    for (let i = 0; i < ROLLOUT_STEPS; i++) env.step(actions[half + i]);
    env.restore(saved);
  });
}

/** With random actions, so that the envs drift apart as they do in training. */
function benchVectors(game: Game, bench: Bench): void {
  const random = new Random().seed(SEED);
  const actions = Uint8Array.from({ length: 4096 }, () => random.int(0, game.actions.length - 1));
  for (const [count, observation] of VECTORS) {
    const vector = new VectorEnv(game, count, { observation });
    bench(`a step of ${count} envs, as ${observation}`, () => {
      const from = random.int(0, actions.length - count);
      vector.step(actions.subarray(from, from + count));
    });
  }
  bench("making 4096 envs", () => void new VectorEnv(game, 4096));
}
