import { type Canvas, INK } from "../../engine/canvas.ts";
import { toCells } from "../../engine/text.ts";
import { MAX_NAME_LENGTH } from "../../env/replay.ts";
import { WHITE } from "../../parts/palette.ts";
import type { Key } from "../keys.ts";

/** One line of typed text. What is typed past the limit is dropped. */
export class LineEditor {
  text = "";

  press({ name, text }: Key): void {
    if (name === "backspace") this.text = [...this.text].slice(0, -1).join("");
    else if (name === "ctrl-u") this.text = "";
    else if (this.text.length + text.length <= MAX_NAME_LENGTH) this.text += text;
  }

  /** Draws as much of its end as fits, and a cursor. */
  draw(canvas: Canvas, x: number, y: number, width: number): void {
    const end = canvas.write(x, y, toCells(this.text).slice(1 - width).join(""), WHITE);
    canvas.put(end, y, "▁", INK);
  }
}
