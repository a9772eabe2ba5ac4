import { textWidth } from "../engine/text.ts";

/** Keys by name, what they do, and what to call them if not by their names. */
export type KeyHint = readonly [keys: readonly string[], does: string, label?: string];

const ARROWS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };

export function keyLabel(name: string): string {
  if (name === "escape") return "Esc";
  return ARROWS[name] ?? (name.length > 2 ? name[0].toUpperCase() + name.slice(1) : name);
}

export function hintLabel([keys, , label]: KeyHint): string {
  const gap = keys.every((key) => key in ARROWS) ? "" : " ";
  return label ?? (keys.map(keyLabel).join(gap) || "(none)");
}

/** The hint for a binding, which names only its first key. */
export function boundHint(keys: readonly string[], does: string): KeyHint {
  return [keys.slice(0, 1), does];
}

/** A hint a line, in two columns. */
export function hintLines(hints: readonly KeyHint[]): string[] {
  const labels = hints.map(hintLabel);
  const width = Math.max(...labels.map(textWidth));
  return hints.map(([, does], i) =>
    labels[i] + " ".repeat(width - textWidth(labels[i]) + 3) + does
  );
}
