import * as kit from "gambit-arcade/kit";
import { quadrantCells } from "./attacks.ts";
import { ticksToSurvive } from "./rounds.ts";
import { Asleep, OnBoard, type Scene } from "./scene.ts";

const { blend, GREEN, GREY, ORANGE, RED, VIOLET, WHITE, YELLOW } = kit.palette;

export const COLOR = VIOLET;

const DARK_SQUARE = 0x121212;
const SAFE_FLOOR = 0x005f00;
const SNAKE = 0xafd700;
const URGENT_TICKS = 24;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player, knight, lasers, Position } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, rules.health),
    kit.gauge.time(ticksToSurvive(scene)),
    kit.gauge.score(scene),
  ]);
  canvas.writeCentred(view.top - 1, " ♚ ", WHITE);
  drawFloor(scene, view);
  drawWarnings(scene, view);
  for (const laser of lasers.entities) kit.drawLaser(view, frame, world, laser);
  drawSnake(scene, view);
  if (world.has(knight, OnBoard)) view.label(Position.x[knight], Position.y[knight], "[♞]", WHITE);
  kit.drawHeart(view, frame, world, player);
  kit.drawEffects(view, frame.events, { hurt: [RED, 6, "-1"], knight: [VIOLET, 6] });
}

function drawFloor({ rules, boss, Boss }: Scene, view: kit.Viewport): void {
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
function drawWarnings(scene: Scene, view: kit.Viewport): void {
  const { warnings, lasers, Aim, Position, Velocity, Laser, Timer } = scene;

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

function drawSnake(
  { world, snake, tail, Position, Target, Timer }: Scene,
  view: kit.Viewport,
): void {
  if (!world.exists(snake)) return;
  view.put(Target.x[snake], Target.y[snake], "×", GREY);
  for (const cell of tail.entities) {
    const fading = Timer.ticksLeft[cell] < URGENT_TICKS;
    const ink = blend(SNAKE, kit.PAPER, fading ? 0.4 : 0);
    view.put(Position.x[cell], Position.y[cell], fading ? "○" : "●", ink);
  }
  view.put(
    Position.x[snake],
    Position.y[snake],
    world.has(snake, Asleep) ? "z" : "S",
    kit.PAPER,
    SNAKE,
  );
}
