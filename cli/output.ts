const encoder = new TextEncoder();

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = encoder.encode(text);
  for (let sent = 0; sent < bytes.length;) sent += stream.writeSync(bytes.subarray(sent));
}

/** Results: exactly this text, to standard output. Throws BrokenPipe if the reader has left. */
export function write(text: string): void {
  writeAll(Deno.stdout, text);
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** Progress: exactly this text, to standard error, if anyone is still there to read it. */
export function writeAside(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // There is nowhere left to say so.
  }
}

export function note(line: string): void {
  writeAside(`${line}\n`);
}
