// What holds for every game, built in or not. It takes any test runner, and so imports none.
import { EventLog } from "../ecs/events.ts";
import { hashBytes } from "../ecs/hash.ts";
import { toAscii } from "../engine/ascii.ts";
import { Canvas } from "../engine/canvas.ts";
import { type Features, type Game, playTurn } from "../engine/game.ts";
import { type StickControls, STILL } from "../engine/presentation.ts";
import { type Setup, setUp } from "../engine/setup.ts";
import { Match } from "../replay/match.ts";
import { decodeReplay, encodeReplay, unpackActions } from "../replay/replay.ts";
import { findMismatch } from "../replay/verify.ts";
import { check, checkFit, checkProgress, checkRepeated, checkSame } from "./checks.ts";
import { testCountdowns } from "./countdowns.ts";
import { areEqual, OUTSIDE_STATE } from "./determinism.ts";
import { testRanges } from "./ranges.ts";
import { record, Sample, SEED } from "./sample.ts";

const MAX_AUDITED_TICKS = 12_000;
/** A strict world is slow, so it plays only short stretches, each from a snapshot of the usual world. */
const STRICT = { ticks: 40, every: 400 };

const TESTS: Readonly<Record<string, (sample: Sample) => void>> = {
  "the same seed and actions give the same states"(sample): void {
    const env = sample.newEnv();
    checkRepeated(sample.future(env), sample.future(sample.newEnv()));
    checkRepeated(env.score, sample.replay.result.score);
  },

  "a snapshot from any tick has the future of a game that never stopped"(sample): void {
    const [steady, hopping, fresh] = [SEED, 98, 99].map((seed) => sample.newEnv(seed));
    const [saved, after] = [steady.snapshot(), steady.snapshot()];
    for (const action of sample.actions) {
      hopping.restore(saved);
      const repeats = !steady.done && hopping.step(action).reward === steady.step(action).reward &&
        areEqual(hopping.snapshot(after), steady.snapshot(saved));
      if (!repeats) throw new Error(OUTSIDE_STATE);
      // Play on, so that the next restore has something to undo.
      if (!hopping.done) hopping.step((action + 1) % hopping.actions.length);
    }
    for (const share of [0, 0.3, 0.6, 0.9]) {
      steady.reset(SEED);
      for (const action of sample.actions.subarray(0, share * sample.actions.length)) {
        steady.step(action);
      }
      steady.snapshot(saved);
      const [unbroken, ...restored] = [steady, steady, fresh].map((env, i) => {
        if (i > 0) env.restore(saved);
        return [env.observe(), env.text(), sample.future(env)];
      });
      for (const story of restored) checkRepeated(story, unbroken);
    }
  },

  "reset equals a new env"(sample): void {
    const used = sample.newEnv(5);
    for (let i = 0; i < 900 && !used.done; i++) used.step(i % used.actions.length);
    used.observe();
    used.reset(SEED);
    const [a, b] = [used, sample.newEnv()].map((env) => [env.observe(), sample.future(env)]);
    checkRepeated(a, b);
  },

  "two envs do not affect each other"(sample): void {
    const other = sample.newEnv(3);
    const disturb = (): unknown =>
      other.done ? other.reset(4) : other.step(other.actions.length - 1);
    checkRepeated(sample.future(sample.newEnv(), disturb), sample.future(sample.newEnv()));
  },

  "drawing changes nothing, and every glyph has an ASCII form"({ setup, actions, replay }): void {
    const events = new EventLog();
    const match = new Match(setup, SEED, { events });
    const canvases = [new Canvas(), new Canvas(200, 50)];
    const glyphs = new Set<string>();
    while (match.ticks < actions.length) {
      match.advance(actions[match.ticks]);
      events.age(1);
      if (!setup.game.turns && match.ticks % 23 !== 0) continue;
      const canvas = canvases[Number(match.ticks % 7 === 0)];
      const [calm, ascii] = [match.ticks % 3 === 0, match.ticks % 2 === 0];
      canvas.clear();
      match.simulation.draw(canvas, { ...STILL, events: events.recent, calm, ascii });
      for (const glyph of canvas.glyphs) if (glyph > "~") glyphs.add(glyph);
    }
    const [drawn, undrawn] = [match, Match.resume(replay, Infinity)].map((game) => game.snapshot());
    checkSame(hashBytes(drawn), hashBytes(undrawn), "the states with and without drawing");
    for (const glyph of glyphs) {
      if (toAscii(glyph) !== "?") continue;
      throw new Error(
        `${glyph} has no ASCII form: use one under "Drawing" in docs/adding-a-game.md`,
      );
    }
  },

  "its timers run": testCountdowns,

  "its arena fits the screen"({ setup, actions }): void {
    const match = new Match(setup, SEED);
    let round;
    for (const action of actions) {
      if (match.round !== round) checkFit(match.simulation);
      round = match.round;
      playTurn(match, action);
    }
    checkFit(match.simulation);
  },

  "a recorded game verifies, and a doctored one does not"({ setup, replay }): void {
    const stored = decodeReplay(encodeReplay(replay), () => setup.game);
    const result = { ...stored.result, score: stored.result.score + 1 };
    check(findMismatch(stored) === undefined, `it verifies, but ${findMismatch(stored)}`);
    check(/score/.test(findMismatch({ ...stored, result }) ?? ""), "a wrong score is found");
  },

  "features fill their length with numbers from -1 to 1"({ setup, actions }): void {
    const sets = featureSetsOf(setup).map((set) => ({
      ...set,
      numbers: new Float32Array(set.features.count + 2),
    }));
    const match = new Match(setup, SEED);
    for (const action of actions) {
      playTurn(match, action);
      if (!setup.game.turns && match.ticks % 7 !== 0 && match.ticks < actions.length) continue;
      for (const { name, features, numbers } of sets) {
        features.write(numbers.fill(9), 1, match.observe());
        for (let i = 1; i <= features.count; i++) {
          if (!(Math.abs(numbers[i]) <= 1)) check(false, `${name} ${i - 1} is from -1 to 1`);
        }
        check(numbers[0] === 9 && numbers.at(-1) === 9, "no number is written beyond them");
      }
    }
  },

  "its progress, if it has any, is always a number"({ setup, actions }): void {
    const match = new Match(setup, SEED);
    for (const action of actions) {
      checkProgress(match.simulation);
      playTurn(match, action);
    }
    checkProgress(match.simulation);
  },

  "an observation is safe to keep, and a finished env refuses a step"(sample): void {
    const env = sample.newEnv();
    const kept = env.observe();
    sample.future(env, () => env.ticks % 50 === 1 && env.observe());
    checkSame(kept, sample.newEnv().observe(), "a kept observation and a new one");
    try {
      env.step(0);
    } catch (error) {
      return check(/episode is over/.test(String(error)), "the refusal says why");
    }
    check(false, "a step after the end is refused");
  },

  "its invariants hold under good and bad play, and no component is misused"({ setup }): void {
    const strict = setup.game.create(setup.rules, { strict: true });
    for (const noise of [0, 0.3, 1]) {
      const match = new Match(setup, SEED + 1);
      strict.reset(SEED + 1);
      for (const action of unpackActions(record(setup, SEED + 1, noise, MAX_AUDITED_TICKS))) {
        const before = match.ticks % STRICT.every;
        if (before === 0) strict.load(match.snapshot());
        if (setup.game.turns || before < STRICT.ticks) playTurn(strict, action);
        playTurn(match, action);
        if (!setup.game.turns && match.ticks % 13 !== 0 && match.outcome === "playing") continue;
        const broken = match.simulation.audit();
        check(broken === undefined, broken ?? "");
      }
    }
  },
};

