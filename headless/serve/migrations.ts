// The states of releases 1.1 and 1.2, which hold a snapshot, and neither a version nor a recording.
import { hashText } from "../../ecs/hash.ts";
import { fromBase64, toBase64 } from "../../encoding/base64.ts";
import { unseal } from "../../encoding/checksum.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { Env } from "../../env/env.ts";
import { type EnvOptions, MAX_FRAME_SKIP } from "../../env/options.ts";
import type { SnapshotParts } from "../../env/snapshot.ts";
import { captureState, RELEASE, type State, type StateHeader, VERSION } from "./state.ts";

interface OldState extends StateHeader {
  readonly snapshot: string;
  /** The action of each step, which Python kept for a single env. */
  readonly actions?: Uint8Array;
}

/** Takes the state of any release. An old one may be followed by a line of its actions. */
export function decodeState(text: string): State | OldState {
  const [sealed, line] = text.split("\n");
  const actions = line === undefined ? undefined : fromBase64(line);
  // Release 1.1 put a hash before the JSON, with no colon.
  const [hash, json] = [sealed.slice(0, 16), sealed.slice(16)];
  if (json.startsWith("{") && hashText(json) === hash) {
    return { ...JSON.parse(json), release: "1.1", actions };
  }
  const state = JSON.parse(unseal("the state", sealed));
  if (state.version === undefined) return { ...state, release: "1.2", actions };
  if (
    state.version > VERSION || state.release.localeCompare(RELEASE, "en", { numeric: true }) > 0
  ) {
    throw new InputError(`this state is from release ${state.release}; upgrade to open it`);
  }
  return state;
}

/** `options` are those of the env that it is for, with the state's preset and rules. */
export function migrateState(
  state: State | OldState,
  game: Game,
  options: EnvOptions<unknown>,
): State {
  if ("version" in state) return state;
  const old = splitSnapshot(fromBase64(state.snapshot));
  const rebuilt = rebuild(state, old, game, options);
  if (state.release === "1.2") {
    // Its worlds are laid out as today's, so only the recording needs the actions.
    const world = toBase64(old.world);
    const recording = rebuilt?.world === world ? rebuilt.recording : undefined;
    return { ...state, ...old, version: VERSION, world, recording };
  }
  if (rebuilt && onlyAddsTo(old.world, fromBase64(rebuilt.world))) return rebuilt;
  throw new InputError(
    state.actions
      ? "its seed and actions do not lead to it: it was reseeded, it began with another sticky, or its game has changed"
      : "a vector env of that release has no actions to rebuild its games from",
  );
}

/** A checksum, a hash of the rules, the ticks and five words for sticky actions; then the world. */
function splitSnapshot(bytes: Uint8Array): SnapshotParts {
  const [, , ticks, ...handicap] = new Int32Array(bytes.slice(0, 32).buffer);
  return { ticks, handicap, world: bytes.subarray(32) };
}

/** The state to which its actions lead, if that has the snapshot's ticks and sticky actions. */
function rebuild(
  state: OldState,
  { ticks, handicap }: SnapshotParts,
  game: Game,
  options: EnvOptions<unknown>,
): State | undefined {
  const { seed, actions } = state;
  if (!actions) return undefined;
  // A state may come from an env with another frame skip, or without sticky actions.
  const own = options.frameSkip ?? 1;
  const fits = Math.ceil(ticks / own) === actions.length;
  const frameSkip = fits
    ? own
    : Math.max(1, Math.min(Math.ceil(ticks / actions.length), MAX_FRAME_SKIP));
  const sticky = handicap.some((word) => word !== 0) ? options.sticky : 0;
  const limits = { maxTicks: Math.max(1, ticks), maxSteps: undefined };
  const env = new Env(game, { ...options, ...limits, seed, frameSkip, sticky, record: true });
  if (actions.some((action) => action >= env.actions.length)) return undefined;
  for (const action of actions) if (!env.done) env.step(action);
  const rebuilt = captureState(env, seed);
  return rebuilt.ticks === ticks && String(rebuilt.handicap) === String(handicap)
    ? rebuilt
    : undefined;
}

/**
 * Release 1.2 only added fields to 1.1's worlds. So the same game has all of the old world's words,
 * those of the random generator among them, in the same order. A 0 may be padding, and a 1
 * may be the mask of Oregon's wagon, which has gained a bit.
 */
function onlyAddsTo(old: Uint8Array, world: Uint8Array): boolean {
  const [oldWords, words] = [old, world].map((bytes) => new Int32Array(bytes.slice().buffer));
  let next = 0;
  return oldWords.every((word) =>
    word === 0 || word === 1 || (next = words.indexOf(word, next) + 1) > 0
  );
}
