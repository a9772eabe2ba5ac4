// A run's actions in as few bytes as may be, by adaptive arithmetic coding. Deflate needs a quarter
// more, which is too much for five minutes of tapping a fire key to fit into a chat message.
import type { Replay } from "./replay.ts";

/** A count of ticks is one byte, so a longer hold is written as several. A count of 0 is the end. */
const MAX_HOLD_TICKS = 255;
/** An action is predicted from the one before it. Counts have this context of their own. */
const COUNT_CONTEXT = 256;

/** The range of numbers that the bits so far stand for, and how often each bit has come. */
class Coder {
  low = 0;
  #high = 0xffff_ffff;
  /** For each context and each start of a byte, the zeros and then the ones that have followed. */
  readonly #seen = new Uint32Array((COUNT_CONTEXT + 1) << 9);
  readonly #shiftOut: (byte: number) => void;

  /** `shiftOut` gets each byte on which the two ends of the range have come to agree. */
  constructor(shiftOut: (byte: number) => void) {
    this.#shiftOut = shiftOut;
  }

  /** `bitAt` says which part of the range to keep: 0 for that up to `middle`, 1 for the rest. */
  byte(context: number, bitAt: (middle: number, place: number) => number): number {
    let start = 1;
    for (let place = 7; place >= 0; place--) {
      const at = context << 9 | start << 1;
      const [zeros, ones] = [this.#seen[at] + 0.4, this.#seen[at + 1] + 0.4];
      const middle = this.low + Math.floor((this.#high - this.low) * zeros / (zeros + ones));
      const bit = bitAt(middle, place);
      if (bit) this.low = middle + 1;
      else this.#high = middle;
      this.#seen[at + bit]++;
      start = start << 1 | bit;
      while (this.low >>> 24 === this.#high >>> 24) {
        this.#shiftOut(this.low >>> 24);
        this.low = this.low << 8 >>> 0;
        this.#high = (this.#high << 8 | 0xff) >>> 0;
      }
    }
    return start & 0xff;
  }
}

export function packActions(runs: Replay["runs"]): Uint8Array {
  const bytes: number[] = [];
  const coder = new Coder((byte) => bytes.push(byte));
  const write = (context: number, byte: number): number =>
    coder.byte(context, (_, place) => byte >> place & 1);
  let last = 0;
  for (const [action, ticks] of runs) {
    for (let left = ticks; left > 0; left -= MAX_HOLD_TICKS) {
      write(COUNT_CONTEXT, Math.min(left, MAX_HOLD_TICKS));
      last = write(last, action);
    }
  }
  write(COUNT_CONTEXT, 0);
  // This byte, with zeros after it, is a number within the last range.
  return Uint8Array.from([...bytes, (coder.low >>> 24) + 1]);
}

/** Bytes that `packActions` did not make may go on for ever, so the caller must set a limit. */
export function* readPackedActions(bytes: Uint8Array): Generator<[action: number, ticks: number]> {
  let [number, next] = [0, 0];
  const shiftIn = (): number => number = (number << 8 | (bytes[next++] ?? 0)) >>> 0;
  const coder = new Coder(shiftIn);
  const read = (context: number): number =>
    coder.byte(context, (middle) => Number(number > middle));
  while (next < 4) shiftIn();
  for (let action = 0, ticks; (ticks = read(COUNT_CONTEXT)) > 0;) {
    yield [action = read(action), ticks];
  }
}
