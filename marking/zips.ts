import { unzipSync } from "fflate";
import { InputError } from "../engine/errors.ts";
import { describeIoError, readBytes, stat } from "../storage/files.ts";
import { dirname, join } from "../storage/paths.ts";

const MIB = 1024 * 1024;
const MAX_FILES = 20_000;

export const ZIP_FILE = /\.zip$/i;

/** Something that was passed over, and why. */
export interface Skipped {
  readonly name: string;
  readonly reason: string;
}

/**
 * Unpacks a zip file of at most `maxMiB`, packed or not, into a folder. It makes only plain files,
 * and none outside that folder. Returns the entries that it left out.
 */
export function unzip(path: string, into: string, maxMiB: number): Skipped[] {
  const skipped: Skipped[] = [];
  Deno.mkdirSync(into, { recursive: true });
  for (const [stored, bytes] of Object.entries(readZip(path, maxMiB))) {
    const name = decodeName(stored).replaceAll("\\", "/");
    try {
      if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(name)) throw new Error("its path leaves the zip");
      const target = join(into, name);
      Deno.mkdirSync(dirname(target), { recursive: true });
      if (!name.endsWith("/")) Deno.writeFileSync(target, bytes, { createNew: true });
    } catch (cause) {
      skipped.push({ name, reason: describeIoError(cause) });
    }
  }
  return skipped;
}

function readZip(path: string, maxMiB: number): Record<string, Uint8Array> {
  const size = stat(path)?.size ?? 0;
  const tooLarge = new InputError(`it holds more than ${maxMiB} MiB or ${MAX_FILES} files`);
  if (size > maxMiB * MIB) throw tooLarge;
  const packed = readBytes(path, size);
  let [bytes, files] = [0, 0];
  try {
    // The first pass unpacks nothing. The second gives each file only the room that it declares.
    unzipSync(packed, {
      filter({ size, originalSize }): boolean {
        bytes += Math.max(size, originalSize);
        if (bytes > maxMiB * MIB || ++files > MAX_FILES) throw tooLarge;
        return false;
      },
    });
    return unzipSync(packed);
  } catch (cause) {
    if (cause === tooLarge) throw cause;
    throw new InputError(`it is damaged, locked or no zip file (${describeIoError(cause)})`);
  }
}

/** macOS and Info-ZIP store names as UTF-8 without saying so, and they arrive here as Latin-1. */
function decodeName(name: string): string {
  const codes = Array.from(name, (letter) => letter.charCodeAt(0));
  const text = new TextDecoder().decode(Uint8Array.from(codes));
  return codes.some((code) => code > 0xff) || text.includes("\ufffd") ? name : text;
}
