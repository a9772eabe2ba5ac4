import { printable } from "../engine/text.ts";
import { writeAll } from "../storage/files.ts";
import { takesEscapeCodes } from "../terminal/colors.ts";

const PROGRESS_MS = 200;
const ERASE_LINE = "\r\x1b[K";

const encoder = new TextEncoder();
/** The escape code that erases the progress bar, while one is shown. */
let erase = "";

/** Writes results to standard output. Throws BrokenPipe if the reader has closed it. */
export function write(text: string): void {
  writeBytes(encoder.encode(text));
}

export function writeBytes(bytes: Uint8Array): void {
  writeAll(Deno.stdout, bytes);
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** Erases the progress bar, if there is one, and writes to standard error. */
export function writeStderr(text: string): void {
  try {
    writeAll(Deno.stderr, encoder.encode(erase + text));
    erase = "";
  } catch {
    // Standard error is closed, so the failure cannot be reported.
  }
}

export function note(line: string): void {
  writeStderr(`${line}\n`);
}

/** A note in the arcade's name, in which a user's text cannot act on the terminal. */
export function tell(line: string): void {
  note(printable(`arcade: ${line}`));
}

/** Keeps a line up to date at the foot of a terminal. Returns a function that removes it. */
export function showStatusLine(line: () => string): () => void {
  const timer = setInterval(() => {
    if (!takesEscapeCodes(Deno.stderr)) return;
    writeStderr(line());
    erase = ERASE_LINE;
  }, PROGRESS_MS);
  return () => {
    clearInterval(timer);
    writeStderr("");
  };
}
