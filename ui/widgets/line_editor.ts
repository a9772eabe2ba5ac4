import { type Color, INK } from "../../engine/canvas.ts";
import { toCells } from "../../engine/text.ts";
import { WHITE } from "../../common/palette.ts";
import { MAX_NAME_LENGTH } from "../../replay/replay.ts";
import type { Key } from "../keys.ts";
import type { Picture } from "../picture.ts";
import type { Opener } from "../screen.ts";
import { drawPanel } from "./panel.ts";

/** One line of typed text. What is typed past the limit is dropped. */
export class LineEditor {
  text = "";

  /** `label` is the question that it answers. */
  constructor(readonly label: string) {}

  press({ name, text }: Key): void {
    if (name === "backspace") this.text = [...this.text].slice(0, -1).join("");
    else if (name === "ctrl-u") this.text = "";
    else if (this.text.length + text.length <= MAX_NAME_LENGTH) this.text += text;
  }

  /** Draws as much of its end as fits, and a cursor. */
  draw(picture: Picture, x: number, y: number, width: number): void {
    const end = picture.text.write(x, y, toCells(this.text).slice(1 - width).join(""), WHITE);
    picture.text.put(end, y, "▁", INK);
    picture.outline.field = { label: this.label, text: this.text };
  }
}

export interface Question {
  readonly title: string;
  readonly color: Color;
  readonly question: string;
  /** What Enter does. */
  readonly does: string;
  readonly width: number;
  /** What the answer starts as. */
  readonly text?: string;
}

/** Its result is undefined if the player backs out. */
export function askLine(asked: Question): Opener<string | undefined> {
  const { title, color, question, does, width, text = "" } = asked;
  const editor = Object.assign(new LineEditor(question), { text });
  return (finish) => ({
    hints: () => [[["enter"], does], [["escape"], "leave"]],
    takesText: true,
    isTyping: () => editor.text !== "",
    press(key): void {
      if (key.name === "enter") finish(editor.text);
      else if (key.name === "escape") finish(undefined);
      else editor.press(key);
    },
    draw(picture): void {
      drawPanel(picture, { title, color, lines: ["", question.padEnd(width), "", "", ""] });
      editor.draw(picture, (picture.width - width) >> 1, picture.height >> 1, width);
    },
  });
}
