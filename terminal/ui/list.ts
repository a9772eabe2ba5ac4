import { type Canvas, type Color, INK } from "../../engine/canvas.ts";
import { truncate } from "../../engine/text.ts";
import { GREY, WHITE } from "../../games/common/palette.ts";
import type { Key } from "../io/keys.ts";
import { bindingOf, type Bindings } from "../settings.ts";
import type { KeyHint, Screen } from "./screen.ts";

export interface Item {
  readonly label: string;
  readonly color?: Color;
  /** A dim line under the label. An empty one is a gap. */
  readonly note?: string;
  /** What Enter does. */
  readonly choose?: () => void;
  /** What Left and Right do. Enter is Right if there is nothing to choose. */
  readonly adjust?: (step: number) => void;
}

export interface ListLayout {
  /** Asked for on each frame, so that labels can change. */
  items(): readonly Item[];
  readonly area: { left: number; top: number; width: number; height: number };
  /** Draws whatever surrounds the list. */
  decorate(canvas: Canvas, selected: number): void;
  back(): void;
  readonly backDoes?: string;
}

/** A scrolling list with one item selected. */
export class List implements Screen {
  selected = 0;
  readonly #keys: () => Bindings;
  readonly #layout: ListLayout;

  constructor(keys: () => Bindings, layout: ListLayout) {
    this.#keys = keys;
    this.#layout = layout;
  }

  hints(): KeyHint[] {
    const { adjust } = this.#layout.items()[this.selected] ?? {};
    const back = this.#layout.backDoes ?? "back";
    return [["↑↓", "select"], adjust ? ["←→", "change"] : ["Enter", "choose"], ["q", back]];
  }

  press({ name }: Key): void {
    const items = this.#layout.items();
    const item: Item | undefined = items[this.selected];
    // The usual keys work here whatever has been bound, so nobody can lock themselves out.
    const usual = { escape: "quit", q: "quit", enter: "action", space: "action" }[name];
    const arrow = ["up", "down", "left", "right"].find((arrow) => arrow === name);
    const meaning = usual ?? arrow ?? bindingOf(this.#keys(), name);
    if (meaning === "quit") this.#layout.back();
    else if (meaning === "action") item?.choose ? item.choose() : item?.adjust?.(1);
    else if (meaning === "left" || meaning === "right") item?.adjust?.(meaning === "left" ? -1 : 1);
    else if (item && (meaning === "up" || meaning === "down")) {
      this.selected = (this.selected + items.length + (meaning === "up" ? -1 : 1)) % items.length;
    }
  }

  draw(canvas: Canvas): void {
    const items = this.#layout.items();
    const { left, top, width, height } = this.#layout.area;
    this.selected = Math.max(0, Math.min(this.selected, items.length - 1));
    this.#layout.decorate(canvas, this.selected);
    const first = Math.max(0, Math.min(items.length - height, this.selected - (height >> 1)));
    let y = top;
    for (let i = first; i < items.length && y < top + height; i++) {
      const { label, color, note } = items[i];
      const selected = i === this.selected;
      if (selected) canvas.put(left, y, "▶", color ?? WHITE);
      canvas.write(left + 2, y++, truncate(label, width - 2), selected ? color ?? WHITE : INK);
      if (note !== undefined) canvas.write(left + 4, y++, truncate(note, width - 4), GREY);
    }
  }
}

/** The value `step` places after `value`, round and round. */
export function cycle<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}
