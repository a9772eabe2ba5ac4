import { toAscii } from "../engine/ascii.ts";
import { Canvas, type Color, PAPER } from "../engine/canvas.ts";
import { type ColorDepth, legibleIn16, sgr } from "./colors.ts";

export const CSI = "\x1b[";

/** How a canvas is put on a terminal. `left` and `top` are the cells before it. */
interface Output {
  readonly depth: ColorDepth;
  readonly ascii: boolean;
  readonly left: number;
  readonly top: number;
}

const UNKNOWN = -1;

/** Remembers what a terminal shows, and gives the least text that makes it show the next frame. */
export class ScreenDiff {
  readonly #output: Output;
  readonly #codes = { ink: new Map<Color, string>(), paper: new Map<Color, string>() };
  #shown: Canvas | undefined;
  #ink = UNKNOWN;
  #paper = UNKNOWN;

  constructor(output: Output) {
    this.#output = output;
  }

  /** Empty if nothing has changed. The first frame clears the screen. */
  render(canvas: Canvas): string {
    let text = "";
    if (!this.#shown) {
      text = `${CSI}m${this.#pen(UNKNOWN, PAPER)}${CSI}2J`;
      this.#shown = new Canvas(canvas.width, canvas.height);
      // Not every terminal clears in the current colour, so each cell is painted once.
      this.#shown.papers.fill(UNKNOWN);
    }
    const { glyphs, inks, papers, width } = canvas;
    const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = this.#shown;
    const { ascii, depth } = this.#output;
    let cursor = UNKNOWN;
    for (let cell = 0; cell < glyphs.length; cell++) {
      const glyph = glyphs[cell];
      const sameInk = inks[cell] === oldInks[cell] || glyph === " ";
      if (glyph === oldGlyphs[cell] && papers[cell] === oldPapers[cell] && sameInk) continue;
      oldGlyphs[cell] = glyph;
      oldInks[cell] = inks[cell];
      oldPapers[cell] = papers[cell];
      if (glyph === "" && !ascii) continue;
      if (cursor !== cell) text += this.#moveTo(cell, cursor, width);
      const ink = depth === "16" ? legibleIn16(inks[cell], papers[cell]) : inks[cell];
      text += this.#pen(glyph === " " ? UNKNOWN : ink, papers[cell]);
      text += ascii ? toAscii(glyph || " ") : glyph;
      // Terminals disagree on the width of what people type, so after that the cursor is set anew.
      const trusted = ascii || (glyph.length === 1 && glyphs[cell + 1] !== "");
      cursor = trusted && (cell + 1) % width !== 0 ? cell + 1 : UNKNOWN;
    }
    return text && `${CSI}?2026h${text}${CSI}?2026l`;
  }

  #moveTo(cell: number, cursor: number, width: number): string {
    const row = Math.floor(cell / width);
    if (cursor >= row * width) return `${CSI}${cell - cursor > 1 ? cell - cursor : ""}C`;
    return `${CSI}${this.#output.top + row + 1};${this.#output.left + cell % width + 1}H`;
  }

  /** An UNKNOWN ink is one that does not matter. */
  #pen(ink: Color, paper: Color): string {
    const newInk = ink === UNKNOWN || ink === this.#ink ? "" : this.#code(this.#ink = ink, "ink");
    const newPaper = paper === this.#paper ? "" : this.#code(this.#paper = paper, "paper");
    if (newInk === "" && newPaper === "") return "";
    return `${CSI}${newInk}${newInk && newPaper && ";"}${newPaper}m`;
  }

  #code(color: Color, layer: "ink" | "paper"): string {
    const { depth } = this.#output;
    if (depth === "none") return "";
    let code = this.#codes[layer].get(color);
    if (code === undefined) this.#codes[layer].set(color, code = sgr(color, layer, depth));
    return code;
  }
}
