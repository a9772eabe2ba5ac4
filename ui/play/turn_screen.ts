import type { Command, KeyControls, PromptControls } from "../../engine/presentation.ts";
import { boundHint, type KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Picture, wordsOn } from "../picture.ts";
import type { Screen } from "../screen.ts";
import { type Binding, bindingOf, type Bindings } from "../settings.ts";
import { drawHints } from "../widgets/hint_row.ts";
import { LineEditor } from "../widgets/line_editor.ts";
import { drawPause, type Exit, pauseChoice, pauseHints } from "./pause.ts";
import type { Session } from "./session.ts";

/** Keys pressed while a turn plays out are queued, but a held key must not run far ahead. */
const MAX_COMMANDS_AHEAD = 8;
/** Every effect of a turn is over by then. */
const SETTLING_FRAMES = 60;
/** Time to see an ending, and to let go of the keys, before the result comes up. */
const ENDING_FRAMES = 60;
/** How much faster a turn plays when the next is already waiting. */
const HURRY = 6;

export function turnHints(controls: KeyControls | PromptControls, keys: Bindings): KeyHint[] {
  if (controls.kind === "prompt") {
    return controls.commands.map((name, i) => [[String(i + 1)], name]);
  }
  return Object.entries(controls.keys).map(([binding, does]) =>
    boundHint(keys[binding as Binding], does)
  );
}

/** A turn-based game in play, by single keys or by typed commands. */
export class TurnScreen implements Screen {
  readonly #session: Session;
  readonly #finish: (exit: Exit) => void;
  readonly #controls: KeyControls | PromptControls;
  readonly #editor = new LineEditor("What will you do?");
  /** Each is worked out when its turn comes, since `status` must tell of that moment. */
  readonly #commands: (() => Command)[] = [];
  #reply: readonly string[] = [];
  #quietFrames = 0;
  #paused = false;

  constructor(session: Session, finish: (exit: Exit) => void) {
    this.#session = session;
    this.#finish = finish;
    this.#controls = session.info.controls as KeyControls | PromptControls;
  }

  get ownsLastRow(): boolean {
    return this.#controls.kind === "prompt" && !this.#paused;
  }

  get takesText(): boolean {
    return this.ownsLastRow;
  }

  hints(): KeyHint[] {
    const { keys } = this.#session.arcade.settings;
    if (this.#paused) return pauseHints(this.#session);
    const playing = turnHints(this.#controls, keys);
    if (this.#session.arcade.display.touch) return [...playing, [["escape"], "pause"]];
    if (this.ownsLastRow) {
      return [...playing, [["enter"], "do what you typed"], [["escape"], "pause"]];
    }
    return [...playing, boundHint(keys.pause, "pause"), boundHint(keys.quit, "leave")];
  }

  isTyping(): boolean {
    return this.#editor.text !== "";
  }

  isToggle({ name }: Key): boolean {
    const binding = bindingOf(this.#session.arcade.settings.keys, name);
    return name === "escape" ||
      (!this.ownsLastRow && (binding === "pause" || binding === "restart"));
  }

  press(key: Key): void {
    const { keys } = this.#session.arcade.settings;
    const binding = bindingOf(keys, key.name);
    if (this.#paused) {
      const choice = pauseChoice(keys, key.name);
      if (choice === "resume") this.#paused = false;
      else if (choice) this.#finish(choice);
    } else if (key.name === "escape") this.#paused = !this.#session.over;
    else if (this.#controls.kind === "prompt" && this.ownsLastRow) this.#type(key, this.#controls);
    else if (binding === "quit") this.#queue(() => "quit");
    else if (binding === "pause" || binding === "restart") this.#paused = !this.#session.over;
    else if (this.#controls.kind === "keys") {
      const name = this.#controls.keys[(binding === "stop" ? "action" : binding) as "action"];
      const action = this.#session.match.setup.game.actions.indexOf(name ?? "");
      if (action >= 0) this.#queue(() => ({ action }));
    }
  }

  isStill(): boolean {
    return this.#paused || (this.#quietFrames > SETTLING_FRAMES && !this.#session.over);
  }

  tick(): void {
    const session = this.#session;
    if (this.#paused) return;
    const before = session.match.ticks;
    for (let i = this.#commands.length > 0 ? HURRY : 1; i > 0; i--) {
      session.frame(() => this.#nextAction());
    }
    const busy = session.match.turn !== undefined || session.match.ticks > before;
    this.#quietFrames = busy ? 0 : this.#quietFrames + 1;
    session.autosave(1);
    if (session.over && this.#quietFrames === 1) session.arcade.sound(session.match.outcome);
    if (session.over && this.#quietFrames >= ENDING_FRAMES) this.#finish("ended");
  }

  draw(picture: Picture): void {
    this.#session.draw(picture, { reply: this.#reply });
    picture.outline.words = this.#describe(picture);
    picture.outline.steers = !this.#paused && !this.ownsLastRow;
    picture.outline.moving = this.#session.match.turn !== undefined;
    if (this.#paused) drawPause(picture, this.#session);
    if (!this.ownsLastRow || this.#session.over) return;
    const hints = turnHints(this.#controls, this.#session.arcade.settings.keys);
    drawHints(picture, hints, 0, picture.height - 2, picture.width);
    if (this.#session.arcade.display.touch) return;
    const x = picture.write(
      2,
      picture.height - 1,
      `${this.#editor.label} `,
      this.#session.info.color,
    );
    this.#editor.draw(picture, x, picture.height - 1, picture.width - x - 10);
  }

  #describe(picture: Picture): readonly string[] {
    const { match, events } = this.#session;
    const { game, rules } = match.setup;
    const words = game.turns?.describe?.(match.observe(), rules, events.recent);
    return words ? [...words, ...this.#session.notes, ...this.#reply] : [...wordsOn(picture)];
  }

  #type(key: Key, { commands, interpret }: PromptControls): void {
    const { match } = this.#session;
    const picked = this.#editor.text === "" ? commands[Number(key.text) - 1] : undefined;
    const line = picked ?? (key.name === "enter" ? this.#editor.text : "");
    if (line === "") return this.#editor.press(key);
    this.#editor.text = "";
    this.#queue(() => interpret(line, match.observe(), match.setup.rules));
  }

  #queue(command: () => Command): void {
    const { over } = this.#session;
    if (over && command() === "quit") this.#finish("quit");
    else if (!over && this.#commands.length < MAX_COMMANDS_AHEAD) this.#commands.push(command);
    this.#quietFrames = over ? this.#quietFrames : 0;
  }

  #nextAction(): number | undefined {
    const command = this.#commands.shift()?.();
    if (command === "quit") {
      this.#commands.length = 0;
      this.#finish("quit");
    }
    if (command === undefined || command === "quit") return undefined;
    this.#reply = "reply" in command ? command.reply : [];
    return "action" in command ? command.action : undefined;
  }
}
