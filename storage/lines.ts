import { InputError } from "../engine/errors.ts";
import { sniffEncoding } from "../env/json.ts";

/** In UTF-16 code units, as `String.length` counts. */
export const LONGEST_LINE = 1_000_000;

const CHUNK_BYTES = 16 * 1024;
const LINE_FEED = 0x0a;

/** Fills the start of `buffer` and returns how many bytes it wrote, or null at the end. */
export type Read = (buffer: Uint8Array) => Promise<number | null>;

/**
 * The lines of a text as people save it: UTF-8 or UTF-16, ended by LF, CRLF or CR. It reads only
 * when the line that was asked for is incomplete, so a person can type the lines one by one.
 */
export async function* readLines(read: Read): AsyncGenerator<string, undefined> {
  let number = 1;
  let line = "";
  let afterReturn = false;
  for await (const text of decode(read)) {
    if (text === "") continue;
    // A CRLF may be split between two reads.
    const fresh = afterReturn && text[0] === "\n" ? text.slice(1) : text;
    const pieces = fresh.split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    for (const [i, piece] of pieces.entries()) {
      line += piece;
      if (line.length > LONGEST_LINE) {
        throw new InputError(`line ${number} is longer than ${LONGEST_LINE} characters`);
      }
      if (i === pieces.length - 1) break;
      yield line;
      line = "";
      number++;
    }
  }
  if (line !== "") yield line;
}

async function* decode(read: Read): AsyncGenerator<string> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  let decoder: TextDecoder | undefined;
  let held = 0;
  for (let count; (count = await read(buffer.subarray(held))) !== null;) {
    held += count;
    // It takes two bytes to tell the encoding, but Enter alone is a whole line, with none to come.
    if (!decoder && (held === 0 || (held === 1 && buffer[0] !== LINE_FEED))) continue;
    const bytes = buffer.subarray(0, held);
    decoder ??= new TextDecoder(sniffEncoding(bytes));
    held = 0;
    yield decoder.decode(bytes, { stream: true });
  }
  yield (decoder ?? new TextDecoder()).decode(buffer.subarray(0, held));
}
