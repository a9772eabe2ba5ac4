import * as kit from "gambit-arcade/kit";
import { LARGE_KNIGHT } from "./art.ts";
import { quadrantCells } from "./attacks.ts";
import * as chess from "./chess_view.ts";
import { drawCheckmate } from "./ending.ts";
import { ticksToSurvive } from "./rounds.ts";
import { Asleep, hasChessmen, OnBoard, type Scene } from "./scene.ts";

const { blend, GREEN, GREY, ORANGE, RED, VIOLET, WHITE, YELLOW } = kit.palette;

export const COLOR = VIOLET;

const DARK_SQUARE = 0x15121f;
const SAFE_FLOOR = 0x005f00;
const SNAKE = 0xafd700;
const TAIL = { small: ["▓"], large: ["▓▓", "▓▓"] };
const FADING_TAIL = { small: ["▒"], large: ["▒▒", "▒▒"] };
const HEAD = { small: ["S"], large: ["oo", "\\/"] };
const SLEEPING_HEAD = { small: ["z"], large: ["--", "zz"] };
const MARK = { small: ["×"], large: ["╲╱", "╱╲"] };
const EFFECTS = { hurt: [RED, 6, "-1"], knight: [VIOLET, 6], ...chess.CHESS_EFFECTS } as const;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, rules.health),
    kit.gauge.time(ticksToSurvive(scene)),
    ...hasChessmen(scene) ? [chess.chainGauge(scene)] : [],
    kit.gauge.score(scene, frame),
  ]);
  const { ending } = frame;
  if (!hasChessmen(scene) && !ending?.won) canvas.writeCentred(view.top - 1, " ♚ ", WHITE);
  drawFloor(scene, view);
  if (ending?.won) {
    const army = kit.finale.piecesOf(view, (sheet) => drawBattle(scene, sheet, frame));
    drawCheckmate(scene, view, frame, army, ending.share);
  } else if (frame.betweenRounds) kit.drawHeart(view, frame, world, player);
  else {
    drawSafeQuadrant(scene, view);
    chess.drawLights(scene, view);
    drawBattle(scene, view, frame);
  }
  kit.drawCore(view, frame, world, player);
  kit.drawEffects(view, frame.events, EFFECTS);
}

/** Whatever can hurt is drawn over what cannot, and the small over the large. */
function drawBattle(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const { world, player, lasers, sleeping } = scene;
  drawWarnings(scene, view);
  if (sleeping.size > 0) drawSnake(scene, view);
  drawKnight(scene, view);
  chess.drawPieces(scene, view, frame);
  if (!frame.ending) kit.drawHeart(view, frame, world, player);
  if (sleeping.size === 0) drawSnake(scene, view);
  for (const laser of lasers) kit.drawLaser(view, frame, world, laser);
  chess.drawBullets(scene, view, frame);
}

/** Beside a wall it is drawn further in, so that all of it shows. */
function drawKnight({ world, rules, knight, Position }: Scene, view: kit.Viewport): void {
  if (!world.has(knight, OnBoard)) return;
  const x = kit.clamp(Position.x[knight], 1.5, rules.width - 1.5);
  const y = Position.y[knight];
  if (view.scale === 1) view.label(x, y, "[♞]", WHITE);
  else view.pixels(x, kit.clamp(y, 1, rules.height - 1), LARGE_KNIGHT, WHITE);
}

function drawFloor({ rules }: Scene, view: kit.Viewport): void {
  const rows = rules.knightSquareRows;
  for (let y = 0; y < rules.height; y += rows) {
    for (let x = y / rows % 2 * 2 * rows; x < rules.width; x += 4 * rows) {
      view.fill(x, y, 2 * rows, rows, DARK_SQUARE);
    }
  }
}

function drawSafeQuadrant({ rules, boss, Boss }: Scene, view: kit.Viewport): void {
  if (Boss.safeQuadrant[boss] === 0) return;
  const { left, right, top, bottom } = quadrantCells(rules, Boss.safeQuadrant[boss]);
  view.fill(left, top, right - left, bottom - top, SAFE_FLOOR);
  view.label((left + right) / 2, (top + bottom) / 2, "S A F E", GREEN);
}

/** Every cell that a laser has still to cross. The mark grows just before it is fired. */
function drawWarnings(scene: Scene, view: kit.Viewport): void {
  const { warnings, lasers, Aim, Position, Velocity, Laser, Timer } = scene;

  function mark(entity: number, vx: number, vy: number, ticks: number, urgent: boolean): void {
    const cells = Math.round(ticks * view.scale * Math.max(Math.abs(vx), Math.abs(vy)));
    for (let i = 0; i <= cells && cells > 0; i++) {
      const x = Position.x[entity] + vx * ticks * i / cells;
      const y = Position.y[entity] + vy * ticks * i / cells;
      view.put(x, y, urgent ? "!" : "·", urgent ? YELLOW : ORANGE);
    }
  }

  for (const urgent of [false, true]) {
    for (const id of warnings) {
      if (Timer.ticksLeft[id] < chess.URGENT_TICKS !== urgent) continue;
      mark(id, Aim.vx[id], Aim.vy[id], Aim.flightTicks[id], urgent);
    }
  }
  for (const id of lasers) {
    mark(id, Velocity.x[id], Velocity.y[id], Laser.flightTicks[id] - Laser.age[id], true);
  }
}

function drawSnake(
  { world, snake, tail, Position, Target, Timer }: Scene,
  view: kit.Viewport,
): void {
  if (!world.exists(snake)) return;
  view.sprite(Target.x[snake], Target.y[snake], MARK, GREY);
  for (const cell of tail) {
    const fading = Timer.ticksLeft[cell] < chess.URGENT_TICKS;
    const ink = blend(SNAKE, kit.PAPER, fading ? 0.4 : 0);
    view.sprite(Position.x[cell], Position.y[cell], fading ? FADING_TAIL : TAIL, ink);
  }
  const head = world.has(snake, Asleep) ? SLEEPING_HEAD : HEAD;
  view.sprite(Position.x[snake], Position.y[snake], head, kit.PAPER, SNAKE);
}
