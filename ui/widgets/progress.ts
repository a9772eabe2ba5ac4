import type { Clock } from "../../ecs/runner.ts";
import { CYAN } from "../../common/palette.ts";
import type { Opener } from "../screen.ts";
import { drawPanel } from "./panel.ts";

/** Long work, with a pause after each small part of it. */
export type Steps<Result> = Generator<void, Result>;

/** The work gets this much of each frame, so that the arcade stays alive. */
const SLICE_MS = 12;

/** Does the work at once. */
export function complete<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Does the work behind a line on how far it is. Its result is undefined if the player gives up. */
export function progress<Result>(
  clock: Clock,
  title: string,
  status: () => string,
  steps: Steps<Result>,
): Opener<Result | undefined> {
  return (finish) => ({
    overlay: true,
    hints: () => [[["escape"], "give up"]],
    press: ({ name }) => name === "escape" && finish(undefined),
    tick(): void {
      const deadline = clock.now() + SLICE_MS;
      do {
        const { done, value } = steps.next();
        if (done) return finish(value);
      } while (clock.now() < deadline);
    },
    draw(picture): void {
      drawPanel(picture, { title, color: CYAN, lines: [status()] });
      // The line changes too often to be read aloud.
      picture.outline.words = [title];
    },
  });
}
