// An outline's words as text of the page, and as a screen reader hears them.
import type { Line, MenuItem, Outline, Panel } from "../ui/picture.ts";
import { hintLabel } from "../ui/hints.ts";
import { textAndInk } from "../ui/widgets/panel.ts";
import { colored, create, element, filler, styled } from "./dom.ts";

/** A terminal sets columns apart with two spaces or more. */
export function columnsOf(text: string): string[] {
  return text.trim().split(/ {2,}/);
}

export class WordsView {
  readonly #words = filler("#words", makeWords);
  readonly #caption = filler("#caption", (lines: readonly Line[]) => lines.map(makeCaption));
  readonly #notice = filler("#notice", (text: string) => text ? [text] : []);
  readonly #frameRate = filler("#frame-rate", (text: string) => [text]);
  #announced: readonly string[] = [];

  show(outline: Outline, namesKeys: boolean): void {
    const { panel, caption = [], notice = "", frameRate = "", items, hints, moving } = outline;
    const words = outline.words.filter((text) => text.trim() !== "");
    this.#words({ panel, words });
    this.#caption(caption);
    this.#notice(notice);
    this.#frameRate(frameRate);
    const offers = hints.filter(([keys]) => keys.length === 1)
      .map((hint) => namesKeys ? `${hintLabel(hint)}: ${hint[1]}` : hint[1]).join(", ");
    const said = moving ? [] : [...words, items.length > 0 ? describeSelected(items) : offers];
    this.#announce([...said, notice], moving);
  }

  /** Reads out what is new. While a game moves, what was said before it is not forgotten. */
  #announce(lines: readonly string[], moving = false): void {
    const news = lines.filter((line) => line !== "" && !this.#announced.includes(line));
    if (news.length > 0) element("#announcer").textContent = news.join("\n");
    this.#announced = moving ? [...this.#announced, ...news] : lines;
  }
}

/** Words that are not the panel's describe the game, which is there to be seen. */
function makeWords({ panel, words }: { panel?: Panel; words: string[] }): HTMLElement[] {
  const shown = panel ? [panel.title, ...panel.lines.map((line) => textAndInk(line)[0])] : [];
  const rest = words.filter((text) => !shown.includes(text));
  return [
    ...panel ? makePanel(panel) : [],
    styled("div", "described", ...rest.map((text) => create("p", text))),
  ];
}

function makePanel({ title, color, headline, lines, flushLeft }: Panel): HTMLElement[] {
  const [name, ...codes] = columnsOf(title);
  const heading = create("h2", name, ...codes.flatMap((code) => [" ", create("small", code)]));
  const body = styled("div", flushLeft ? "lines flush-left" : "lines");
  for (const [text, ink] of lines.map(textAndInk).filter(([text]) => text.trim() !== "")) {
    const columns = columnsOf(text);
    if (columns.length === 1) body.append(colored(create("p", columns[0]), ink));
    else {
      if (!body.lastElementChild?.matches(".table")) body.append(styled("div", "table"));
      const cells = columns.map((column) => create("span", `${column} `));
      body.lastElementChild?.append(colored(create("p", ...cells), ink));
    }
  }
  const [word = "", ink] = headline ?? [];
  const grade = headline
    ? [colored(styled("div", "headline", title.includes(word) ? "" : word), ink)]
    : [];
  return [...name ? [colored(heading, color)] : [], ...grade, body];
}

function makeCaption(line: Line): HTMLElement {
  const [text, ink] = textAndInk(line);
  return colored(create("div", text), ink);
}

function describeSelected(items: readonly MenuItem[]): string {
  const index = items.findIndex(({ selected }) => selected);
  if (index < 0) return "";
  const { label, note } = items[index];
  const parts = [label.replace(/[◀▶]/g, ""), note, `${index + 1} of ${items.length}`];
  return parts.filter(Boolean).join(", ");
}
