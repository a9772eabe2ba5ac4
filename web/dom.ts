import { type Color, INK } from "../engine/canvas.ts";
import { GREY } from "../common/palette.ts";
import { cssColor } from "../ui/css_color.ts";

/** The element of the page that a selector names. */
export function element<Type extends HTMLElement = HTMLElement>(selector: string): Type {
  return document.querySelector(selector) as Type;
}

/** A new element. Its content is never read as markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** Sets custom properties in pixels, such as `--x`. One that is undefined is removed. */
export function setPixels(target: HTMLElement, values: Record<string, number | undefined>): void {
  for (const [name, value] of Object.entries(values)) {
    target.style.setProperty(`--${name}`, value === undefined ? null : `${value}px`);
  }
}

/** A new element of a class. */
export function styled<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return Object.assign(create(tag, ...content), { className });
}

/** A terminal's plain and dim text would be hard to read as a page's thinner letters. */
const BRIGHTER: Readonly<Record<Color, Color>> = { [INK]: 0xe8e8ec, [GREY]: 0xa8a8b0 };

/** Gives an element the `--color` that the style sheet paints it with. */
export function colored<Part extends HTMLElement>(part: Part, color: Color | undefined): Part {
  part.style.setProperty(
    "--color",
    color === undefined ? null : cssColor(BRIGHTER[color] ?? color),
  );
  return part;
}

/**
 * A function that fills an element from data, on the frames on which that data has changed. The
 * focus stays on the button in the same place.
 */
export function filler<Data>(
  selector: string,
  make: (data: Data) => (Node | string)[],
): (data: Data) => void {
  const part = element(selector);
  const buttons = (): Element[] => [...part.querySelectorAll("button")];
  let shown: string | undefined;
  return (data) => {
    const text = JSON.stringify(data);
    if (text === shown) return;
    shown = text;
    const focused = buttons().indexOf(document.activeElement as Element);
    part.replaceChildren(...make(data));
    if (focused >= 0) ((buttons()[focused] ?? element("#screen")) as HTMLElement).focus();
  };
}
