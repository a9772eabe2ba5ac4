import { LARGE_SCREEN, SCREEN } from "../engine/canvas.ts";
import type { Display, DisplayListener, Surface } from "../ui/display.ts";
import { type Key, keyNamed } from "../ui/keys.ts";
import type { Outline, Picture } from "../ui/picture.ts";
import {
  type Binding,
  bindingOf,
  DEFAULT_SETTINGS,
  padKey,
  type Settings,
} from "../ui/settings.ts";
import { FRAME_CLOCK } from "./clock.ts";
import markup from "./display.html" with { type: "text" };
import { element } from "./dom.ts";
import { GameView } from "./game_view.ts";
import { Gamepads, isArrow, type PadButton } from "./gamepad.ts";
import { keyFor, pressButtons } from "./gamepad_keys.ts";
import { HintsView } from "./hints_view.ts";
import { Keyboard } from "./keyboard.ts";
import { MenuView } from "./menu_view.ts";
import { Presses } from "./presses.ts";
import { SeekBar } from "./seek_bar.ts";
import { Speaker } from "./sound.ts";
import { TextField } from "./text_field.ts";
import { TouchPad } from "./touch_pad.ts";
import { WordsView } from "./words_view.ts";
import { allowZoom, onPixelRatioChange } from "./zoom.ts";

/** In a narrower window, in CSS pixels, text that is drawn in cells is too small to read. */
const NARROW_WIDTH = 560;
const WASD = ["w", "a", "s", "d"];

type Input = "keys" | "touch" | "gamepad";

