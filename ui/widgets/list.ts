import { type Canvas, type Color, INK } from "../../engine/canvas.ts";
import { truncate } from "../../engine/text.ts";
import { GREY, WHITE } from "../../parts/palette.ts";
import type { Key } from "../keys.ts";
import type { KeyHint, Screen } from "../screen.ts";
import { bindingOf, type Bindings } from "../settings.ts";

export interface Item {
  readonly label: string;
  readonly color?: Color;
  /** A dim line under the label. An empty one is a gap. */
  readonly note?: string;
  /** What Enter does. */
  readonly choose?: () => void;
  /** What Left and Right do. Enter is Right if there is nothing to choose. */
  readonly adjust?: (step: number) => void;
  /** Where its keys do more than choose or change. */
  readonly hints?: readonly KeyHint[];
}

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface ListLayout {
  /** Asked for on each frame, so that labels can change. */
  items(): readonly Item[];
  /** Draws whatever surrounds the list, and returns the room that is left for it. */
  decorate(canvas: Canvas, selected: number): Area;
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
    const { adjust, hints } = this.#layout.items()[this.selected] ?? {};
    const back = this.#layout.backDoes ?? "back";
    const usual: KeyHint = adjust ? ["←→", "change"] : ["Enter", "choose"];
    return [["↑↓", "select"], ...hints ?? [usual], ["q", back]];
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
    this.selected = Math.max(0, Math.min(this.selected, items.length - 1));
    const { left, top, width, height } = this.#layout.decorate(canvas, this.selected);
    const rowsOf = ({ note }: Item): number => canvas.scale + Number(note !== undefined);
    const rowsFrom = (from: number, to?: number): number =>
      items.slice(from, to).reduce((rows, item) => rows + rowsOf(item), 0);
    let first = 0;
    while (rowsFrom(first) > height && rowsFrom(first, this.selected) > height / 2) first++;
    let y = top;
    let i = first;
    for (; i < items.length && y < top + height; i++) {
      const { label, color, note } = items[i];
      const selected = i === this.selected;
      if (selected) canvas.put(left, y, "▶", color ?? WHITE);
      canvas.write(left + 2, y++, truncate(label, width - 2), selected ? color ?? WHITE : INK);
      if (note !== undefined) canvas.write(left + 4, y++, truncate(note, width - 4), GREY);
      y += canvas.scale - 1;
    }
    if (first > 0) canvas.put(left + width, top, "▲", GREY);
    if (i < items.length) canvas.put(left + width, top + height - 1, "▼", GREY);
  }
}

/** Draws a titled border, as tall as the screen, around a centred list that is `width` wide. */
export function frameList(canvas: Canvas, title: string, color: Color, width: number): Area {
  const { scale } = canvas;
  const left = (canvas.width - width) >> 1;
  const margin = scale > 1 ? 20 : 3;
  canvas.box(left - margin, 0, width + 2 * margin, canvas.height - 2, color);
  canvas.writeCentred(0, ` ${title} `, color);
  return { left, top: 2, width, height: canvas.height - 5 };
}

/** The value `step` places after `value`, round and round. */
export function cycle<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}
