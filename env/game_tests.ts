// What holds for every game, built in or not. It takes any test runner, and so imports none.
import { EventLog } from "../ecs/events.ts";
import { hashBytes } from "../ecs/hash.ts";
import { Random } from "../ecs/random.ts";
import { toAscii } from "../engine/ascii.ts";
import { Canvas, LARGE_SCREEN, SCREEN } from "../engine/canvas.ts";
import { messageOf } from "../engine/errors.ts";
import { type Game, playTurn, type Simulation } from "../engine/game.ts";
import { type StickControls, STILL } from "../engine/presentation.ts";
import { botsOf, createBot } from "./bots.ts";
import { areEqual, checkDeterminism, OUTSIDE_STATE } from "./determinism.ts";
import { Env } from "./env.ts";
import { plainArrays } from "./json.ts";
import { Match } from "./match.ts";
import { decodeReplay, encodeReplay, type Replay, unpackActions } from "./replay.ts";
import { limitChanges, randomChanges, type RuleChanges, trySetUp } from "./rule_samples.ts";
import { maxTicksOf, type Setup, setUp } from "./setup.ts";
import { findMismatch } from "./verify.ts";

const SEED = 11;
/** A long game is checked only this far, to keep the suite quick. */
const MAX_PLAYED_TICKS = 36_000;
const MAX_ENDLESS_TICKS = 9000;
const MAX_AUDITED_TICKS = 12_000;
/** A strict world is slow, so it takes over from a plain one for a short spell now and then. */
const STRICT = { ticks: 40, every: 400 };
const MAX_CARELESS_TICKS = 600;
/** Each rule is tried at its limits, and then so many mixes. They share the ticks between them. */
const RULE_TRIALS = { mixes: 8, ticks: 16_000, turns: 1200, games: 4, drawings: 3 };

function check(holds: boolean, fact: string): void {
  if (!holds) throw new Error(`it should hold that ${fact}`);
}

function checkSame(a: unknown, b: unknown, what: string): void {
  check(JSON.stringify(a, plainArrays) === JSON.stringify(b, plainArrays), `${what} are the same`);
}

function checkRepeated(a: unknown, b: unknown): void {
  if (JSON.stringify(a, plainArrays) !== JSON.stringify(b, plainArrays)) {
    throw new Error(OUTSIDE_STATE);
  }
}

/** Draws at both sizes. An arena needs room for its border, the status line and the hints. */
function checkFit(simulation: Simulation): void {
  for (const size of [SCREEN, LARGE_SCREEN]) {
    const canvas = new Canvas(size.width, size.height);
    simulation.draw(canvas, STILL);
    const { field, viewport, scale } = canvas;
    const { left, top, width, height } = field ?? viewport ??
      { left: 0, top: 0, width: 0, height: 0 };
    const [side, above, below] = field ? [1, 2, 2] : [0, 0, 1];
    const fits = left >= side && left + width <= canvas.width - side && top >= above &&
      top + height <= canvas.height - below;
    if (fits) continue;
    throw new Error(
      `an arena of ${width / scale}x${height / scale} does not fit the screen of ` +
        `${size.width}x${size.height}: keep it within 78x19, or draw only a part of it`,
    );
  }
}

/** A bot's game, by default the best one's, but for a share of random actions. */
function record(
  setup: Setup,
  seed: number,
  noise: number,
  tickLimit: number,
  { bot = botsOf(setup.game)[0], afterTick = (_match: Match): void => {} } = {},
): Replay {
  const match = new Match(setup, seed);
  const player = createBot(noise === 1 ? "idle" : bot, setup);
  const random = new Random().seed(seed);
  player.reset?.(seed);
  while (match.outcome === "playing" && match.ticks < Math.min(tickLimit, maxTicksOf(setup))) {
    const best = player.act(match.observe());
    playTurn(match, random.chance(noise) ? random.int(0, setup.game.actions.length - 1) : best);
    afterTick(match);
  }
  return match.toReplay();
}

/** One recorded game, and ways to play it again. */
class Sample {
  readonly replay: Replay;
  readonly actions: Uint8Array;

