import { checkIntact, checksum } from "../encoding/checksum.ts";
import { InputError, quote } from "../engine/errors.ts";
import type { Simulation } from "../engine/game.ts";

// A snapshot is these words, then the handicap's, then the simulation's bytes.
const CHECKSUM = 0;
const FINGERPRINT = 1;
const TICKS = 2;
const HANDICAP = 3;

/** What a snapshot holds. */
export interface SnapshotParts {
  readonly ticks: number;
  readonly handicap: readonly number[];
  readonly world: Uint8Array;
}

/** Writes and reads the snapshots of one game and its rules. */
export class SnapshotFormat {
  readonly bytes: number;
  readonly worldBytes: number;
  readonly #game: string;
  readonly #fingerprint: number;
  // Views of one buffer, in which a snapshot is checked before any of it reaches the game.
  readonly #words: Int32Array;
  readonly #checked: Int32Array;
  readonly #whole: Uint8Array;
  readonly #state: Uint8Array;

  constructor(game: string, fingerprint: number, handicapWords: number, stateBytes: number) {
    const headerWords = HANDICAP + handicapWords;
    this.#game = game;
    this.#fingerprint = fingerprint | 0;
    this.#words = new Int32Array(headerWords + Math.ceil(stateBytes / 4));
    this.#checked = this.#words.subarray(CHECKSUM + 1);
    this.#whole = new Uint8Array(this.#words.buffer);
    this.#state = new Uint8Array(this.#words.buffer, 4 * headerWords, stateBytes);
    this.bytes = this.#whole.length;
    this.worldBytes = stateBytes;
  }

  write(
    into: Uint8Array,
    simulation: Pick<Simulation, "save">,
    ticks: number,
    handicap: Int32Array,
  ): void {
    checkBytes(into);
    if (into.length !== this.bytes) {
      throw new InputError(`a snapshot needs ${this.bytes} bytes, not ${into.length}`);
    }
    const words = this.#words;
    words[FINGERPRINT] = this.#fingerprint;
    words[TICKS] = ticks;
    words.set(handicap, HANDICAP);
    simulation.save(this.#state);
    words[CHECKSUM] = checksum(this.#checked);
    into.set(this.#whole);
  }

  /** Returns the ticks. If it throws, it has changed nothing. */
  read(snapshot: Uint8Array, simulation: Simulation, handicap: Int32Array): number {
    checkBytes(snapshot);
    const words = this.#words;
    const fits = snapshot.length === this.bytes;
    if (fits) {
      this.#whole.set(snapshot);
      checkIntact("the snapshot", this.#checked, words[CHECKSUM]);
    }
    if (!fits || words[FINGERPRINT] !== this.#fingerprint) {
      throw new InputError(`that is not a snapshot of ${this.#game} with these rules`);
    }
    for (let i = 0; i < handicap.length; i++) handicap[i] = words[HANDICAP + i];
    simulation.load(this.#state);
    return words[TICKS];
  }

  split(snapshot: Uint8Array): SnapshotParts {
    this.#whole.set(snapshot);
    const handicap = [...this.#words.subarray(HANDICAP, this.#state.byteOffset / 4)];
    return { ticks: this.#words[TICKS], handicap, world: this.#state.slice() };
  }

  join({ ticks, handicap, world }: SnapshotParts): Uint8Array {
    const snapshot = new Uint8Array(this.bytes);
    this.write(snapshot, { save: (into) => into.set(world) }, ticks, Int32Array.from(handicap));
    return snapshot;
  }
}

/** The checksum that a snapshot carries, which tells it from others. */
export function checksumOf({ buffer, byteOffset }: Uint8Array): number {
  return new DataView(buffer, byteOffset).getInt32(4 * CHECKSUM);
}

function checkBytes(value: Uint8Array): void {
  // Unlike `instanceof`, this knows the arrays of a test runner's sandbox.
  if (value?.[Symbol.toStringTag] === "Uint8Array") return;
  throw new InputError(`a snapshot is a Uint8Array, not ${quote(value)}`);
}
