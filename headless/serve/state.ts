// An env's stored state, which every later release opens. A change to its fields, or to how a
// built-in game lays out its world's bytes, needs a new VERSION and a step in migrations.ts.
import { hashBytes } from "../../ecs/hash.ts";
import { Random } from "../../ecs/random.ts";
import { fromBase64, toBase64 } from "../../encoding/base64.ts";
import { InputError } from "../../engine/errors.ts";
import { copyState, playTurn } from "../../engine/game.ts";
import { type Rules, withoutImplied } from "../../engine/rules.ts";
import type { Setup } from "../../engine/setup.ts";
import type { Env } from "../../env/env.ts";
import type { ExpertHistory } from "../../env/expert_history.ts";
import manifest from "../../package.json" with { type: "json" };
import { Recorder } from "../../replay/recorder.ts";
import { type Checkpoint, unpackActions } from "../../replay/replay.ts";

export const RELEASE: string = manifest.version;
export const VERSION = 1;

const SAMPLE_TICKS = 600;
const SAMPLE_TURNS = 20;

/** What the states of every release have. Bytes are in base64. */
export interface StateHeader {
  readonly release: string;
  readonly game: string;
  readonly preset: string;
  /** As in a replay, a rule that is left out has the value that it implies. */
  readonly rules: Rules;
  readonly seed: number;
  readonly history?: Omit<ExpertHistory, "start"> & { readonly start: string };
}

export interface State extends StateHeader {
  readonly version: number;
  /** See `fingerprintOf`. Release 1.2 had none. */
  readonly fingerprint?: string;
  readonly ticks: number;
  readonly handicap: readonly number[];
  readonly world: string;
  readonly recording?: Recording;
}

interface Recording {
  /** A byte for each tick. */
  readonly actions: string;
  readonly checkpoints: readonly Checkpoint[];
}

/** `seed` is that of the env's episode. */
export function captureState(env: Env, seed: number): State {
  const { config, expertHistory: history, recorder } = env;
  const { game, preset, rules } = config.setup;
  const { ticks, handicap, world } = config.snapshots.split(env.snapshot());
  return {
    version: VERSION,
    release: RELEASE,
    game: game.id,
    preset,
    rules: withoutImplied(game.ruleBook, rules),
    fingerprint: fingerprintOf(config.setup),
    seed,
    ticks,
    handicap,
    world: toBase64(world),
    history: history && { ...history, start: toBase64(history.start) },
    recording: recorder && {
      actions: toBase64(unpackActions(recorder.toReplay(env.simulation, {}))),
      checkpoints: recorder.checkpoints,
    },
  };
}

/** The env must have the state's rules. If this throws, it has changed nothing. */
export function restoreState(env: Env, state: State): void {
  const { config } = env;
  const { seed, ticks, handicap, history, recording } = state;
  const world = fromBase64(state.world);
  const { fingerprint = fingerprintOf(config.setup) } = state;
  if (fingerprint !== fingerprintOf(config.setup) || world.length !== config.snapshots.worldBytes) {
    throw new InputError(`${state.game} has changed since it was saved`);
  }
  env.restore(config.snapshots.join({ ticks, handicap, world }));
  env.expertHistory = history && { ...history, start: fromBase64(history.start) };
  if (config.records && recording) env.recorder = recorderOf(config.setup, seed, recording);
}

function recorderOf(setup: Setup, seed: number, { actions, checkpoints }: Recording): Recorder {
  const recorder = new Recorder(setup, seed);
  for (const action of fromBase64(actions)) recorder.addAction(action);
  recorder.checkpoints.push(...checkpoints);
  return recorder;
}

const fingerprints = new WeakMap<Setup, string>();

/**
 * A hash of the world's bytes after some seeded play. It tells when a game from outside has been
 * edited, in its components or its logic, and takes no notice of new names or a new look.
 */
function fingerprintOf(setup: Setup): string {
  return fingerprints.getOrInsertComputed(setup, ({ game, rules }) => {
    const simulation = game.create(rules);
    const random = new Random().seed(0);
    simulation.reset(0);
    let ticksLeft = game.turns ? SAMPLE_TURNS : SAMPLE_TICKS;
    while (ticksLeft-- > 0 && simulation.outcome === "playing") {
      playTurn(simulation, random.int(0, game.actions.length - 1));
    }
    return hashBytes(copyState(simulation, game.snapshotBytes(rules)));
  });
}
