import type { Clock } from "../ecs/runner.ts";
import { toBase64 } from "../encoding/base64.ts";
import type { Canvas } from "../engine/canvas.ts";
import type { Display, DisplayListener, Surface } from "../ui/display.ts";
import type { KeyHint } from "../ui/hints.ts";
import type { Settings } from "../ui/settings.ts";
import { type ColorDepth, detectColorDepth, needsAscii } from "./colors.ts";
import { ScreenDiff } from "./diff.ts";
import type { Input } from "./keys.ts";
import { sleep, Tty } from "./tty.ts";

const variable = (name: string): string | undefined => Deno.env.get(name);

/** The arcade on the full screen of a terminal. */
export class TerminalDisplay implements Display {
  readonly clock: Clock = { now: () => performance.now(), sleep };
  readonly hints: readonly KeyHint[] = [[[], "save and close", "Ctrl-C"], [
    [],
    "suspend",
    "Ctrl-Z",
  ]];
  readonly touch = false;
  readonly choices = [
    "controls",
    "size",
    "colors",
    "ascii",
    "reducedFlashing",
    "showFrameRate",
  ] as const;
  readonly #detected = { depth: detectColorDepth(variable), ascii: needsAscii(variable) };
  readonly #tty = new Tty({
    input: (input) => this.#receive(input),
    needsRedraw: () => this.#redraw(),
    cannotSuspend: () => this.#listener?.notify("Cannot suspend here. Ctrl-C saves and closes."),
    closed: () => this.#listener?.close(),
  });
  #listener: DisplayListener | undefined;
  #output = { columns: 0, rows: 0, depth: "none" as ColorDepth, ascii: false };
  /** What the terminal shows, unless that is no longer known. */
  #shown: { canvas: Canvas; diff: ScreenDiff } | undefined;

  get reportsReleases(): boolean {
    return this.#tty.kitty;
  }

  get busy(): Promise<void> | undefined {
    return this.#tty.writing;
  }

  open(listener: DisplayListener): void {
    this.#listener = listener;
    // Even an uncaught error must give the shell back its terminal.
    for (const type of ["error", "unhandledrejection"] as const) {
      addEventListener(type, (event) => {
        event.preventDefault();
        listener.close("reason" in event ? event.reason : event.error);
      });
    }
    this.#tty.open();
  }

  surface(settings: Settings): Surface {
    const depth = settings.colors === "auto" ? this.#detected.depth : settings.colors;
    const output = { ...this.#tty.size, depth, ascii: settings.ascii || this.#detected.ascii };
    if (JSON.stringify(output) !== JSON.stringify(this.#output)) this.#shown = undefined;
    this.#output = output;
    return { ...output, colorless: depth === "none" };
  }

  show(canvas: Canvas, takesText: boolean): void {
    if (this.#shown?.canvas !== canvas) {
      const { columns, rows, depth, ascii } = this.#output;
      const [left, top] = [(columns - canvas.width) >> 1, (rows - canvas.height) >> 1];
      this.#shown = { canvas, diff: new ScreenDiff({ depth, ascii, left, top }) };
    }
    this.#tty.reportReleases(!takesText);
    this.#tty.send(this.#shown.diff.render(canvas));
  }

  /** Asks the terminal to set the clipboard, which not every one allows. */
  copy(text: string): void {
    this.#tty.send(`\x1b]52;c;${toBase64(new TextEncoder().encode(text))}\x07`);
  }

  close(): Promise<void> {
    return this.#tty.close();
  }

  #receive(input: Input): void {
    if (input === "blur") return this.#listener?.blur();
    // The briefing changes once the terminal has said that it reports releases.
    if (typeof input === "string") return this.#listener?.redraw();
    const pressed = input.phase === "press" ? input.name : undefined;
    if (pressed === "ctrl-c") this.#listener?.close();
    else if (pressed === "ctrl-z") this.#tty.suspend();
    else if (pressed === "ctrl-l") this.#redraw();
    else this.#listener?.key(input, this.#tty.releasesOn);
  }

  #redraw(): void {
    this.#shown = undefined;
    this.#listener?.redraw();
  }
}
