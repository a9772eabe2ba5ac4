import { CSI } from "./diff.ts";
import { canBeStopped, isInBackground, launcherIgnoresStops, stopJob } from "./job.ts";
import { type Input, KeyParser } from "./keys.ts";

// The alternate screen, no cursor, no wrapping, and reports of focus.
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?1004h`;
const LEAVE = `${CSI}?2026l${CSI}m${CSI}?1004l${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ASK_KITTY = `${CSI}?u`;
/** Terminals answer this, so its answer marks the end of whatever was sent before. */
const ASK_ATTRIBUTES = `${CSI}c`;
/** Every key as a sequence, with its phase, its shifted form and its place on a US layout. */
const KITTY_FLAGS = 15;

const ANSWER_WAIT_MS = 2000;
const WRITE_WAIT_MS = 3000;

export interface TtyListener {
  input(input: Input): void;
  /** The size has changed, or the screen may have been written over. */
  needsRedraw(): void;
  /** A stop was asked for, and there is no shell to go back to. */
  cannotSuspend(): void;
  /** A signal, or a terminal that has gone, asks for the end. */
  closed(): void;
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The real terminal: its modes, its signals, and one write in flight. */
export class Tty {
  /** The terminal can report key releases. */
  kitty = false;
  /** It is doing so now, and so marks repeats. */
  releasesOn = false;
  /** Settles when all that was sent is written. Undefined if it already is. */
  writing: Promise<void> | undefined;
  readonly #listener: TtyListener;
  readonly #questions = { unanswered: 0, askedAt: 0, everAnswered: false };
  #active = false;
  #reading = false;
  /** It is stopped, or on its way to or from a stop. */
  #away = false;
  #ended = false;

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

  /** What each signal does, of those that this system has. */
  signals(os: string = Deno.build.os): Partial<Record<Deno.Signal, () => void>> {
    const [end, resume] = [() => this.#end(), () => this.#resume()];
    const everywhere = {
      SIGINT: end,
      SIGTERM: end,
      SIGHUP: end,
      SIGQUIT: end,
      SIGWINCH: () => this.#listener.needsRedraw(),
    };
    if (os === "windows") return { ...everywhere, SIGBREAK: end };
    const jobControl = { SIGTSTP: () => this.suspend(), SIGCONT: resume };
    return { ...everywhere, ...jobControl, ...launcherIgnoresStops() && { SIGTTIN: resume } };
  }

  open(): void {
    for (const [signal, act] of Object.entries(this.signals())) {
      Deno.addSignalListener(signal as Deno.Signal, act);
    }
    if (launcherIgnoresStops()) this.#whileAway(() => this.#enterInForeground());
    else this.#enter();
  }

  /** Queues text behind what is being written. */
  send(text: string): void {
    if (text === "" || !this.#active) return;
    const bytes = new TextEncoder().encode(text);
    const writing = (this.writing ?? Promise.resolve()).then(async () => {
      for (let sent = 0; sent < bytes.length;) {
        sent += await Deno.stdout.write(bytes.subarray(sent));
      }
    }).catch(() => this.#end()).then(() => {
      if (this.writing === writing) this.writing = undefined;
    });
    this.writing = writing;
  }

  /** Typed text wants plain input. */
  reportReleases(wanted: boolean): void {
    if (!this.kitty || wanted === this.releasesOn) return;
    this.releasesOn = wanted;
    this.send(`${CSI}=${wanted ? KITTY_FLAGS : 0}u`);
  }

  /** Gives the shell back its terminal for good. It never throws, and never waits for long. */
  async close(): Promise<void> {
    this.#ended = true;
    while (this.#away) await sleep(5);
    await this.#leave();
    // Deno sets the terminal's modes as it exits, and that would stop it in the background for good.
    if (await isInBackground()) addEventListener("unload", () => Deno.kill(Deno.pid, "SIGKILL"));
  }

  /** Stops the whole job until `fg`. */
  suspend(): void {
    this.#whileAway(async () => {
      if (!await canBeStopped()) return this.#listener.cannotSuspend();
      await this.#leave();
      if (!this.#ended) await stopJob();
      await this.#enterInForeground();
    });
  }

  /** After a stop that could not be caught, the shell has reset the modes and used the screen. */
  #resume(): void {
    this.#whileAway(async () => {
      if (await isInBackground()) {
        await this.#leave();
        return this.#enterInForeground();
      }
      this.#setRaw(true);
      this.#listener.needsRedraw();
    });
  }

  /** Pauses the game, and ignores other requests to stop or go on until `work` is done. */
  #whileAway(work: () => Promise<void>): void {
    if (this.#away || this.#ended) return;
    this.#away = true;
    this.#listener.input("blur");
    work().finally(() => this.#away = false);
  }

  /** After `bg` it stops again, as there is no playing in the background. */
  async #enterInForeground(): Promise<void> {
    while (await isInBackground() && !this.#ended) await stopJob();
    if (!this.#ended) this.#enter();
  }

  #enter(): void {
    this.#active = true;
    this.#questions.unanswered = 0;
    this.#setRaw(true);
    this.#ask(ENTER + ASK_KITTY);
    if (!this.#reading) this.#read();
    this.#listener.needsRedraw();
  }

  async #leave(): Promise<void> {
    if (!this.#active) return;
    const questions = this.#questions;
    const ours = !await isInBackground();
    const text = (this.kitty ? `${CSI}<u` : "") + LEAVE;
    if (ours && questions.everAnswered) this.#ask(text);
    else this.send(text);
    this.#active = this.kitty = this.releasesOn = false;
    await Promise.race([this.writing, sleep(WRITE_WAIT_MS)]);
    if (!ours) return;
    // A key release or an answer still on its way would otherwise be typed into the shell.
    while (this.#reading && performance.now() < questions.askedAt + ANSWER_WAIT_MS) await sleep(5);
    this.#setRaw(false);
  }

  #end(): void {
    this.#ended = true;
    this.#listener.closed();
  }

  #ask(text: string): void {
    this.#questions.unanswered++;
    this.#questions.askedAt = performance.now();
    this.send(text + ASK_ATTRIBUTES);
  }

  #setRaw(raw: boolean): void {
    try {
      Deno.stdin.setRaw(raw);
    } catch {
      this.#end();
    }
  }

  /** A read cannot be taken back, so none is begun once the terminal is left and has answered. */
  async #read(): Promise<void> {
    const parser = new KeyParser();
    const buffer = new Uint8Array(4096);
    let timer: ReturnType<typeof setTimeout> | undefined;
    for (this.#reading = true; this.#active || this.#questions.unanswered > 0;) {
      const count = await Deno.stdin.read(buffer).catch(() => null);
      clearTimeout(timer);
      if (count === null) {
        this.#end();
        break;
      }
      this.#receive(parser.feed(buffer.subarray(0, count)));
      if (parser.flushAfterMs) {
        timer = setTimeout(() => this.#receive(parser.flush()), parser.flushAfterMs);
      }
    }
    this.#reading = false;
  }

  #receive(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (input === "attributes") {
        this.#questions.unanswered = Math.max(0, this.#questions.unanswered - 1);
        this.#questions.everAnswered = true;
      }
      if (!this.#active) continue;
      if (input === "kitty" && !this.kitty) {
        this.kitty = this.releasesOn = true;
        this.send(`${CSI}>${KITTY_FLAGS}u`);
      }
      this.#listener.input(input);
    }
  }
}
