import type { Canvas } from "../engine/canvas.ts";
import type { MenuItem } from "../ui/picture.ts";
import { drawnArea } from "./battle_box.ts";
import { CellRenderer } from "./cells.ts";
import { colored, create, element, filler, styled } from "./dom.ts";
import type { Presses } from "./presses.ts";
import { columnsOf } from "./words_view.ts";

/** The pixels of one cell of a thumbnail. */
const THUMBNAIL_CELL = { width: 6, height: 12 };

type Row = Pick<MenuItem, "label" | "note" | "color" | "kind">;

/** An outline's items as buttons. */
export class MenuView {
  readonly #list = element("#items");
  readonly #fill = filler("#items", (rows: Row[]) => rows.map((row, i) => this.#make(row, i)));
  readonly #presses: Presses;
  readonly #act: (act: () => void) => void;
  /** By their items' labels. */
  readonly #thumbnails = new Map<string, HTMLCanvasElement>();
  #items: readonly MenuItem[] = [];
  #selected = -1;
  /** The item that the mouse has selected. It is in view already, and must stay under the mouse. */
  #hovered = -1;

  /** `act` runs a function of the outline. */
  constructor(presses: Presses, act: (act: () => void) => void) {
    this.#presses = presses;
    this.#act = act;
  }

  /** If `follows`, the list scrolls to keep the selected item in view. */
  show(items: readonly MenuItem[], follows: boolean): void {
    this.#items = items;
    this.#fill(items.map(({ label, note, color, kind }) => ({ label, note, color, kind })));
    const selected = items.findIndex(({ selected }) => selected);
    const row = this.#list.children[selected];
    if (!row?.matches("[aria-current]")) {
      this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
      row?.setAttribute("aria-current", "true");
    }
    if (follows && selected !== this.#selected && selected !== this.#hovered) {
      row?.scrollIntoView({ block: "nearest" });
      this.#hovered = -1;
    }
    this.#selected = selected;
  }

  #make({ label, note, color, kind }: Row, index: number): HTMLElement {
    const button = (act: (item: MenuItem) => void, ...content: (Node | string)[]): HTMLElement =>
      this.#presses.attach(create("button", ...content), {
        act: () => this.#act(() => act(this.#items[index])),
      });
    const [, name = label, value] = /^(.*?) *◀ (.*) ▶$/.exec(label) ?? [];
    const { thumbnail } = this.#items[index];
    const text = styled(
      "span",
      "label",
      styled("span", "columns", ...columnsOf(name).map((text) => create("span", `${text} `))),
      ...note?.trim() ? [create("small", note)] : [],
    );
    const picture = thumbnail ? [this.#thumbnail(label, thumbnail)] : [];
    const look = thumbnail ? "tile" : value ? "stepper" : color === undefined ? "plain" : "";
    const row = styled(
      "div",
      `item ${kind ?? ""} ${look}`,
      button((item) => item.click(), ...picture, text),
    );
    if (value) {
      const arrow = (step: number, way: string): HTMLElement =>
        Object.assign(button((item) => item.adjust?.(step)), {
          className: `icon ${way}`,
          ariaLabel: `${name}: ${way}`,
        });
      row.append(arrow(-1, "previous"), styled("span", "value", value), arrow(1, "next"));
    }
    row.addEventListener("pointermove", ({ pointerType, movementX, movementY }) => {
      // A list that scrolls under a mouse at rest has not been pointed at.
      if (pointerType !== "mouse" || !(movementX || movementY)) return;
      this.#act(() => this.#items[this.#hovered = index].select());
    });
    return colored(row, color);
  }

  #thumbnail(label: string, draw: () => Canvas): HTMLCanvasElement {
    let thumbnail = this.#thumbnails.get(label);
    if (thumbnail) return thumbnail;
    this.#thumbnails.set(label, thumbnail = create("canvas"));
    const canvas = draw();
    const area = canvas.field ?? canvas.viewport ?? drawnArea(canvas);
    if (!area) return thumbnail;
    const { width, height } = THUMBNAIL_CELL;
    new CellRenderer(thumbnail)
      .draw(canvas, area, { width: width * area.width, height: height * area.height });
    return thumbnail;
  }
}
