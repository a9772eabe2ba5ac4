import { writeAll } from "../storage/files.ts";
import { takesEscapeCodes } from "../terminal/colors.ts";

const PROGRESS_MS = 200;
const ERASE_LINE = "\r\x1b[K";

const encoder = new TextEncoder();
/** What takes the progress bar off its line, while one is shown. */
let erase = "";

/** Results: exactly this text, to standard output. Throws BrokenPipe if the reader has left. */
export function write(text: string): void {
  writeBytes(encoder.encode(text));
}

export function writeBytes(bytes: Uint8Array): void {
  writeAll(Deno.stdout, bytes);
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** This text, to standard error, if anyone is still there to read it. */
export function writeAside(text: string): void {
  try {
    writeAll(Deno.stderr, encoder.encode(erase + text));
    erase = "";
  } catch {
    // There is nowhere left to say so.
  }
}

export function note(line: string): void {
  writeAside(`${line}\n`);
}

/** Keeps a line up to date at the foot of a terminal. Returns what takes it away. */
export function showProgress(line: () => string): () => void {
  const timer = setInterval(() => {
    if (!takesEscapeCodes(Deno.stderr)) return;
    writeAside(line());
    erase = ERASE_LINE;
  }, PROGRESS_MS);
  return () => {
    clearInterval(timer);
    writeAside("");
  };
}
