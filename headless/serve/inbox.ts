import { InputError } from "../../engine/errors.ts";

/** Room for the state of the largest Asteroids board, or of the longest recorded episode. */
export const MAX_REQUEST_BYTES = 8 * 1024 * 1024;

const LINE_FEED = 0x0a;

/** Blocking input that can be taken as lines or as bytes. What it returns is valid until the next call. */
export class Inbox {
  readonly #read: (buffer: Uint8Array) => number | null;
  readonly #buffer = new Uint8Array(MAX_REQUEST_BYTES);
  #start = 0;
  #end = 0;

  constructor(read: (buffer: Uint8Array) => number | null) {
    this.#read = read;
  }

  /** Undefined when the input has ended. */
  peek(): number | undefined {
    return this.#start < this.#end || this.#fill() ? this.#buffer[this.#start] : undefined;
  }

  /** Fewer only when the input has ended. */
  take(count: number): Uint8Array {
    while (this.#end - this.#start < count && this.#fill());
    return this.#buffer.subarray(
      this.#start,
      this.#start = Math.min(this.#end, this.#start + count),
    );
  }

  /** A line past the limit is skipped whole before it is refused, so the next one is intact. */
  takeLine(): Uint8Array {
    let tooLong = false;
    let searched = 0;
    let found: number;
    while (
      (found = this.#buffer.subarray(this.#start + searched, this.#end).indexOf(LINE_FEED)) < 0
    ) {
      searched = this.#end - this.#start;
      if (searched === MAX_REQUEST_BYTES) {
        [tooLong, searched, this.#start] = [true, 0, this.#end];
      }
      if (!this.#fill()) break;
    }
    const line = this.take(searched + found + 1);
    if (tooLong) throw new InputError(`a request can be at most ${MAX_REQUEST_BYTES} bytes`);
    return line;
  }

  #fill(): boolean {
    if (this.#start > 0) this.#buffer.copyWithin(0, this.#start, this.#end);
    this.#end -= this.#start;
    this.#start = 0;
    const count = this.#read(this.#buffer.subarray(this.#end, this.#end + 64 * 1024));
    this.#end += count ?? 0;
    return count !== null;
  }
}