  constructor(readonly setup: Setup) {
    this.replay = record(
      setup,
      SEED,
      0.02,
      setup.rules.rounds === 0 ? MAX_ENDLESS_TICKS : MAX_PLAYED_TICKS,
    );
    this.actions = unpackActions(this.replay);
    checkDeterminism(setup, SEED, this.actions);
    checkDeterminism(setup, SEED, unpackActions(record(setup, SEED, 1, MAX_CARELESS_TICKS)));
  }

  newEnv(seed = SEED): Env {
    const { game, preset } = this.setup;
    return new Env(game, { seed, preset, maxTicks: this.actions.length || 1 });
  }

  /** The hash at about 40 ticks spread over the rest of the recorded game, and at its end. */
  future(env: Env, between = (): unknown => 0): string[] {
    const hashes = [];
    while (env.ticks < this.actions.length) {
      if (env.done) throw new Error(OUTSIDE_STATE);
      env.step(this.actions[env.ticks]);
      between();
      if (env.ticks % Math.ceil(this.actions.length / 40) === 0) hashes.push(env.hash());
    }
    return [...hashes, env.hash()];
  }
}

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
    for (const glyph of glyphs) check(toAscii(glyph) !== "?", `${glyph} has an ASCII form`);
  },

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
    const { game, rules } = setup;
    for (const features of [game.features(rules), game.features(rules, "full")]) {
      const match = new Match(setup, SEED);
      const numbers = new Float32Array(features.count + 2);
      for (const action of actions) {
        playTurn(match, action);
        if (!game.turns && match.ticks % 7 !== 0 && match.ticks < actions.length) continue;
        features.write(numbers.fill(9), 1, match.observe());
        for (let i = 1; i <= features.count; i++) {
          if (!(Math.abs(numbers[i]) <= 1)) check(false, `feature ${i - 1} is from -1 to 1`);
        }
        check(numbers[0] === 9 && numbers.at(-1) === 9, "no number is written beyond them");
      }
    }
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

/** Plays for `ticks`, over as many games as that takes. Now and then it audits, observes and draws. */
function tryRules(setup: Setup, ticks: number): void {
  const features = setup.game.features(setup.rules, "full");
  const numbers = new Float32Array(features.count);
  const gap = Math.ceil(ticks / RULE_TRIALS.drawings);
  let played = 0;

  function inspect({ simulation, outcome }: Match): void {
    if (++played % gap !== 0 && outcome === "playing") return;
    const broken = simulation.audit();
    check(broken === undefined, broken ?? "");
    features.write(numbers, 0, simulation.observe());
    checkFit(simulation);
  }

  // An expert may plan at length for each set of rules.
  const options = { bot: setup.game.casual && "casual", afterTick: inspect };
  for (let game = 0; game < RULE_TRIALS.games && played < ticks; game++) {
    record(setup, SEED + game, game % 2 ? 1 : 0.02, ticks - played, options);
  }
}

function testRanges(game: Game): void {
  const random = new Random().seed(SEED);
  const mixes = Array.from({ length: RULE_TRIALS.mixes }, () => randomChanges(game, random, 0.7));
  const trials = [...limitChanges(game), ...mixes];
  const ticks = Math.ceil((game.turns ? RULE_TRIALS.turns : RULE_TRIALS.ticks) / trials.length);
  for (const changes of trials) {
    const setup = trySetUp(game, Object.keys(game.presets)[0], changes);
    try {
      if (setup) tryRules(setup, ticks);
    } catch (cause) {
      const advice = "mend that, or narrow the rule's range";
      throw new Error(`with ${asFlags(changes)}: ${messageOf(cause)}; ${advice}`, { cause });
    }
  }
}

function asFlags(changes: RuleChanges): string {
  const flags = Object.entries(changes).map(([name, value]) => `--set ${name}=${value}`);
  return flags.join(" ") || "no rule changed";
}

function testButton({ stick, button }: StickControls): void {
  if (stick.isPressed(stick.actions.length - 1)) return;
  throw new Error(
    `its stick has no action key to ${button} with: use PADDLE_STICK, FULL_STICK or new Stick(5, true)`,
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
  const { controls } = game;
  if (controls.kind === "stick" && controls.button) {
    test(`${game.id}: its stick has the button that it names`, () => testButton(controls));
  }
}
