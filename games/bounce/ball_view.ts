import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

const { blend, BLUE, WHITE } = kit.palette;

const TRAIL_DOTS = 4;

export function drawBalls(
  { world, balls, Velocity }: Scene,
  view: kit.Viewport,
  frame: kit.Frame,
): void {
  for (const ball of balls) {
    const { x, y } = kit.positionOf(world, ball);
    // Its middle can touch the border, which would hide half of it.
    drawBall(view, frame, kit.clamp(x, 0.5, view.arena.width - 0.5), y, WHITE);
    for (let dot = 1; dot <= TRAIL_DOTS; dot++) {
      const ink = blend(BLUE, kit.PAPER, dot / (TRAIL_DOTS + 2));
      view.putBehind(x - 3 * dot * Velocity.x[ball], y - 3 * dot * Velocity.y[ball], "·", ink);
    }
  }
}

export function drawBall(
  view: kit.Viewport,
  { ascii }: kit.Frame,
  x: number,
  y: number,
  ink: kit.Color,
): void {
  if (ascii) view.sprite(x, y, { small: ["O"], large: ["()"] }, ink);
  else view.rectangle(x, Math.max(y, 0.25), 1, 0.5, ink);
}
