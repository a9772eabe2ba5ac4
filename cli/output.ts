const encoder = new TextEncoder();

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length;) sent += stream.writeSync(bytes.subarray(sent));
}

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

/** Progress: exactly this text, to standard error, if anyone is still there to read it. */
export function writeAside(text: string): void {
  try {
    writeAll(Deno.stderr, encoder.encode(text));
  } catch {
    // There is nowhere left to say so.
  }
}

export function note(line: string): void {
  writeAside(`${line}\n`);
}
