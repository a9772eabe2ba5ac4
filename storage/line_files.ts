import { dirname } from "./paths.ts";
import { InputError } from "../engine/errors.ts";
import { readLines } from "./lines.ts";
import { describeFault } from "./files.ts";
import { checkOutput } from "./outputs.ts";

const FLUSH_LENGTH = 64 * 1024;

/** A file that grows by whole lines, so that a run of any length holds few of them in memory. */
export class LineFile {
  readonly #path: string;
  readonly #file: Deno.FsFile;
  #unsent = "";

  constructor(path: string) {
    checkOutput(path, "log");
    this.#path = path;
    this.#file = this.#attempt(() => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      return Deno.createSync(path);
    });
  }

  add(line: string): void {
    this.#unsent += line;
    if (this.#unsent.length >= FLUSH_LENGTH) this.flush();
  }

  flush(): void {
    const bytes = new TextEncoder().encode(this.#unsent);
    this.#unsent = "";
    this.#attempt(() => {
      for (let sent = 0; sent < bytes.length;) sent += this.#file.writeSync(bytes.subarray(sent));
    });
  }

  #attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      throw new Error(`cannot write ${this.#path}: ${describeFault(cause)}`, { cause });
    }
  }
}

/** Calls `use` with each line that is not blank. A fault is reported with the file's name and the line. */
export async function forEachLine(path: string, use: (line: string) => void): Promise<void> {
  let number = 0;
  let opened: Deno.FsFile | undefined;
  try {
    const file = opened = await Deno.open(path);
    for await (const line of readLines((buffer) => file.read(buffer))) {
      number++;
      if (line.trim() !== "") use(line);
    }
  } catch (cause) {
    throw new InputError(`${path}${number > 0 ? `, line ${number}` : ""}: ${describeFault(cause)}`);
  } finally {
    opened?.close();
  }
}
