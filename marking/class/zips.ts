import buffer, { Buffer } from "node:buffer";
import zlib from "node:zlib";
// @ts-types="@types/yauzl"
import type { Entry, ZipFile } from "yauzl";
import { InputError, quote } from "../../engine/errors.ts";
import { describeIoError } from "../../storage/files.ts";
import { type Item, Unusable } from "./items.ts";

/** Clutter counts too. */
const MAX_ENTRIES = 500_000;
/** Unix keeps a file's type in the top four bits of its attributes. */
const SYMBOLIC_LINK = 0xa;
const UTF_8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;

export const ZIP_FILE = /\.zip$/i;

export interface Zip {
  readonly items: readonly Item[];
  /** Entries whose paths lead out of it. They are not among the items. */
  readonly strays: readonly string[];
  close(): void;
}

/** A zip that cannot be read. The student's own costs that hand-in, and the class's stops the run. */
export class BadZip extends Unusable {
  constructor(reason: string) {
    super(reason, "Make the zip again, without a password, and check that it opens.");
  }
}

/** Decodes the names that a zip stores in its maker's own encoding. */
export function nameDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(`unknown encoding ${quote(encoding)}; try shift_jis, gbk, big5 or ibm866`);
  }
}

/** Lists a zip without unpacking it. Each file is checked as it is read. */
export async function openZip(path: string, decoder?: TextDecoder): Promise<Zip> {
  // Loaded only now, to keep it out of every command's start.
  const { default: yauzl } = await import(
    // @ts-types="@types/yauzl"
    "yauzl"
  );
  const damaged = (cause: unknown): never => {
    throw cause instanceof BadZip ? cause : new BadZip(
      `it is damaged, locked or no zip file (${describeIoError(cause)})`,
    );
  };

  function nameOf(entry: Entry): { name: string; guessed?: boolean } {
    const { fileNameRaw: bytes, generalPurposeBitFlag: flags, extraFields } = entry;
    // macOS and Info-ZIP write UTF-8 without saying so.
    const isKnown = flags & UTF_8_FLAG || buffer.isUtf8(bytes);
    const name = yauzl.getFileNameLowLevel(isKnown ? UTF_8_FLAG : 0, bytes, extraFields, true);
    if (isKnown || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD)) return { name };
    try {
      if (decoder) return { name: decoder.decode(bytes) };
    } catch {
      // It is in yet another encoding.
    }
    // Code page 437 keeps different bytes different. A backslash may be half of a Japanese letter.
    return { name: name.replace(/(?<=[^\0-\x7f])\\/g, "＼"), guessed: true };
  }

  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false })
    .catch(damaged);
  const [items, strays]: [Item[], string[]] = [[], []];
  try {
    if (zip.entryCount > MAX_ENTRIES) {
      throw new BadZip(`it lists more than the limit of ${MAX_ENTRIES} files`);
    }
    for await (const entry of zip.eachEntry()) {
      const { name, guessed } = nameOf(entry);
      const parts = name.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
      const isLink = entry.externalFileAttributes >>> 28 === SYMBOLIC_LINK;
      const read = isLink || /[\\/]$/.test(name)
        ? undefined
        : (): Promise<Uint8Array> =>
          readEntry(zip, entry).catch((cause) => damaged(`in ${name}, ${describeIoError(cause)}`));
      if (/^([\\/]|[a-z]:[\\/])/i.test(name) || parts.includes("..")) strays.push(name);
      else if (parts.length > 0) {
        items.push({ path: parts, size: entry.uncompressedSize, read, isLink, guessed });
      }
    }
  } catch (cause) {
    zip.close();
    damaged(cause);
  }
  return { items, strays, close: () => zip.close() };
}

async function readEntry(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw new Error("it needs a password");
  const chunks: Buffer[] = [];
  const stream = await zip.openReadStreamPromise(entry);
  await new Promise((resolve, reject) =>
    stream.on("data", (chunk) => chunks.push(chunk)).on("end", resolve).on("error", reject)
  );
  const bytes = Buffer.concat(chunks);
  if (zlib.crc32(bytes) !== entry.crc32) throw new Error("its checksum is wrong");
  return bytes;
}
