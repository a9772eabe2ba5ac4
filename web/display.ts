import type { Display, DisplayListener, Surface } from "../ui/display.ts";
import { type Key, keyNamed } from "../ui/keys.ts";
import { clickAt, type Picture, type Target, targetAt } from "../ui/picture.ts";
import { type Binding, bindingOf, DEFAULT_SETTINGS, type Settings } from "../ui/settings.ts";
import { CellRenderer } from "./cells.ts";
import { FRAME_CLOCK } from "./clock.ts";
import { closeUp } from "./close_up.ts";
import markup from "./display.html" with { type: "text" };
import { element } from "./dom.ts";
import { Keyboard } from "./keyboard.ts";
import { OutlineView } from "./outline_view.ts";
import { Speaker } from "./sound.ts";
import { TextField } from "./text_field.ts";
import { TouchPad } from "./touch_pad.ts";

/** In a narrower window, in CSS pixels, the picture's text is too small to read. */
const NARROW_WIDTH = 560;
const WASD = ["w", "a", "s", "d"];

/** The arcade on a web page. */
export class WebDisplay implements Display {
  readonly clock = FRAME_CLOCK;
  readonly reportsReleases = true;
  readonly hints = [];
  readonly choices = ["size", "sound", "reducedFlashing", "showFrameRate"] as const;
  readonly busy = undefined;
  /** It follows whichever the player used last. */
  touch = matchMedia("(pointer: coarse)").matches;
  readonly #root = Object.assign(element("#arcade"), { innerHTML: markup });
  readonly #cells = new CellRenderer(element("canvas"));
  readonly #outline = new OutlineView(
    (act) => this.#listener?.click(act),
    (name) => this.#listener?.key(keyNamed(name, "repeat"), true),
  );
  readonly #field = new TextField((key) => this.#listener?.key(key, true));
  readonly #pad = new TouchPad((binding, down) => this.#hold(binding, down));
  readonly #keyboard = new Keyboard((key) => this.#type(key), (key) => this.#goesByPlace(key));
  readonly #speaker = new Speaker();
  #listener: DisplayListener | undefined;
  #settings = DEFAULT_SETTINGS;
  #picture: Picture | undefined;

  constructor() {
    const redraw = (): void => this.#listener?.redraw();
    const blur = (): void => {
      this.#keyboard.releaseAll();
      this.#listener?.blur();
    };
    new ResizeObserver(redraw).observe(element("#screen"));
    onPixelRatioChange(redraw);
    element("canvas").addEventListener("contextrestored", redraw);
    addEventListener("blur", blur);
    addEventListener("pagehide", blur);
    document.addEventListener("visibilitychange", () => document.hidden && blur());
    this.#followPointer(element("canvas"));
    element("#screen").focus();
  }

  open(listener: DisplayListener): void {
    this.#listener = listener;
  }

  surface(settings: Settings): Surface {
    this.#settings = settings;
    const { clientWidth, clientHeight } = this.#root;
    this.#root.dataset.outline =
      clientHeight > clientWidth && (this.touch || clientWidth < NARROW_WIDTH)
        ? "below"
        : this.touch
        ? "beside"
        : "hidden";
    const { width, height } = this.#cells.screen;
    return { columns: width, rows: height, ascii: false, colorless: false };
  }

  show(picture: Picture): void {
    const { outline, press } = this.#picture = picture;
    const { field, stick } = outline;
    const { dataset, clientWidth } = this.#root;
    const isUprightPhone = dataset.outline === "below" && clientWidth < NARROW_WIDTH;
    const middle = isUprightPhone && outline.steers ? closeUp(picture) : undefined;
    this.#root.classList.toggle("close-up", middle !== undefined);
    this.#cells.draw(middle ?? picture);
    this.#outline.show(outline, press, this.touch, this.#settings.keys);
    this.#pad.show(this.touch ? stick : undefined);
    this.#field.show(field, field && this.#cells.placeOf(field.x, field.y));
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

  #type(key: Key): void {
    // A phone's own keyboard sends Enter from the field.
    if (!this.#picture?.outline.field) this.touch = false;
    this.#listener?.key(key, true);
  }

  #hold(binding: Binding, down: boolean): void {
    const [name = ""] = this.#settings.keys[binding];
    this.#listener?.key({
      ...keyNamed(name, down ? "press" : "release"),
      place: `touch ${binding}`,
    }, true);
  }

  #goesByPlace({ name, place }: Key): boolean {
    const own = this.#picture?.outline.ownKeys ?? [];
    return [name, place].every((letter) => !own.includes(letter)) &&
      [name, place].some((letter) => this.#steersWith(letter));
  }

  #steersWith(letter: string): boolean {
    const usual =
      bindingOf(this.#settings.keys, letter) === bindingOf(DEFAULT_SETTINGS.keys, letter);
    return WASD.includes(letter) && usual && this.#picture?.outline.steers === true;
  }

  #followPointer(canvas: HTMLCanvasElement): void {
    let dragged: Target | undefined;
    const under = (event: MouseEvent): Target | undefined =>
      this.#picture && targetAt(this.#picture.outline, ...this.#cells.cellAt(event));
    canvas.addEventListener("pointerdown", (event) => {
      dragged = under(event)?.drags ? under(event) : undefined;
      if (dragged) canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("lostpointercapture", () => dragged = undefined);
    canvas.addEventListener("pointermove", (event) => {
      const target = dragged ?? under(event);
      const [x] = this.#cells.cellAt(event);
      canvas.style.cursor = target ? "pointer" : "";
      if (target?.drags && dragged) {
        this.#listener?.click(() => target.click((x - target.x) / target.width));
      } else if (target?.hover && event.pointerType === "mouse") {
        this.#listener?.click(target.hover);
      }
    });
    canvas.addEventListener("click", (event) => {
      const outline = this.#picture?.outline;
      if (outline) this.#listener?.click(() => clickAt(outline, ...this.#cells.cellAt(event)));
    });
    canvas.addEventListener("wheel", ({ deltaY }) => {
      const items = this.#picture?.outline.items ?? [];
      const next = items.findIndex(({ selected }) => selected) + Math.sign(deltaY);
      if (deltaY !== 0 && next in items) this.#picture?.press(deltaY < 0 ? "up" : "down");
    }, { passive: true });
    // Only once the tap has done its work, since the page is then laid out anew.
    addEventListener("click", (event) => {
      if ((event as PointerEvent).pointerType === "touch") this.touch = true;
    });
  }
}

/** It changes with the zoom, and when the window moves to another screen. */
function onPixelRatioChange(act: () => void): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    onPixelRatioChange(act);
    act();
  }, { once: true });
}
