// What a tick and a frame cost. Each game has a file in games/, since `deno bench` gives a file a
// V8 of its own, and the shared systems are then tuned for that game, as they are in use.
import { createBot } from "../bots/built_in.ts";
import { playEpisode } from "../bots/episode.ts";
import { EventLog } from "../ecs/events.ts";
import { Canvas, LARGE_SCREEN } from "../engine/canvas.ts";
import { playTurn, type Simulation } from "../engine/game.ts";
import { STILL } from "../engine/presentation.ts";
import { setUp } from "../engine/setup.ts";
import { Env } from "../env/env.ts";
import { findGame } from "../games/list.ts";
import { unpackActions } from "../replay/replay.ts";
import { ScreenDiff } from "../terminal/diff.ts";

const SEED = 1;
/** One tick is too short to time. So many of them in µs are one in ns. */
export const BATCH = 1000;
/** Enough for V8 to finish compiling. */
export const warmup = 300;

/** Replays a whole game of the expert's, over and over, so that its thinking is left out. */
export function benchPlay(id: string): void {
  const game = findGame(id);
  const setup = setUp(game, "hard" in game.presets ? "hard" : undefined);
  const env = new Env(game, { ...setup, record: true });
  playEpisode(env, createBot("expert", setup), SEED);
  const actions = unpackActions(env.toReplay());
  const group = `${id} on ${setup.preset}: at 60 FPS, a frame has 16.7 ms`;
  const play = replayer(env.simulation, actions);
  Deno.bench(`${id}: ${BATCH} ticks`, { group, warmup }, () => play(BATCH));

  const events = new EventLog();
  const shown = game.create(setup.rules, { events });
  const show = replayer(shown, actions);
  const canvas = new Canvas(LARGE_SCREEN.width, LARGE_SCREEN.height);
  const diff = new ScreenDiff({ depth: "true", ascii: false, left: 0, top: 0 });
  Deno.bench(`${id}: a frame of 160x46`, { group, warmup }, () => {
    show(1);
    events.age(1);
    canvas.clear();
    shown.draw(canvas, { ...STILL, calm: false, events: events.recent });
    diff.render(canvas);
  });
}

function replayer(simulation: Simulation, actions: Uint8Array): (ticks: number) => void {
  let next = 0;
  return (ticks) => {
    for (let i = 0; i < ticks; i++) {
      if (next === 0) simulation.reset(SEED);
      playTurn(simulation, actions[next]);
      if (++next === actions.length) next = 0;
    }
  };
}
