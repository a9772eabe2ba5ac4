import { toTicks } from "../../ecs/runner.ts";
import type { Command, KeyControls, PromptControls } from "../../engine/presentation.ts";
import type { KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Picture, wordsOn } from "../picture.ts";
import type { Screen } from "../screen.ts";
import { bindingOf, type Bindings } from "../settings.ts";
import { drawHints } from "../widgets/hint_row.ts";
import { LineEditor } from "../widgets/line_editor.ts";
import { drawBanner, roundBanner } from "./countdown.ts";
import { NamedKeys } from "./named_keys.ts";
import { drawPause, type Exit, pauseChoice, pauseHints } from "./pause.ts";
import type { Session } from "./session.ts";
import { SolvedBoard } from "./solved_board.ts";

/** Keys pressed while a turn plays out are queued, but a held key must not run far ahead. */
const MAX_COMMANDS_AHEAD = 8;
/** Every effect of a turn is over by then. */
const SETTLING_FRAMES = 60;
/** Time to see an ending, and to let go of the keys, before the result comes up. */
const ENDING_FRAMES = 60;
/** How much faster a turn plays when the next is already waiting. */
const HURRY = 6;
const BANNER_FRAMES = toTicks(4);

export function turnHints(controls: KeyControls | PromptControls, keys: Bindings): KeyHint[] {
  if (controls.kind === "prompt") {
    return controls.commands.map((name, i) => [[String(i + 1)], name]);
  }
  return new NamedKeys(controls, keys).hints();
}

/** A turn-based game in play, by single keys or by typed commands. */
export class TurnScreen implements Screen {
  readonly #session: Session;
  readonly #finish: (exit: Exit) => void;
  readonly #controls: KeyControls | PromptControls;
  /** Undefined if commands are typed. */
  readonly #keys: NamedKeys | undefined;
  readonly #editor = new LineEditor("What will you do?");
  /** Each is worked out when its turn comes, since `status` must tell of that moment. */
  readonly #commands: (() => Command)[] = [];
  #reply: readonly string[] = [];
  #quietFrames = 0;
  #paused = false;
  #bannerFrames: number;
  #solved: SolvedBoard | undefined;

  constructor(session: Session, finish: (exit: Exit) => void) {
    this.#session = session;
    this.#finish = finish;
    const controls = this.#controls = session.info.controls as KeyControls | PromptControls;
    const { keys } = session.arcade.settings;
    this.#keys = controls.kind === "keys" ? new NamedKeys(controls, keys) : undefined;
    this.#bannerFrames = session.info.rounds.length > 0 ? BANNER_FRAMES : 0;
  }

  get ownKeys(): readonly string[] {
    return this.#paused ? [] : this.#keys?.own ?? [];
  }

  get ownsLastRow(): boolean {
    return this.#controls.kind === "prompt" && !this.#paused;
  }

  get takesText(): boolean {
    return this.ownsLastRow;
  }

