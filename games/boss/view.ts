import { type Canvas, PAPER } from "../../engine/canvas.ts";
import type { Frame } from "../../engine/presentation.ts";
import * as box from "../common/battle_box.ts";
import { drawBurst, drawRisingText } from "../common/effects.ts";
import * as palette from "../common/palette.ts";
import { drawHeart, drawLaser } from "../common/sprites.ts";
import type { Viewport } from "../common/viewport.ts";
import { quadrantCells } from "./attacks.ts";
import { ticksToSurvive } from "./rounds.ts";
import { ROUNDS } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { isSnakeAwake } from "./snake.ts";

const { blend, GREEN, GREY, ORANGE, RED, VIOLET, WHITE, YELLOW } = palette;

export const COLOR = VIOLET;

const DARK_SQUARE = 0x121212;
const SAFE_FLOOR = 0x005f00;
const SNAKE = 0xafd700;
const URGENT_TICKS = 24;

export function draw(scene: Scene, canvas: Canvas, frame: Frame): void {
  const { world, rules, player, knight, lasers, Knight } = scene;
  const view = box.drawBattleBox(canvas, frame, rules, COLOR, [
    box.roundGauge(world, ROUNDS),
    box.healthGauge("HP", world.Health.points[player], rules.health),
    box.timeGauge(ticksToSurvive(scene)),
    box.scoreGauge(world),
  ]);
  canvas.writeCentred(view.top - 1, " ♚ ", WHITE);
  drawFloor(scene, view);
  drawWarnings(scene, view);
  for (const laser of lasers.entities) drawLaser(view, frame, world, laser);
  drawSnake(scene, view);
  if (Knight.onBoard[knight]) {
    view.label(world.Position.x[knight], world.Position.y[knight], "[♞]", WHITE);
  }
  drawHeart(view, frame, world, player);
  for (const event of frame.events) {
    if (event.kind === "hurt") drawRisingText(view, event, "-1", RED);
    drawBurst(view, event, event.kind === "hurt" ? RED : VIOLET, 6);
  }
}

function drawFloor({ rules, boss, Boss }: Scene, view: Viewport): void {
  const rows = rules.knightSquareRows;
  for (let y = 0; y < rules.height; y += rows) {
    for (let x = y / rows % 2 * 2 * rows; x < rules.width; x += 4 * rows) {
      view.fill(x, y, 2 * rows, rows, DARK_SQUARE);
    }
  }
  if (Boss.safeQuadrant[boss] === 0) return;
  const { left, right, top, bottom } = quadrantCells(rules, Boss.safeQuadrant[boss]);
  view.fill(left, top, right - left, bottom - top, SAFE_FLOOR);
  view.label((left + right) / 2, (top + bottom) / 2, "S A F E", GREEN);
}

/** Every cell that a laser has still to cross. The mark grows just before it is fired. */
function drawWarnings({ world, warnings, lasers, Aim }: Scene, view: Viewport): void {
  const { Position, Velocity, Laser, Timer } = world;

  function mark(entity: number, vx: number, vy: number, ticks: number, urgent: boolean): void {
    const cells = Math.round(ticks * Math.max(Math.abs(vx), Math.abs(vy)));
    for (let i = 0; i <= cells && cells > 0; i++) {
      const x = Position.x[entity] + vx * ticks * i / cells;
      const y = Position.y[entity] + vy * ticks * i / cells;
      view.put(x, y, urgent ? "!" : "·", urgent ? YELLOW : ORANGE);
    }
  }

  for (const urgent of [false, true]) {
    for (const id of warnings.entities) {
      if (Timer.ticksLeft[id] < URGENT_TICKS !== urgent) continue;
      mark(id, Aim.vx[id], Aim.vy[id], Aim.flightTicks[id], urgent);
    }
  }
  for (const id of lasers.entities) {
    mark(id, Velocity.x[id], Velocity.y[id], Laser.flightTicks[id] - Laser.age[id], true);
  }
}

function drawSnake(scene: Scene, view: Viewport): void {
  const { world: { Position, Timer, pools }, snake, tail, Target } = scene;
  if (!pools.snake.has(snake)) return;
  view.put(Target.x[snake], Target.y[snake], "×", GREY);
  for (const cell of tail.entities) {
    const fading = Timer.ticksLeft[cell] < URGENT_TICKS;
    const ink = blend(SNAKE, PAPER, fading ? 0.4 : 0);
    view.put(Position.x[cell], Position.y[cell], fading ? "○" : "●", ink);
  }
  view.put(Position.x[snake], Position.y[snake], isSnakeAwake(scene) ? "S" : "z", PAPER, SNAKE);
}
