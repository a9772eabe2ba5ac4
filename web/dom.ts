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
