import { InputError } from "../engine/errors.ts";
import { describeIoError, stat, writeAll } from "./files.ts";
import { checkOutput } from "./outputs.ts";
import { dirname } from "./paths.ts";

const FLUSH_LENGTH = 64 * 1024;
const FLUSH_MS = 250;
const TAIL_BYTES = 64 * 1024;
const LINE_FEED = 0x0a;

/**
 * An episode log, which grows by whole lines. A crash loses only the lines not yet flushed. The
 * file's old content is kept until the first new line is written.
 */
export class LineFile {
  readonly #path: string;
  readonly #file: Deno.FsFile;
  #unsent = "";
  /** The length to which the file is cut before its first new line, unless it is a pipe or a device. */
  #keep: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failure: unknown;

  /** `resume` keeps the file's lines, but for the last if that is `cutShort`. */
  constructor(path: string, resume?: { readonly cutShort: boolean }) {
    checkOutput(path, "log");
    this.#path = path;
    this.#file = this.#attempt(() => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      return Deno.openSync(path, { create: true, append: true, read: resume !== undefined });
    });
    if (!stat(path)?.isFile) return;
    this.#keep = resume ? this.#findEnd(resume.cutShort) : 0;
  }

  add(line: string): void {
    if (this.#failure) throw this.#failure;
    this.#unsent += line;
    if (this.#unsent.length >= FLUSH_LENGTH) return this.#flush();
    this.#timer ??= setTimeout(() => this.#flushLater(), FLUSH_MS);
  }

  close(): void {
    try {
      if (this.#failure) throw this.#failure;
      this.#flush();
    } finally {
      clearTimeout(this.#timer);
      this.#file.close();
    }
  }

  #findEnd(cutShort: boolean): number {
    const { size } = this.#file.statSync();
    const tail = new Uint8Array(Math.min(size, TAIL_BYTES));
    this.#file.seekSync(-tail.length, Deno.SeekMode.End);
    this.#file.readSync(tail);
    const text = tail.subarray(0, tail.findLastIndex((byte) => byte > 0x20) + 1);
    if (text.subarray(0, text.lastIndexOf(LINE_FEED) + 1).includes(0)) {
      throw new InputError(`${this.#path} is in UTF-16; save it as UTF-8 to add to it`);
    }
    if (cutShort) return size - tail.length + text.lastIndexOf(LINE_FEED) + 1;
    if (size > 0 && tail.at(-1) !== LINE_FEED) this.#unsent = "\n";
    return size;
  }

  #flushLater(): void {
    this.#timer = undefined;
    try {
      this.#flush();
    } catch {
      // The error is stored, and the next `add` or `close` throws it.
    }
  }

  #flush(): void {
    if (this.#unsent === "") return;
    const bytes = new TextEncoder().encode(this.#unsent);
    this.#unsent = "";
    this.#attempt(() => {
      if (this.#keep !== undefined) Deno.truncateSync(this.#path, this.#keep);
      this.#keep = undefined;
      writeAll(this.#file, bytes);
    });
  }

  #attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      const message = `cannot write ${this.#path}: ${describeIoError(cause)}`;
      throw this.#failure = new Error(message, { cause });
    }
  }
}