/** The arcade on a web page. The game is on a canvas, and all else is laid out from the outline. */
export class WebDisplay implements Display {
  readonly clock = FRAME_CLOCK;
  readonly reportsReleases = true;
  readonly hints = [];
  readonly choices = ["size", "sound", "reducedFlashing", "showFrameRate"] as const;
  readonly busy = undefined;
  readonly #root = Object.assign(element("#arcade"), { innerHTML: markup });
  readonly #act = (act: () => void): void => this.#listener?.click(act);
  readonly #presses = new Presses();
  readonly #game = new GameView();
  readonly #words = new WordsView();
  readonly #menu = new MenuView(this.#presses, this.#act);
  readonly #buttons = new HintsView(this.#presses, (key, isRepeat) => {
    if (isRepeat) this.#listener?.key(keyNamed(key, "repeat"), true);
    else this.#act(() => this.#picture?.press(key));
  });
  readonly #seekBar = new SeekBar(this.#act);
  readonly #field = new TextField((key) => this.#listener?.key(key, true));
  readonly #pad = new TouchPad((binding, down) => this.#hold(binding, down));
  readonly #keyboard = new Keyboard((key) => this.#type(key), (key) => this.#goesByPlace(key));
  readonly #speaker = new Speaker();
  /** Whichever the player used last. */
  #input: Input = matchMedia("(pointer: coarse)").matches ? "touch" : "keys";
  #listener: DisplayListener | undefined;
  #settings = DEFAULT_SETTINGS;
  #picture: Picture | undefined;
  #screen = "";
  #isNarrow = false;
  /** A game without a battle box is mostly text, which the small picture has twice as large. */
  #isMostlyText = false;

  constructor() {
    const redraw = (): void => this.#listener?.redraw();
    const blur = (): void => {
      this.#keyboard.releaseAll();
      this.#listener?.blur();
    };
    const resizing = new ResizeObserver(redraw);
    for (const part of [this.#root, element("#frame")]) resizing.observe(part);
    onPixelRatioChange(redraw);
    element("#cells").addEventListener("contextrestored", redraw);
    addEventListener("blur", blur);
    addEventListener("pagehide", blur);
    document.addEventListener("visibilitychange", () => document.hidden && blur());
    new Gamepads((button, phase) => this.#pressGamepad(button, phase), blur);
    this.#followPointer();
    element("#screen").focus();
  }

  get touch(): boolean {
    return this.#input !== "keys";
  }

  open(listener: DisplayListener): void {
    this.#listener = listener;
  }

  surface(settings: Settings): Surface {
    this.#settings = settings;
    const { clientWidth, clientHeight } = this.#root;
    this.#isNarrow = clientWidth < NARROW_WIDTH;
    this.#setLayout({ shape: clientHeight > clientWidth || this.#isNarrow ? "tall" : "wide" });
    const { width, height } = this.#isMostlyText ? SCREEN : LARGE_SCREEN;
    return { columns: width, rows: height, ascii: false, colorless: false, showsOutline: true };
  }

  show(picture: Picture): void {
    const { outline } = this.#picture = picture;
    const { playing = false, stick } = outline;
    const screen = nameOf(outline);
    const isDescribed = this.#isTooSmallToRead(picture);
    const scenery = isDescribed && !outline.steers ? picture.viewport : undefined;
    const hasGame = this.#game.show(picture, screen, scenery);
    if (hasGame && this.#isMostlyText !== !picture.field) {
      this.#isMostlyText = !picture.field;
      requestAnimationFrame(() => this.#listener?.redraw());
    }
    const game = !hasGame ? "none" : isDescribed ? "described" : "shown";
    this.#setLayout({ screen: kindOf(outline), input: this.#input, game });
    if (screen !== this.#screen) this.#changeScreen(screen, playing);
    this.#words.show(outline, !this.touch);
    this.#menu.show(outline.items, this.#input !== "touch");
    this.#buttons.show(outline, !this.touch, this.#settings.keys);
    this.#seekBar.show(outline.seekBar);
    this.#pad.show(this.#input === "touch" ? stick : undefined);
    this.#field.show(outline);
    // A phone's keyboard would cover the game, so there the player asks for it.
    if (!this.touch) this.#field.focus();
  }

  play(kind: string, value: number): void {
    this.#speaker.play(kind, value);
  }

  close(): Promise<void> {
    this.#listener = undefined;
    return Promise.resolve();
  }

  /** Such a game has its words under it. One that takes typed commands then shows only its scenery. */
  #isTooSmallToRead({ field, viewport, outline: { playing, seekBar } }: Picture): boolean {
    return this.#isNarrow && !field && Boolean(playing || seekBar || viewport);
  }

  /** The style sheet lays the page out by these. */
  #setLayout(layout: Record<string, string>): void {
    const { dataset } = this.#root;
    for (const [name, value] of Object.entries(layout)) {
      if (dataset[name] !== value) dataset[name] = value;
    }
  }

  #changeScreen(screen: string, playing: boolean): void {
    this.#screen = screen;
    this.#presses.changeScreen(playing);
    allowZoom(!playing);
    // Or Enter and a gamepad's A would press whichever button has taken its place.
    if (document.activeElement?.matches("#outline button")) element("#screen").focus();
    element("#card").scrollTop = element("#outline").scrollTop = 0;
  }

  #use(input: Input): void {
    if (input !== this.#input) this.#listener?.redraw();
    this.#input = input;
  }

  #type(key: Key): void {
    // A phone's own keyboard sends Enter from the field.
    if (!this.#picture?.outline.field) this.#use("keys");
    this.#listener?.key(key, true);
  }

  #hold(binding: Binding, down: boolean): void {
    this.#listener?.key(keyNamed(padKey(binding), down ? "press" : "release"), true);
  }

  #pressGamepad(button: PadButton, phase: Key["phase"]): void {
    const outline = this.#picture?.outline;
    if (!outline || (phase === "repeat" && !isArrow(button) && !outline.steers)) return;
    this.#use("gamepad");
    const key = keyFor(button, outline);
    // A release goes by its place, whatever the screen has become since the press.
    if (key || phase === "release") {
      this.#listener?.key({ ...keyNamed(key ?? "", phase), place: `gamepad ${button}` }, true);
    } else if (!outline.steers && this.#presses.admit()) pressButtons(button);
  }

  #goesByPlace({ name, place }: Key): boolean {
    const own = this.#picture?.outline.ownKeys ?? [];
    return [name, place].every((letter) => !own.includes(letter)) &&
      [name, place].some((letter) => this.#steersWith(letter));
  }

  #steersWith(letter: string): boolean {
    const usual =
      bindingOf(this.#settings.keys, letter) === bindingOf(DEFAULT_SETTINGS.keys, letter);
    return WASD.includes(letter) && usual && this.#picture?.outline.steers !== undefined;
  }

  #followPointer(): void {
    const outline = (): Outline | undefined => this.#picture?.outline;
    this.#presses.attach(element("#frame"), {
      get plays(): boolean {
        return outline()?.playing ?? false;
      },
      act: (event) => this.#act(() => outline()?.click?.(this.#game.cellAt(event))),
    });
    // A finger on the words may be about to scroll them, and a mouse may have selected some.
    this.#presses.attach(element("#words"), {
      act: () => {
        if (!this.touch && getSelection()?.isCollapsed) this.#act(() => outline()?.click?.());
      },
    });
    // Only once the tap has done its work, since the page is then laid out anew.
    addEventListener("pointerup", (event) => event.pointerType === "touch" && this.#use("touch"));
  }
}

function kindOf({ playing, seekBar, items }: Outline): string {
  if (playing) return "play";
  if (seekBar) return "replay";
  return items.some(({ thumbnail }) => thumbnail) ? "home" : items.length > 0 ? "menu" : "card";
}

/** It differs from one screen to the next, and stays the same while one is used. */
function nameOf(outline: Outline): string {
  const { panel, items, hints, playing, seekBar } = outline;
  const title = playing || seekBar ? "" : panel?.title;
  return JSON.stringify([kindOf(outline), title, items.length > 0 ? "" : hints[0]?.[1]]);
}
