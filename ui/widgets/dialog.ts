import { boundHint, type KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import type { Opener } from "../screen.ts";
import type { Panel } from "../picture.ts";
import { drawPanel } from "./panel.ts";

/** Keys, what they do, and the result that they give. */
export type Answer<Result> = readonly [keys: readonly string[], does: string, result: Result];

/** A panel over the screen below, which waits for one of the answers. A held key is none. */
export function dialog<Result>(panel: Panel, answers: readonly Answer<Result>[]): Opener<Result> {
  const answerTo = (key: string): Answer<Result> | undefined =>
    answers.find(([keys]) => keys.includes(key));
  // A player may have bound a key that another answer has.
  const hints = answers.flatMap((answer) => {
    const keys = answer[0].filter((key) => answerTo(key) === answer);
    return keys.length > 0 ? [boundHint(keys, answer[1])] : [];
  });
  return (finish) => ({
    overlay: true,
    hints: () => hints,
    draw: (picture) => drawPanel(picture, panel),
    isToggle: () => true,
    press({ name }): void {
      const answer = answerTo(name);
      if (answer) finish(answer[2]);
    },
  });
}

/** A panel that any key closes. */
export function anyKey(panel: Panel, does = "close"): Opener<Key> {
  return (finish) => ({
    overlay: true,
    hints: () => [anyKeyHint(does)],
    draw(picture): void {
      drawPanel(picture, panel);
      picture.outline.click = () => picture.press("escape");
    },
    press: (key) => key.phase === "press" && finish(key),
  });
}

export function anyKeyHint(does: string): KeyHint {
  return [["escape"], does, "Any key"];
}
