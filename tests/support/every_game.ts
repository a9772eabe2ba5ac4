// What holds for every game in the list. A new game inherits all of it.
import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { EventLog } from "../../ecs/events.ts";
import { STILL } from "../../engine/presentation.ts";
import { Env } from "../../env/env.ts";
import { Match } from "../../env/match.ts";
import { decodeReplay, encodeReplay, unpackActions } from "../../env/replay.ts";
import { setUp } from "../../env/setup.ts";
import { findMismatch } from "../../env/verify.ts";
import { toAscii } from "../../engine/ascii.ts";
import { playMatch } from "./play.ts";

const SEED = 11;

export function testGame(game) {
  for (const preset of Object.keys(game.presets)) {
    const setup = setUp(game, preset);
    const test = (name, body) => Deno.test(`${game.id} (${preset}): ${name}`, body);
    const newEnv = (seed = SEED) => new Env(game, { seed, preset });
    let recorded;
    const replay = () => recorded ??= playMatch(setup, SEED, { noise: 0.02 }).toReplay();
    const actions = () => unpackActions(replay());

    /** The hash at about 40 ticks spread over the rest of the recorded game, and at its end. */
    const future = (env, between = () => {}) => {
      const all = actions();
      const hashes = [];
      while (env.ticks < all.length) {
        env.step(all[env.ticks]);
        between();
        if (env.ticks % Math.ceil(all.length / 40) === 0) hashes.push(env.hash());
      }
      return [...hashes, env.hash()];
    };

    test("the same seed and actions give the same states", () => {
      const env = newEnv();
      assert.deepEqual(future(env), future(newEnv()));
      assert.equal(env.score, replay().result.score);
    });

    test("a snapshot from any tick has the future of a game that never stopped", () => {
      const all = actions();
      const [steady, hopping, fresh] = [newEnv(), newEnv(98), newEnv(99)];
      const [saved, expected, actual] = [1, 2, 3].map(() => steady.snapshot());
      for (const action of all) {
        hopping.restore(steady.snapshot(saved));
        assert.deepEqual(hopping.step(action), steady.step(action));
        assert.equal(Buffer.compare(hopping.snapshot(actual), steady.snapshot(expected)), 0);
        // Wander off, so that the next restore has something to undo.
        if (!hopping.done) hopping.step((action + 1) % game.actions.length);
      }
      for (const share of [0, 0.3, 0.6, 0.9]) {
        steady.reset(SEED);
        for (const action of all.subarray(0, share * all.length)) steady.step(action);
        const [seen, screen] = [steady.observe(), steady.text()];
        steady.snapshot(saved);
        const unbroken = future(steady);
        for (const env of [steady, fresh]) {
          env.restore(saved);
          assert.deepEqual(env.observe(), seen);
          assert.equal(env.text(), screen);
          assert.deepEqual(future(env), unbroken);
        }
      }
    });

    test("reset equals a new env", () => {
      const env = newEnv(5);
      for (let i = 0; i < 900 && !env.done; i++) env.step(i % game.actions.length);
      env.observe();
      env.reset(SEED);
      assert.equal(env.hash(), newEnv().hash());
      assert.deepEqual(env.observe(), newEnv().observe());
      assert.deepEqual(future(env), future(newEnv()));
    });

    test("two envs do not affect each other", () => {
      const other = newEnv(3);
      const disturb = () => other.done ? other.reset(4) : other.step(game.actions.length - 1);
      assert.deepEqual(future(newEnv(), disturb), future(newEnv()));
    });

    test("drawing changes nothing, and every glyph has an ASCII form", () => {
      const events = new EventLog();
      const match = new Match(setup, SEED, events);
      const canvas = new Canvas();
      const glyphs = new Set();
      const every = game.turns ? 1 : 23;
      for (const action of actions()) {
        let more;
        do {
          more = match.advance(action);
          events.age(1);
          if (match.ticks % every !== 0) continue;
          canvas.clear();
          const [calm, ascii] = [match.ticks % 3 === 0, match.ticks % 2 === 0];
          match.simulation.draw(canvas, { ...STILL, events: events.recent, calm, ascii });
          for (const glyph of canvas.glyphs) if (glyph > "~") glyphs.add(glyph);
        } while (more);
      }
      const state = ({ simulation }) => {
        const bytes = new Uint8Array(simulation.snapshotBytes);
        simulation.save(bytes);
        return bytes;
      };
      assert.equal(Buffer.compare(state(match), state(Match.resume(replay(), Infinity))), 0);
      assert.deepEqual([...glyphs].filter((glyph) => toAscii(glyph) === "?"), []);
    });

    test("a recorded game verifies, and a doctored one does not", () => {
      const stored = decodeReplay(encodeReplay(replay()), () => game);
      assert.equal(findMismatch(stored), undefined);
      const result = { ...stored.result, score: stored.result.score + 1 };
      assert.match(findMismatch({ ...stored, result }), /score/);
    });

    test("features fill their length with numbers from -1 to 1", () => {
      const env = newEnv();
      const features = new Float32Array(env.featureCount + 2);
      for (const action of actions()) {
        env.step(action);
        if (!game.turns && env.ticks % 7 !== 0 && !env.done) continue;
        env.features(features.fill(9), 1);
        assert.ok(features.subarray(1, -1).every((value) => Math.abs(value) <= 1));
        assert.deepEqual([features[0], features.at(-1)], [9, 9]);
      }
    });

    test("an observation is safe to keep, and a finished env refuses a step", () => {
      const env = newEnv();
      const kept = env.observe();
      future(env, () => env.ticks % 50 === 1 && env.observe());
      assert.deepEqual(kept, newEnv().observe());
      assert.throws(() => env.step(0), /episode is over/);
    });

    test("its invariants hold under good and bad play", () => {
      for (const noise of [0, 0.3, 1]) {
        const each = ({ simulation, ticks, outcome }) => {
          if (game.turns || ticks % 13 === 0 || outcome !== "playing") {
            assert.equal(simulation.audit(), undefined);
          }
        };
        playMatch(setup, SEED + 1, { noise, each, ticks: 12_000 });
      }
    });
  }
}
