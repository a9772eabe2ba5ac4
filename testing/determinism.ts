// Finds out why a game does not repeat itself, so that a test can name the cause.
import { copyState, playTurn, type Simulation } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";

const INEXACT = "sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh " +
  "pow exp expm1 log log2 log10 log1p hypot cbrt";
const EXACT = "differs between engines, so its replays would too: " +
  "use only + - * / %, Math.sqrt and rounding, or a table of numbers";
const NO_CLOCK = "no replay can repeat: count ticks, with a Timer or world.roundTicks";

/** The functions that a game's logic must not call: whose they are, their name, and why not. */
const FORBIDDEN: readonly (readonly [owner: string, name: string, why: string])[] = [
  ["Math", "random", "no seed controls: draw all randomness from world.random"],
  ["Date", "now", NO_CLOCK],
  ["performance", "now", NO_CLOCK],
  ...INEXACT.split(" ").map((name) => ["Math", name, EXACT] as const),
];

export const OUTSIDE_STATE = "the game keeps state outside its components, such as in a variable " +
  "of its module, where no snapshot or reset can reach it: move that into a component";

/** The lengths are primes, so that a hidden counter with a period such as 60 differs between stretches. */
const STRETCH = { ticks: 97, turns: 7 };

/** Runs `play` while each forbidden function throws, so that the stack shows who called it. */
function forbidding(play: () => void): void {
  const restores = FORBIDDEN.map(([owner, name, why]) => {
    const object = Reflect.get(globalThis, owner);
    const original = object[name];
    object[name] = (): never => {
      throw new Error(`the game calls ${owner}.${name}, which ${why}`);
    };
    return () => object[name] = original;
  });
  try {
    play();
  } finally {
    for (const restore of restores) restore();
  }
}

export function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  const [these, those] = [a, b].map(({ buffer }) => new Int32Array(buffer));
  for (let i = 0; i < these.length; i++) if (these[i] !== those[i]) return false;
  return true;
}

function playStretch(simulation: Simulation, actions: Uint8Array): void {
  for (const action of actions) if (simulation.outcome === "playing") playTurn(simulation, action);
}

/**
 * Throws if the game's logic calls a forbidden function, or has state that a snapshot lacks. It
 * plays the actions through, and then each stretch of them again from its snapshot, the last first.
 */
export function checkDeterminism({ game, rules }: Setup, seed: number, actions: Uint8Array): void {
  const length = game.turns ? STRETCH.turns : STRETCH.ticks;
  const stretches = Array.from(
    { length: Math.ceil(actions.length / length) },
    (_, i) => actions.subarray(i * length, (i + 1) * length),
  );
  const bytes = game.snapshotBytes(rules);
  const [first, second] = [game.create(rules), game.create(rules)];
  const states: Uint8Array[] = [];
  forbidding(() => {
    first.reset(seed);
    states.push(copyState(first, bytes));
    for (const stretch of stretches) {
      playStretch(first, stretch);
      states.push(copyState(first, bytes));
    }
  });
  try {
    for (let i = stretches.length; i >= 0; i--) {
      if (i === 0) second.reset(seed);
      else {
        second.load(states[i - 1]);
        playStretch(second, stretches[i - 1]);
      }
      if (!areEqual(copyState(second, bytes), states[i])) throw new Error("the states differ");
    }
  } catch (cause) {
    throw new Error(OUTSIDE_STATE, { cause });
  }
}
