import * as kit from "gambit-arcade/kit";
import { WALL_TOP } from "./rules.ts";
import type { Scene } from "./scene.ts";

const { blend, BLUE, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } = kit.palette;

export const COLOR = BLUE;

const ROW_COLORS = [PINK, ORANGE, YELLOW, GREEN, BLUE, VIOLET];
const TRAIL_DOTS = 4;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, kit.inRound(world, rules.lives), "Lives"),
    kit.gauge.time(world.roundTicks),
    kit.gauge.score(scene),
  ]);
  drawBlocks(scene, view);
  drawPaddle(scene, view, frame);
  drawBall(scene, view, frame);
  kit.drawEffects(view, frame.events, {
    miss: [RED, 9],
    block: (
      { y, value },
    ) => [rowColor(y), 6, `+${value}`, value > rules.blockPoints ? YELLOW : WHITE],
  });
}

function rowColor(y: number): kit.Color {
  return ROW_COLORS[Math.floor(y) - WALL_TOP];
}

function drawBlocks({ rules, blocks, Position }: Scene, view: kit.Viewport): void {
  const half = rules.width / rules.blockColumns / 2;
  for (const block of blocks.entities) {
    const y = Position.y[block];
    const left = Math.round(Position.x[block] - half);
    const right = Math.round(Position.x[block] + half) - 1;
    // The half cells at each end leave a seam, which tells blocks apart without colour.
    for (let x = left; x <= right; x++) {
      view.put(x, y, x === left ? "▐" : x === right ? "▌" : "█", rowColor(y));
    }
  }
}

function drawPaddle({ world, rules, player }: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const struck = !frame.calm && frame.events.some(({ kind, age }) => kind === "return" && age < 5);
  const ink = struck ? blend(RED, WHITE, 0.6) : RED;
  const { x, y } = kit.positionOf(world, player);
  if (frame.ascii) view.label(x, y, "=".repeat(rules.paddleWidth), ink);
  else view.rectangle(x, y, rules.paddleWidth, 0.5, ink);
}

function drawBall({ world, ball, Velocity }: Scene, view: kit.Viewport, frame: kit.Frame): void {
  if (kit.isLost(world)) return;
  const { x, y } = kit.positionOf(world, ball);
  if (frame.ascii) view.put(x, y, "O", WHITE);
  else view.rectangle(x, y, 1, 0.5, WHITE);
  for (let dot = 1; dot <= TRAIL_DOTS; dot++) {
    const ink = blend(COLOR, kit.PAPER, dot / (TRAIL_DOTS + 2));
    view.putBehind(x - 3 * dot * Velocity.x[ball], y - 3 * dot * Velocity.y[ball], "·", ink);
  }
}
