import { plainArrays } from "../encoding/json.ts";
import { Canvas, LARGE_SCREEN, SCREEN } from "../engine/canvas.ts";
import type { Simulation } from "../engine/game.ts";
import { STILL } from "../engine/presentation.ts";
import { OUTSIDE_STATE } from "./determinism.ts";

export function check(holds: boolean, fact: string): void {
  if (!holds) throw new Error(`it should hold that ${fact}`);
}

export function checkSame(a: unknown, b: unknown, what: string): void {
  check(JSON.stringify(a, plainArrays) === JSON.stringify(b, plainArrays), `${what} are the same`);
}

export function checkRepeated(a: unknown, b: unknown): void {
  if (JSON.stringify(a, plainArrays) !== JSON.stringify(b, plainArrays)) {
    throw new Error(OUTSIDE_STATE);
  }
}

export function checkProgress({ progress = 0 }: Simulation): void {
  check(Number.isFinite(progress), `progress is a finite number, and it is ${progress}`);
}

/** Draws at both sizes. An arena needs room for its border, the status line and the hints. */
export function checkFit(simulation: Simulation): void {
  for (const size of [SCREEN, LARGE_SCREEN]) {
    const canvas = new Canvas(size.width, size.height);
    simulation.draw(canvas, STILL);
    const { field, viewport, scale } = canvas;
    const { left, top, width, height } = field ?? viewport ??
      { left: 0, top: 0, width: 0, height: 0 };
    const [side, above, below] = field ? [1, 2, 2] : [0, 0, 1];
    const fits = left >= side && left + width <= canvas.width - side && top >= above &&
      top + height <= canvas.height - below;
    if (fits) continue;
    throw new Error(
      `an arena of ${width / scale}x${height / scale} does not fit the screen of ` +
        `${size.width}x${size.height}: keep it within 78x19, or draw only a part of it`,
    );
  }
}
