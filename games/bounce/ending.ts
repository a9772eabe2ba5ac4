import * as kit from "gambit-arcade/kit";
import { drawBall } from "./ball_view.ts";
import type { Scene } from "./scene.ts";
import { ROW_COLORS } from "./wall_view.ts";

const { during, noise } = kit.finale;

const BALLS = 30;

/** The paddle throws up a fountain of balls, and the wall comes back as a word. */
export function drawClearance(
  { world, rules, player }: Scene,
  view: kit.Viewport,
  frame: kit.Frame,
  share: number,
): void {
  const from = kit.positionOf(world, player);
  for (let ball = 0; ball < BALLS; ball++) {
    const start = 0.55 * ball / BALLS;
    const flight = during(share, start, start + 0.45);
    if (flight === 0 || flight === 1) continue;
    const x = from.x + (rules.width * noise(ball, 0) - from.x) * flight;
    const y = from.y - 0.5 - rules.height * (1.6 + 2 * noise(ball, 1)) * flight * (1 - flight);
    drawBall(view, frame, x, y, ROW_COLORS[ball % ROW_COLORS.length]);
  }
  kit.finale.drawFireworks(view, frame, ROW_COLORS, during(share, 0.3, 1));
  kit.finale.drawWord(view, frame, "CLEARED", 5, ROW_COLORS, during(share, 0.1, 1));
}
