import { type Canvas, type Color, PAPER } from "../../engine/canvas.ts";
import type { Frame } from "../../engine/presentation.ts";
import { GAME } from "../../ecs/world.ts";
import {
  drawBattleBox,
  healthGauge,
  roundGauge,
  scoreGauge,
  timeGauge,
} from "../common/battle_box.ts";
import { drawBurst, drawRisingText } from "../common/effects.ts";
import * as palette from "../common/palette.ts";
import type { Viewport } from "../common/viewport.ts";
import { roundIndex } from "../../systems/rounds.ts";
import { ROUNDS, WALL_TOP } from "./rules.ts";
import type { Scene } from "./scene.ts";

const { blend, BLUE, GREEN, ORANGE, PINK, RED, VIOLET, WHITE, YELLOW } = palette;

export const COLOR = BLUE;

const ROW_COLORS = [PINK, ORANGE, YELLOW, GREEN, BLUE, VIOLET];
const TRAIL_DOTS = 4;

export function draw(scene: Scene, canvas: Canvas, frame: Frame): void {
  const { world, rules, player } = scene;
  const view = drawBattleBox(canvas, frame, rules, COLOR, [
    roundGauge(world, ROUNDS),
    healthGauge("Lives", world.Health.points[player], rules.lives[roundIndex(world)]),
    timeGauge(world.Progress.roundTicks[GAME]),
    scoreGauge(world),
  ]);
  drawBlocks(scene, view);
  drawPaddle(scene, view, frame);
  drawBall(scene, view, frame);
  drawEffects(scene, view, frame);
}

function rowColor(y: number): Color {
  return ROW_COLORS[Math.floor(y) - WALL_TOP];
}

function drawBlocks({ world: { Position }, rules, blocks }: Scene, view: Viewport): void {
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

function drawPaddle({ world, rules, player }: Scene, view: Viewport, frame: Frame): void {
  const struck = !frame.calm && frame.events.some(({ kind, age }) => kind === "return" && age < 5);
  const ink = struck ? blend(RED, WHITE, 0.6) : RED;
  const x = world.Position.x[player];
  const y = world.Position.y[player];
  if (frame.ascii) view.label(x, y, "=".repeat(rules.paddleWidth), ink);
  else view.rectangle(x, y, rules.paddleWidth, 0.5, ink);
}

function drawBall({ world, player, ball, Ball }: Scene, view: Viewport, frame: Frame): void {
  if (world.Health.points[player] === 0) return;
  const x = world.Position.x[ball];
  const y = world.Position.y[ball];
  if (frame.ascii) view.put(x, y, "O", WHITE);
  else view.rectangle(x, y, 1, 0.5, WHITE);
  if (Ball.held[ball]) return;
  for (let dot = 1; dot <= TRAIL_DOTS; dot++) {
    const ink = blend(COLOR, PAPER, dot / (TRAIL_DOTS + 2));
    view.putBehind(
      x - 3 * dot * world.Velocity.x[ball],
      y - 3 * dot * world.Velocity.y[ball],
      "·",
      ink,
    );
  }
}

function drawEffects({ rules }: Scene, view: Viewport, frame: Frame): void {
  for (const event of frame.events) {
    if (event.kind === "miss") drawBurst(view, event, RED, 9);
    if (event.kind !== "block") continue;
    drawRisingText(
      view,
      event,
      `+${event.value}`,
      event.value > rules.blockPoints ? YELLOW : WHITE,
    );
    drawBurst(view, event, rowColor(event.y), 6);
  }
}
