import { CSI } from "./diff.ts";
import { ESCAPE_WAIT_MS, type Input, KeyParser } from "./keys.ts";

// The alternate screen, no cursor, no wrapping, and reports of focus.
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?1004h`;
const LEAVE = `${CSI}?2026l${CSI}m${CSI}?1004l${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ASK_KITTY = `${CSI}?u`;
/** Every terminal answers this, so its answer marks the end of whatever was sent before. */
const ASK_ATTRIBUTES = `${CSI}c`;
const KITTY_FLAGS = 11;

const ANSWER_WAIT_MS = 150;
const WRITE_WAIT_MS = 3000;
const STOP_WAIT_MS = 100;

export interface TtyListener {
  input(input: Input): void;
  /** The size has changed, or the screen may have been written over. */
  disturbed(): void;
  /** A signal, or a terminal that has gone, asks for the end. */
  closed(): void;
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The real terminal: its modes, its signals, and one write in flight. */
export class Tty {
  /** The terminal can report key releases. */
  kitty = false;
  /** Settles when all that was sent is written. Undefined if it already is. */
  writing: Promise<void> | undefined;
  readonly #listener: TtyListener;
  #active = false;
  #releasesOn = false;
  #unanswered = 0;

  constructor(listener: TtyListener) {
    this.#listener = listener;
  }

  get size(): { columns: number; rows: number } {
    try {
      const size = Deno.consoleSize();
      if (size.columns > 0 && size.rows > 0) return size;
    } catch {
      // The terminal has gone, which the next read reports.
    }
    return { columns: 80, rows: 24 };
  }

  open(): void {
    const windows = Deno.build.os === "windows";
    const endings = windows ? ["SIGBREAK"] as const : ["SIGTERM", "SIGHUP", "SIGQUIT"] as const;
    for (const signal of ["SIGINT", ...endings] as const) {
      Deno.addSignalListener(signal, () => this.#listener.closed());
    }
    if (!windows) {
      Deno.addSignalListener("SIGWINCH", () => this.#listener.disturbed());
      Deno.addSignalListener("SIGCONT", () => this.#regain());
    }
    this.#enter();
    this.#read().catch(() => {}).then(() => this.#listener.closed());
  }

  /** Queues text behind what is being written. */
  send(text: string): void {
    if (text === "" || !this.#active) return;
    const bytes = new TextEncoder().encode(text);
    const writing = (this.writing ?? Promise.resolve()).then(async () => {
      for (let sent = 0; sent < bytes.length;) {
        sent += await Deno.stdout.write(bytes.subarray(sent));
      }
    }).catch(() => this.#listener.closed()).then(() => {
      if (this.writing === writing) this.writing = undefined;
    });
    this.writing = writing;
  }

  /** Releases are asked for only during play, since typed text wants plain input. */
  reportReleases(wanted: boolean): void {
    if (!this.kitty || wanted === this.#releasesOn) return;
    this.#releasesOn = wanted;
    this.send(`${CSI}=${wanted ? KITTY_FLAGS : 0}u`);
  }

  /** Gives the shell back its terminal. It never throws, and never waits for long. */
  async leave(): Promise<void> {
    if (!this.#active) return;
    if (this.kitty) this.#ask(`${CSI}<u`);
    this.send(LEAVE);
    this.#active = this.kitty = false;
    await Promise.race([this.writing, sleep(WRITE_WAIT_MS)]);
    // A key release or an answer still on its way would otherwise be typed into the shell.
    for (let waited = 0; this.#unanswered > 0 && waited < ANSWER_WAIT_MS; waited += 5) {
      await sleep(5);
    }
    this.#setRaw(false);
  }

  /** Stops the whole process group, as Ctrl-Z would, and returns after `fg`. */
  async suspend(): Promise<void> {
    if (Deno.build.os === "windows") return;
    await this.leave();
    // `deno task`, known by this variable, catches SIGTSTP and would leave the shell waiting.
    Deno.kill(0, Deno.env.get("INIT_CWD") ? "SIGSTOP" : "SIGTSTP");
    await sleep(STOP_WAIT_MS);
    this.#enter();
  }

  #enter(): void {
    this.#active = true;
    this.#unanswered = 0;
    this.#setRaw(true);
    this.#ask(ENTER + ASK_KITTY);
    this.#listener.disturbed();
  }

  /** After a stop from outside, the shell has reset the modes and written on the screen. */
  #regain(): void {
    if (!this.#active) return;
    this.#setRaw(true);
    this.#listener.disturbed();
  }

  #ask(text: string): void {
    this.#unanswered++;
    this.send(text + ASK_ATTRIBUTES);
  }

  #setRaw(raw: boolean): void {
    try {
      Deno.stdin.setRaw(raw);
    } catch {
      this.#listener.closed();
    }
  }

  async #read(): Promise<void> {
    const parser = new KeyParser();
    const buffer = new Uint8Array(4096);
    let timer: ReturnType<typeof setTimeout> | undefined;
    for (let count; (count = await Deno.stdin.read(buffer)) !== null;) {
      clearTimeout(timer);
      this.#receive(parser.feed(buffer.subarray(0, count)));
      if (parser.waiting) timer = setTimeout(() => this.#receive(parser.flush()), ESCAPE_WAIT_MS);
    }
  }

  #receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (input === "attributes") this.#unanswered--;
      if (!this.#active) continue;
      if (input === "kitty" && !this.kitty) {
        this.kitty = this.#releasesOn = true;
        this.send(`${CSI}>${KITTY_FLAGS}u`);
      }
      this.#listener.input(input);
    }
  }
}
