import type { Clock } from "../ecs/runner.ts";

/**
 * A frame that comes this much early is taken. Otherwise a 60 Hz screen that is nearly in step with
 * the game would get no tick on one frame, and two on the next.
 */
const EARLY_MS = 4;

/** It wakes on the screen's own frames, and lets those pass that come before a tick is due. */
export const FRAME_CLOCK: Clock = {
  now: () => performance.now(),
  async sleep(milliseconds): Promise<void> {
    const due = performance.now() + milliseconds - EARLY_MS;
    do await new Promise(requestAnimationFrame); while (performance.now() < due);
  },
};