  hints(): KeyHint[] {
    const { settings, display: { touch } } = this.#session.arcade;
    if (this.#paused) return pauseHints(this.#session);
    const playing = turnHints(this.#controls, settings.keys);
    if (this.#keys) return [...playing, ...this.#keys.exitHints(touch)];
    if (touch) return [...playing, [["escape"], "pause"]];
    return [...playing, [["enter"], "do what you typed"], [["escape"], "pause"]];
  }

  isTyping(): boolean {
    return this.#editor.text !== "";
  }

  isToggle({ name }: Key): boolean {
    const binding = bindingOf(this.#bindings, name);
    return name === "escape" ||
      (!this.ownsLastRow && (binding === "pause" || binding === "restart"));
  }

  press(key: Key): void {
    const keys = this.#bindings;
    const binding = bindingOf(keys, key.name);
    if (this.#paused) {
      const choice = pauseChoice(keys, key.name);
      if (choice === "resume") this.#paused = false;
      else if (choice) this.#finish(choice);
    } else if (key.name === "escape") this.#paused = !this.#session.over;
    else if (this.#controls.kind === "prompt" && this.ownsLastRow) this.#type(key, this.#controls);
    else if (binding === "quit" && this.#solved) this.#finish("quit");
    else if (binding === "quit") this.#queue(() => "quit");
    else if (binding === "pause" || binding === "restart") this.#paused = !this.#session.over;
    else {
      const name = this.#keys?.actionOf(key.name);
      const action = this.#session.match.setup.game.actions.indexOf(name ?? "");
      if (action >= 0) this.#queue(() => ({ action }));
    }
  }

  isStill(): boolean {
    const settled = this.#quietFrames > SETTLING_FRAMES && this.#bannerFrames === 0;
    return this.#paused || (settled && !this.#session.over);
  }

  tick(): void {
    const session = this.#session;
    if (this.#paused) return;
    if (this.#solved) return this.#showSolved(this.#solved);
    if (this.#bannerFrames > 0) this.#bannerFrames--;
    const { ticks: before, round } = session.match;
    for (let i = this.#commands.length > 0 ? HURRY : 1; i > 0; i--) {
      session.frame(() => this.#nextAction());
      if (session.match.round === round) continue;
      this.#endRound(round);
      break;
    }
    const busy = session.match.turn !== undefined || session.match.ticks > before;
    this.#quietFrames = busy ? 0 : this.#quietFrames + 1;
    session.autosave(1);
    if (session.over && this.#quietFrames === 1) session.arcade.sound(session.match.outcome);
    if (session.over && this.#quietFrames >= ENDING_FRAMES) this.#finish("ended");
  }

  draw(picture: Picture, isCovered = false): void {
    this.#session.draw(picture, { reply: this.#reply }, this.#solved?.simulation);
    const banner = this.#banner;
    picture.outline.words = [...banner ? [banner] : [], ...this.#describe(picture)];
    if (banner) drawBanner(picture, banner, this.#session.info.color);
    picture.outline.playing = !this.#paused;
    picture.outline.click = (cell) => picture.press(this.#keys?.keyAt(picture, cell) ?? "");
    if (this.#keys && !this.#paused) picture.outline.steers = { buttons: this.#keys.buttons };
    picture.outline.moving = this.#session.match.turn !== undefined;
    if (this.#paused && !isCovered) drawPause(picture, this.#session);
    if (!this.ownsLastRow || this.#session.over) return;
    const hints = turnHints(this.#controls, this.#session.arcade.settings.keys);
    drawHints(picture.text, hints, 0, picture.height - 2, picture.width);
    if (this.#session.arcade.display.touch) return;
    const x = picture.text.write(
      2,
      picture.height - 1,
      `${this.#editor.label} `,
      this.#session.info.color,
    );
    this.#editor.draw(picture, x, picture.height - 1, picture.width - x - 10);
  }

  /** While the game is paused, it has no keys of its own. */
  get #bindings(): Bindings {
    return !this.#paused && this.#keys ? this.#keys.bindings : this.#session.arcade.settings.keys;
  }

  get #banner(): string | undefined {
    const { info, match, over } = this.#session;
    if (this.#solved) return `Round ${this.#solved.simulation.round} complete`;
    return this.#bannerFrames > 0 && !over ? roundBanner(info, match.round) : undefined;
  }

  #endRound(round: number): void {
    const { arcade, match, events } = this.#session;
    this.#bannerFrames = BANNER_FRAMES;
    if (match.round < round || !events.roundEnd) return;
    this.#solved = new SolvedBoard(match.setup, events.roundEnd);
    this.#commands.length = 0;
    arcade.sound("round");
  }

  #showSolved(solved: SolvedBoard): void {
    this.#session.events.age(1);
    if (!solved.tick()) this.#solved = undefined;
  }

  #describe(picture: Picture): readonly string[] {
    const words = this.#session.describe(this.#solved?.simulation);
    if (!words) return [...wordsOn(picture)];
    const reply = this.#reply.filter((line) => !words.includes(line));
    return [...reply, ...words, ...this.#session.notes];
  }

  #type(key: Key, { commands, interpret }: PromptControls): void {
    const { match } = this.#session;
    // A click types nothing, so it picks its command whatever the line holds.
    const picks = this.#editor.text === "" || key.text === "";
    const picked = picks ? commands[Number(key.text || key.name) - 1] : undefined;
    const line = picked ?? (key.name === "enter" ? this.#editor.text : "");
    if (line === "") return this.#editor.press(key);
    this.#editor.text = "";
    this.#queue(() => interpret(line, match.observe(), match.setup.rules));
  }

  #queue(command: () => Command): void {
    const { over } = this.#session;
    // It was meant for the board that has just been solved.
    if (this.#solved) return;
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
