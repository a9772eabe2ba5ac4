// Prints what a frame costs on each size of screen, in every round of a preset. With no preset,
// it takes a stage's busiest round, and also tells what a tick allocates.
// deno run bench/frames.ts GAME [PRESET]
import { cpuUsage } from "node:process";
import { EventLog } from "../ecs/events.ts";
import { Canvas, LARGE_SCREEN, SCREEN } from "../engine/canvas.ts";
import { STILL } from "../engine/presentation.ts";
import { setUp } from "../engine/setup.ts";
import { findGame } from "../games/list.ts";
import { ScreenDiff } from "../terminal/diff.ts";
import { busiestRounds, looper, record, type Recording } from "./recording.ts";

const FRAMES = 20_000;
const TIMED_FRAMES = 6000;
const WARM_UP_ROUNDS = 200;

function frameCosts({ setup, actions }: Recording, canvas: Canvas): string {
  const events = new EventLog();
  const simulation = setup.game.create(setup.rules, { events });
  const play = looper(simulation, actions);
  const diff = new ScreenDiff({ depth: "true", ascii: false, left: 0, top: 0 });
  const encoder = new TextEncoder();
  const times = new Float64Array(TIMED_FRAMES);
  let bytes = 0;
  for (let frame = 0; frame < TIMED_FRAMES; frame++) {
    const cpu = cpuUsage();
    const began = performance.now();
    play(1);
    events.age(1);
    canvas.clear();
    simulation.draw(canvas, { ...STILL, calm: false, events: events.recent });
    bytes += encoder.encode(diff.render(canvas)).length;
    const elapsed = performance.now() - began;
    // The clock also counts other programs' turns, and CPU time also counts V8's other threads.
    const { user, system } = cpuUsage(cpu);
    times[frame] = Math.min(elapsed, (user + system) / 1000);
  }
  const slow = times.sort()[Math.floor(0.99 * TIMED_FRAMES)];
  return `${slow.toFixed(3)} ms at the 99th percentile, ${
    Math.round(bytes / TIMED_FRAMES)
  } bytes a frame`;
}

/** The share of ticks that leave the heap as it was, once V8 has compiled the game. */
function allocation({ setup, actions }: Recording): string {
  const play = looper(setup.game.create(setup.rules), actions);
  const growth = (ticks: number): number => {
    const before = Deno.memoryUsage().heapUsed;
    play(ticks);
    return Deno.memoryUsage().heapUsed - before;
  };
  for (let i = 0; i < WARM_UP_ROUNDS; i++) growth(FRAMES);
  const [idle, busy]: number[][] = [[], []];
  for (let i = 0; i < FRAMES; i++) {
    idle.push(growth(0));
    busy.push(growth(1));
  }
  // Until V8 optimises it away, the probe allocates its own answer, which is always the same size.
  const probe = idle.sort((a, b) => a - b)[Math.floor(0.9 * FRAMES)];
  const clean = busy.filter((bytes) => bytes === 0 || bytes === probe).length;
  return `${(100 * clean / FRAMES).toFixed(1)}% of ticks allocate nothing`;
}

const [id = "boss", preset] = Deno.args;
const game = findGame(id);
const rounds = preset
  ? Array.from({ length: Number(setUp(game, preset).rules.rounds) }, (_, i) => i + 1)
  : busiestRounds(game);
for (const round of rounds) {
  const recording = record(game, round, preset);
  console.log(`${game.id}, round ${round}: ${preset ?? allocation(recording)}`);
  for (const { width, height } of [SCREEN, LARGE_SCREEN]) {
    console.log(`  ${width}x${height}: ${frameCosts(recording, new Canvas(width, height))}`);
  }
}
