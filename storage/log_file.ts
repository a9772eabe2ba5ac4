import { Buffer } from "node:buffer";
import { dirname } from "node:path";
import { decodeText, sniffEncoding } from "../encoding/json.ts";
import { startsLog } from "./episode_lines.ts";
import { describeIoError, fill, lockOrClose, stat, writeAll } from "./files.ts";
import { MAX_LINE_LENGTH, type Read } from "./lines.ts";
import { HEAD_BYTES, otherKindError } from "./outputs.ts";

const FLUSH_LENGTH = 64 * 1024;
const FLUSH_MS = 250;
const COPY_BYTES = 1024 * 1024;
/** Enough for the longest line that can be read. */
const TAIL_BYTES = 4 * MAX_LINE_LENGTH;

/**
 * An episode log that is open for writing, and grows by whole lines. A crash loses only the lines
 * not yet flushed. Nothing in the file changes until the first new line is written.
 *
 * It holds the system's lock on the file, which ends with the process. On Windows that lock shuts
 * out every other handle, so all reading and writing goes through this one.
 */
export class LogFile {
  readonly path: string;
  /** False for a pipe or a device, which can only be written. */
  readonly isFile: boolean;
  readonly #note: (text: string) => void;
  readonly #file: Deno.FsFile;
  #encoding = "utf-8";
  #unsent = "";
  #beforeFirstLine: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failure: unknown;

  constructor(path: string, note: (text: string) => void) {
    this.path = path;
    this.#note = note;
    const existing = stat(path);
    this.isFile = existing?.isFile ?? true;
    this.#file = this.#attempt(() => {
      if (!existing) Deno.mkdirSync(dirname(path), { recursive: true });
      // On Windows a file that is opened to append cannot be cut.
      return Deno.openSync(path, { create: true, write: true, read: this.isFile });
    });
    if (this.isFile) lockOrClose(this.#file, path, note);
  }

  /** The new lines will replace the file's, which are first copied beside it. */
  replace(): void {
    const head = this.#readAt(0, HEAD_BYTES);
    if (head.length > 0 && !startsLog(decodeText(head))) throw otherKindError(this.path, "log");
    this.#beforeFirstLine = () => {
      if (head.length > 0) this.#backUp();
      this.#file.truncateSync(0);
    };
  }

  /** Has the file read. The new lines will follow its own, but for a last that was cut short. */
  async resume(readAll: (read: Read) => Promise<{ cutShort: boolean }>): Promise<void> {
    const { cutShort } = await readAll((buffer) => this.#file.read(buffer));
    this.#encoding = sniffEncoding(this.#readAt(0, 2));
    const { size } = this.#file.statSync();
    // The tail is decoded so that each character stands for `width` bytes.
    const width = this.#encoding === "utf-8" ? 1 : 2;
    const from = Math.max(0, size - size % width - TAIL_BYTES);
    const decoder = new TextDecoder(width === 1 ? "latin1" : this.#encoding, { ignoreBOM: true });
    const tail = decoder.decode(this.#readAt(from, size - from));
    const text = tail.trimEnd();
    const lastLine = from + width * (Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
    this.#beforeFirstLine = () => {
      if (cutShort) this.#file.truncateSync(lastLine);
      else if (size > 0 && !tail.endsWith("\n")) this.#write("\n");
    };
  }

  add(line: string): void {
    if (this.#failure) throw this.#failure;
    this.#unsent += line;
    if (this.#unsent.length >= FLUSH_LENGTH) return this.flush();
    this.#timer ??= setTimeout(() => this.#flushLater(), FLUSH_MS);
  }

  close(): void {
    try {
      if (this.#failure) throw this.#failure;
      this.flush();
    } finally {
      clearTimeout(this.#timer);
      this.#file.close();
    }
  }

  /** It copies, since a rename would leave the lock, and any link, with the old file. */
  #backUp(): void {
    // A link such as /dev/stdout may lie where no file can be made.
    const path = Deno.lstatSync(this.path).isSymlink ? Deno.realPathSync(this.path) : this.path;
    let number = 1;
    while (stat(`${path}.${number}.bak`)) number++;
    const name = `${path}.${number}.bak`;
    const copy = Deno.openSync(name, { createNew: true, write: true });
    try {
      for (let at = 0, part; (part = this.#readAt(at, COPY_BYTES)).length > 0; at += part.length) {
        writeAll(copy, part);
      }
      copy.syncDataSync();
    } catch (error) {
      Deno.removeSync(name);
      throw error;
    } finally {
      copy.close();
    }
    this.#note(`the old ${this.path} is kept as ${name}; --resume goes on with a log`);
  }

  #readAt(offset: number, maxBytes: number): Uint8Array {
    const bytes = new Uint8Array(maxBytes);
    this.#file.seekSync(offset, Deno.SeekMode.Start);
    return bytes.subarray(0, fill(this.#file, bytes));
  }

  #flushLater(): void {
    this.#timer = undefined;
    try {
      this.flush();
    } catch {
      // The error is stored, and the next `add` or `close` throws it.
    }
  }

  flush(): void {
    if (this.#unsent === "") return;
    const text = this.#unsent;
    this.#unsent = "";
    this.#attempt(() => {
      this.#beforeFirstLine?.();
      this.#beforeFirstLine = undefined;
      this.#write(text);
    });
  }

  #write(text: string): void {
    const bytes = Buffer.from(text, this.#encoding === "utf-8" ? "utf8" : "utf16le");
    if (this.isFile) this.#file.seekSync(0, Deno.SeekMode.End);
    writeAll(this.#file, this.#encoding === "utf-16be" ? bytes.swap16() : bytes);
  }

  #attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      const message = `cannot write ${this.path}: ${describeIoError(cause)}`;
      throw this.#failure = new Error(message, { cause });
    }
  }
}
