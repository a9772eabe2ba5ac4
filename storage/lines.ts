import { sniffEncoding } from "../encoding/json.ts";
import { InputError } from "../engine/errors.ts";

/** In UTF-16 code units, as `String.length` counts. */
export const MAX_LINE_LENGTH = 1_000_000;

const CHUNK_BYTES = 16 * 1024;
const LINE_FEED = 0x0a;

/** Fills the start of `buffer` and returns how many bytes it wrote, or null at the end. */
export type Read = (buffer: Uint8Array) => Promise<number | null>;

/** Splits bytes into lines: UTF-8 or UTF-16, ended by LF, CRLF or CR. */
export class LineSplitter {
  readonly #use: (line: string) => void;
  readonly #maxLength: number;
  #decoder: TextDecoder | undefined;
  #held: Uint8Array = new Uint8Array();
  #number = 1;
  #line = "";
  #afterReturn = false;

  constructor(use: (line: string) => void, maxLength = MAX_LINE_LENGTH) {
    this.#use = use;
    this.#maxLength = maxLength;
  }

  push(bytes: Uint8Array): void {
    if (!this.#decoder) {
      bytes = this.#held = Uint8Array.from([...this.#held, ...bytes]);
      // It takes two bytes to tell the encoding, but a lone line feed must not wait for a second.
      if (bytes.length < 2 && bytes[0] !== LINE_FEED) return;
      this.#decoder = new TextDecoder(sniffEncoding(bytes));
    }
    this.#split(this.#decoder.decode(bytes, { stream: true }));
  }

  end(): void {
    this.#split(this.#decoder?.decode() ?? new TextDecoder().decode(this.#held));
    if (this.#line !== "") this.#use(this.#line);
  }

  #split(text: string): void {
    if (text === "") return;
    // A CRLF may be split between two reads.
    const pieces = (this.#afterReturn && text[0] === "\n" ? text.slice(1) : text).split(/\r\n?|\n/);
    this.#afterReturn = text.endsWith("\r");
    for (let i = 0; i < pieces.length; i++) {
      this.#line += pieces[i];
      if (this.#line.length > this.#maxLength) {
        throw new InputError(`line ${this.#number} is longer than ${this.#maxLength} characters`);
      }
      if (i === pieces.length - 1) break;
      this.#use(this.#line);
      this.#line = "";
      this.#number++;
    }
  }
}

/** It reads only when the line that was asked for is incomplete, so a person can type each one. */
export async function* readLines(
  read: Read,
  maxLength?: number,
): AsyncGenerator<string, undefined> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  const lines: string[] = [];
  const splitter = new LineSplitter((line) => lines.push(line), maxLength);
  for (let count; (count = await read(buffer)) !== null; yield* lines.splice(0)) {
    splitter.push(buffer.subarray(0, count));
  }
  splitter.end();
  yield* lines;
}
