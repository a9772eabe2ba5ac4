import type { Area } from "../engine/canvas.ts";
import { PINK } from "../common/palette.ts";
import { clamp } from "../systems/arena.ts";
import { cssColor } from "../ui/css_color.ts";
import type { Mark } from "../ui/replay/marks.ts";

/** In CSS pixels. */
const FONT_SIZE = 14;
const RADIUS = 9;

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

/** A bot's marks, laid over the game as shapes and text of the page's own size. */
export class MarksView {
  readonly #layer = shape("svg", { fill: "none", stroke: cssColor(PINK), "stroke-width": 2 });

  constructor(frame: HTMLElement) {
    Object.assign(this.#layer.style, { position: "absolute", pointerEvents: "none" });
    frame.append(this.#layer);
  }

  clear(): void {
    this.#layer.replaceChildren();
  }

  /** `arena` is in columns and rows, and `place` is where it lies, in CSS pixels. */
  show(marks: readonly Mark[], arena: Pick<Area, "width" | "height">, place: Area): void {
    const [across, down] = [place.width / arena.width, place.height / arena.height];
    for (const [name, pixels] of Object.entries(place)) {
      this.#layer.style.setProperty(name, `${pixels}px`);
    }
    this.#layer.replaceChildren(...marks.map((mark) => {
      const [x, y] = [mark.x * across, mark.y * down];
      if (mark.kind === "point") return shape("circle", { cx: x, cy: y, r: RADIUS });
      if (mark.kind === "text") return text(mark.words, x, y, place);
      return shape("line", { x1: x, y1: y, x2: mark.toX * across, y2: mark.toY * down });
    }));
  }
}

/** It is moved as far as it takes to keep it within the arena. */
function text(words: string, x: number, y: number, { width, height }: Area): SVGElement {
  const half = Math.min(width / 2, 0.3 * FONT_SIZE * words.length);
  const made = shape("text", {
    x: clamp(x, half, width - half),
    y: clamp(y + FONT_SIZE / 3, FONT_SIZE, height - FONT_SIZE / 3),
    fill: cssColor(PINK),
    stroke: "#000",
    "stroke-width": 4,
    "paint-order": "stroke",
    "text-anchor": "middle",
    "font-family": "monospace",
    "font-size": FONT_SIZE,
  });
  made.textContent = words;
  return made;
}
