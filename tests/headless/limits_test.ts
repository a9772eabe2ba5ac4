import assert from "node:assert/strict";
import { isOver } from "../../headless/limits/limits.ts";
import { fromPs, usageOf } from "../../headless/limits/usage.ts";
import { stepPacker, stepUnpacker } from "../../headless/sandbox/packed_steps.ts";
import { copyObservation } from "../../env/observation_views.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { createEnv } from "../../mod.ts";

Deno.test("a limit is on the processor's time, at any load up to 25, and on long sleep", () => {
  const over = (cpu, clock) => isOver({ cpu, clock }, 5);
  assert.deepEqual([over(4.9, 4.9), over(4.9, 25 * 4.9), over(0, 19)], [false, false, false]);
  assert.deepEqual([over(5, 2.5), over(0, 20), over(0.1, 23)], [true, true, true]);
  assert.equal(isOver({ cpu: 1e6, clock: 1e6 }, 0), false);
});

Deno.test("a process's usage includes its children's, whatever they are called", async () => {
  const work =
    `open("/proc/self/comm", "w").write("a) S 1\\n2 (b") if sys.platform == "linux" else 0
held = b"x" * 60_000_000
while time.process_time() < 0.3: pass
print(flush=True); input()`;
  const child = new Deno.Command("sh", {
    args: ["-c", 'python3 -c "$0"; true', `import sys, time\n${work}`],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const reader = child.stdout.getReader();
  await reader.read();
  const { seconds, bytes } = await usageOf(child.pid);
  await new Blob(["\n"]).stream().pipeTo(child.stdin);
  await Promise.all([reader.cancel(), child.status]);
  assert.ok(seconds >= 0.25 && bytes > 60e6, `${seconds} s, ${bytes} bytes`);
  assert.equal(await usageOf(child.pid), undefined);
});

Deno.test(
  "memory that forks share counts once",
  { ignore: Deno.build.os !== "linux" },
  async () => {
    const work = `import os, sys
held = b"x" * 60_000_000
if all(os.fork() for _ in range(4)): print(flush=True)
sys.stdin.read()`;
    const child = new Deno.Command("python3", {
      args: ["-c", work],
      stdin: "piped",
      stdout: "piped",
    })
      .spawn();
    const reader = child.stdout.getReader();
    await reader.read();
    const { bytes } = await usageOf(child.pid);
    await Promise.all([child.stdin.close(), reader.cancel(), child.status]);
    assert.ok(bytes > 60e6 && bytes < 120e6, `${bytes} bytes`);
  },
);

Deno.test("a line of macOS's ps is read", () => {
  assert.deepEqual(fromPs("  812     1  2048  61:02.50"), {
    id: 812,
    parent: 1,
    seconds: 3662.5,
    bytes: 2 ** 21,
  });
});

Deno.test("a packed step gives the same observation and features in every game", () => {
  for (const game of ALL_GAMES) {
    const env = createEnv(game, {
      preset: Object.keys(game.presets).at(-1),
      frameSkip: game.turns ? 1 : 40,
    });
    const [pack, unpack] = [stepPacker(), stepUnpacker()];
    for (let tick = 0; tick < 30 && !env.done; tick++) {
      const features = env.features();
      const bytes = pack({ observation: env.simulation.observe(), features, tick });
      const end = bytes.indexOf(0x0a);
      const step = unpack(JSON.parse(bytes.subarray(0, end)), bytes.subarray(end + 1));
      assert.deepEqual({ ...step, observation: copyObservation(step.observation) }, {
        observation: env.observe(),
        features,
        tick,
      });
      env.step(tick % env.actions.length);
    }
  }
});

Deno.test("a packed step holds nothing of a list past its count", () => {
  const observation = { coins: { count: 1, x: Float64Array.of(3, 77) } };
  const bytes = stepPacker()({ observation, tick: 0 });
  const end = bytes.indexOf(0x0a);
  const step = stepUnpacker()(JSON.parse(bytes.subarray(0, end)), bytes.subarray(end + 1));
  assert.deepEqual([...step.observation.coins.x], [3, 0]);
});