function featureSetsOf({ game, rules }: Setup): { name: string; features: Features }[] {
  const full = { name: "feature", features: game.features(rules) };
  try {
    return [full, { name: "compact feature", features: game.features(rules, "compact") }];
  } catch (error) {
    if (/has no compact features/.test(String(error))) return [full];
    throw error;
  }
}

function testButton({ stick, button }: StickControls): void {
  if (stick.isPressed(stick.actions.length - 1)) return;
  throw new Error(
    `its stick has no action key to ${button} with: use PADDLE_STICK, FULL_STICK or new Stick(5, true)`,
  );
}

function testTally({ turns }: Game): void {
  if (!turns) return;
  throw new Error(
    "it is tallied, but waits for a key: add realTime: true to its controls, or leave out tallied",
  );
}

/** Registers the tests that every game inherits, for each preset: `testGame(game, Deno.test)`. */
export function testGame(game: Game, test: (name: string, body: () => void) => unknown): void {
  for (const preset of Object.keys(game.presets)) {
    let sample: Sample | undefined;
    for (const [name, body] of Object.entries(TESTS)) {
      test(`${game.id} (${preset}): ${name}`, () =>
        body(sample ??= new Sample(setUp(game, preset))));
    }
  }
  test(`${game.id}: it can be played all over the range of each rule`, () => testRanges(game));
  if (game.tallied) {
    test(`${game.id}: it runs in real time, as a tally needs`, () => testTally(game));
  }
  const { controls } = game;
  if (controls.kind === "stick" && controls.button) {
    test(`${game.id}: its stick has the button that it names`, () => testButton(controls));
  }
}
