import { dirname } from "./paths.ts";
import { InputError } from "../ecs/errors.ts";
import { decodeText } from "../env/json.ts";

const CHUNK_BYTES = 64 * 1024;

/** Reads a text file as people save it, and parses it. Any fault is reported with its name. */
export function readFile<Value>(
  path: string,
  mostBytes: number,
  parse: (text: string) => Value,
): Value {
  try {
    return parse(decodeText(readBytes(path, mostBytes)));
  } catch (cause) {
    throw new InputError(`${path}: ${describeFault(cause)}`, { cause });
  }
}

/** Stops at the limit, since a pipe or a device has no size to ask for. */
function readBytes(path: string, mostBytes: number): Uint8Array {
  using file = Deno.openSync(path);
  let bytes = new Uint8Array(CHUNK_BYTES);
  let size = 0;
  while (true) {
    const count = file.readSync(bytes.subarray(size));
    if (count === null) return bytes.subarray(0, size);
    size += count;
    if (size > mostBytes) throw new InputError(`larger than the limit of ${mostBytes} bytes`);
    if (size === bytes.length) bytes = new Uint8Array(bytes.buffer.transfer(2 * size));
  }
}

/** Writes beside the file and renames, so that a crash leaves the old text or the new, whole. */
export async function writeFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${Deno.pid}.tmp`;
  try {
    await Deno.mkdir(dirname(path), { recursive: true });
    // A device, a pipe or a link must be written through, not replaced.
    const existing = await Deno.lstat(path).catch(() => undefined);
    if (existing && !existing.isFile) return await Deno.writeTextFile(path, text);
    await writeDurably(draft, text);
    await Deno.rename(draft, path);
  } catch (cause) {
    await Deno.remove(draft).catch(() => {});
    throw new Error(`cannot write ${path}: ${describeFault(cause)}`, { cause });
  }
}

async function writeDurably(path: string, text: string): Promise<void> {
  using file = await Deno.open(path, { write: true, create: true, truncate: true });
  const bytes = new TextEncoder().encode(text);
  for (let sent = 0; sent < bytes.length;) sent += await file.write(bytes.subarray(sent));
  await file.syncData();
}

/** An error's cause, without the system call and error number that Deno adds. */
export function describeFault(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/ \(os error \d+\).*/s, "").replace(/^./, (first) => first.toLowerCase());
}
