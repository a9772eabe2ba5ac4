import { dirname } from "node:path";
import { decodeText } from "../encoding/json.ts";
import { InputError, messageOf } from "../engine/errors.ts";

const RENAME_TRIES = 5;
const RENAME_PAUSE_MS = 50;

/** Reads a text file in UTF-8 or UTF-16, and parses it. Any fault is reported with its name. */
export function readFile<Value>(
  path: string,
  maxBytes: number,
  parse: (text: string) => Value,
): Value {
  try {
    return parse(decodeText(readBytes(path, maxBytes)));
  } catch (cause) {
    throw new InputError(`${path}: ${describeIoError(cause)}`, { cause });
  }
}

/** Stops at the limit, since a pipe or a device has no size to ask for. */
export function readBytes(path: string, maxBytes: number): Uint8Array {
  const file = Deno.openSync(path);
  try {
    const bytes = new Uint8Array(maxBytes + 1);
    const size = fill(file, bytes);
    if (size > maxBytes) throw new InputError(`larger than the limit of ${maxBytes} bytes`);
    return bytes.subarray(0, size);
  } finally {
    file.close();
  }
}

/** Reads until `bytes` is full or the file ends. Returns how many it read. */
export function fill(file: Deno.FsFile, bytes: Uint8Array): number {
  let size = 0;
  for (let count; (count = file.readSync(bytes.subarray(size)));) size += count;
  return size;
}

export function stat(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/**
 * Writes beside the file and renames, so that a crash leaves the old text or the new, whole. A path
 * that the user chose goes through `writeOutput` instead.
 */
export async function writeFile(path: string, content: string | Uint8Array): Promise<void> {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const draft = `${path}.${Deno.pid}.tmp`;
  try {
    await Deno.mkdir(dirname(path), { recursive: true });
    // A device, a pipe or a link must be written through, not replaced.
    const existing = await Deno.lstat(path).catch(() => undefined);
    if (existing && !existing.isFile) return await Deno.writeFile(path, bytes);
    await writeDurably(draft, bytes);
    await rename(draft, path);
  } catch (cause) {
    await Deno.remove(draft).catch(() => {});
    throw new Error(`cannot write ${path}: ${describeIoError(cause)}`, { cause });
  }
}

async function writeDurably(path: string, bytes: Uint8Array): Promise<void> {
  await Deno.writeFile(path, bytes);
  const file = await Deno.open(path, { write: true });
  try {
    await file.syncData();
  } finally {
    file.close();
  }
}

/** On Windows a virus scanner holds each new file open for a moment, which stops a rename. */
export async function rename(from: string, to: string): Promise<void> {
  for (let tries = 1;; tries++) {
    try {
      return await Deno.rename(from, to);
    } catch (error) {
      if (tries === RENAME_TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, RENAME_PAUSE_MS));
    }
  }
}

/** Throws if another process has the lock. Some network file systems have no locks. */
export function lockOrClose(file: Deno.FsFile, path: string, note: (text: string) => void): void {
  try {
    if (file.tryLockSync(true)) return;
  } catch (error) {
    return note(
      `${path} cannot be locked (${describeIoError(error)}); see that no other run writes it`,
    );
  }
  file.close();
  throw new InputError(`another run is writing ${path}; wait for it to end, or stop it`);
}

/** Removes what it can of a temporary folder. Windows keeps one that a program is still using. */
export function removeScratch(folder: string): Promise<void> {
  return Deno.remove(folder, { recursive: true }).catch(() => {});
}

/** Whether Windows has refused to open a file because another program has it open. */
export function isSharingViolation(error: unknown): boolean {
  return Deno.build.os === "windows" && messageOf(error).includes("(os error 32)");
}

/** An error's cause, without the system call and error number that Deno adds. */
export function describeIoError(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (isSharingViolation(error)) return "it is open in another program";
  return messageOf(error).replace(/ \(os error \d+\).*/s, "").replace(
    /^./,
    (first) => first.toLowerCase(),
  );
}

export function writeAll(
  stream: { writeSync(bytes: Uint8Array): number },
  bytes: Uint8Array,
): void {
  for (let sent = 0; sent < bytes.length;) sent += stream.writeSync(bytes.subarray(sent));
}
