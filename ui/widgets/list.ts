import { type Area, type Color, INK } from "../../engine/canvas.ts";
import { truncate } from "../../engine/text.ts";
import { GREY, WHITE } from "../../common/palette.ts";
import type { KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import type { Item, Line, Picture } from "../picture.ts";
import type { Screen } from "../screen.ts";
import { bindingOf, type Bindings } from "../settings.ts";
import { outlinePanel, textAndInk } from "./panel.ts";

export interface ListLayout {
  /** Asked for on each frame, so that labels can change. */
  items(): readonly Item[];
  /** Draws whatever surrounds the list, and returns the room that is left for it. */
  decorate(picture: Picture, selected: number): Area;
  /** The first menu of all may have nothing behind it. */
  readonly back?: () => void;
  readonly backDoes?: string;
}

/** A scrolling list with one item selected. */
export class List implements Screen {
  selected = 0;
  readonly #keys: () => Bindings;
  readonly #layout: ListLayout;
  /** The first item in view. It moves only when it must. */
  #first = 0;

  constructor(keys: () => Bindings, layout: ListLayout) {
    this.#keys = keys;
    this.#layout = layout;
  }

  hints(): KeyHint[] {
    const item: Item | undefined = this.#layout.items()[this.selected];
    const { back, backDoes = "back" } = this.#layout;
    const leaving: KeyHint[] = back ? [[["q"], backDoes]] : [];
    if (!item) return leaving;
    const usual: KeyHint = item.adjust ? [["left", "right"], "change"] : [["enter"], "choose"];
    return [[["up", "down"], "select"], ...item.hints ?? [usual], ...leaving];
  }

  press({ name }: Key): void {
    const items = this.#layout.items();
    const item: Item | undefined = items[this.selected];
    // The usual keys work here whatever has been bound, so nobody can lock themselves out.
    const usual = { escape: "quit", q: "quit", enter: "action", space: "action" }[name];
    const arrow = ["up", "down", "left", "right"].find((arrow) => arrow === name);
    const meaning = usual ?? arrow ?? bindingOf(this.#keys(), name);
    if (meaning === "quit") this.#layout.back?.();
    else if (meaning === "action") choose(item);
    else if (meaning === "left" || meaning === "right") item?.adjust?.(meaning === "left" ? -1 : 1);
    else if (item && (meaning === "up" || meaning === "down")) {
      this.selected = (this.selected + items.length + (meaning === "up" ? -1 : 1)) % items.length;
    }
  }

  draw(picture: Picture): void {
    const items = this.#layout.items();
    this.selected = Math.max(0, Math.min(this.selected, items.length - 1));
    const { text } = picture;
    const { left, top, width, height } = this.#layout.decorate(picture, this.selected);
    const rowsOf = ({ note }: Item): number => picture.scale + Number(note !== undefined);
    const rowsFrom = (from: number, to?: number): number =>
      items.slice(from, to).reduce((rows, item) => rows + rowsOf(item), 0);
    let first = Math.min(this.#first, this.selected);
    while (first < this.selected && rowsFrom(first, this.selected + 1) > height) first++;
    this.#first = first;
    let y = top;
    let i = first;
    for (; i < items.length && y < top + height; i++) {
      const { label, color, note } = items[i];
      const selected = i === this.selected;
      if (selected) text.put(left, y, "▶", color ?? WHITE);
      text.write(left + 2, y++, truncate(label, width - 2), selected ? color ?? WHITE : INK);
      if (note !== undefined) text.write(left + 4, y++, truncate(note, width - 4), GREY);
      y += picture.scale - 1;
    }
    if (first > 0) text.put(left + width, top, "▲", GREY);
    if (i < items.length) text.put(left + width, top + height - 1, "▼", GREY);
    picture.outline.items = items.map((item, i) => ({
      ...item,
      selected: i === this.selected,
      select: () => this.selected = i,
      click: () => (this.selected = i, choose(item)),
    }));
  }
}

function choose(item: Item | undefined): void {
  if (item?.choose) item.choose();
  else item?.adjust?.(1);
}

/**
 * Draws a titled border, as tall as the screen, around a centred list that is `width` wide. Any
 * `lines` stand above the list.
 */
export function frameList(
  picture: Picture,
  title: string,
  color: Color,
  width: number,
  lines: readonly Line[] = [],
): Area {
  const { scale } = picture;
  const left = (picture.width - width) >> 1;
  const margin = scale > 1 ? 20 : 3;
  picture.text.box(left - margin, 0, width + 2 * margin, picture.height - 2, color);
  picture.text.writeCentred(0, ` ${title} `, color);
  const rows = lines.map(textAndInk);
  rows.forEach(([text, ink], i) => picture.text.write(left + 2, 2 + i * scale, text, ink));
  outlinePanel(picture, { title, color, lines, flushLeft: true });
  const top = 2 + (rows.length && rows.length + 1) * scale;
  return { left, top, width, height: picture.height - 3 - top };
}

/** The value `step` places after `value`, round and round. */
export function cycle<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}
