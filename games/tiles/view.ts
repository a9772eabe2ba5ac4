import type { Canvas, Color } from "../../engine/canvas.ts";
import { mix } from "../../ecs/hash.ts";
import type { Frame } from "../../engine/presentation.ts";
import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import * as box from "../common/battle_box.ts";
import { drawBurst, drawRisingText } from "../common/effects.ts";
import { GREEN, GREY, RED, SHADOW, WHITE, YELLOW } from "../common/palette.ts";
import { drawHeart } from "../common/sprites.ts";
import type { Viewport } from "../common/viewport.ts";
import { isSafe, showsSafeTiles } from "./board.ts";
import { ROUNDS, TILE_HEIGHT, tileX, tileY } from "./rules.ts";
import { COUNTDOWN, FLASH, MOVE, REVEAL, type Scene } from "./scene.ts";

export const COLOR = GREEN;

const FLOOR: readonly Color[] = [0x1c1c1c, 0x303030];
const SAFE_FLOOR: Color = 0x008700;
const SPARK_FRAMES = 12;

export function draw(scene: Scene, canvas: Canvas, frame: Frame): void {
  const { world, rules, arena, player } = scene;
  const view = box.drawBattleBox(canvas, frame, arena, COLOR, [
    box.roundGauge(world, ROUNDS),
    box.healthGauge("HP", world.Health.points[player], rules.health),
    box.scoreGauge(world),
  ]);
  if (frame.paused) return;
  for (let tile = 0; tile < rules.columns * rules.rows; tile++) drawTile(scene, view, frame, tile);
  drawFooting(scene, view);
  drawHeart(view, frame, world, player);
  view.caption(...caption(scene));
  for (const event of frame.events) {
    if (event.kind === "safe") drawRisingText(view, event, `+${event.value}`, WHITE);
    drawBurst(view, event, event.kind === "safe" ? GREEN : RED, 8);
  }
}

function drawTile(scene: Scene, view: Viewport, frame: Frame, tile: number): void {
  const { world, rules, board, Board } = scene;
  const left = tileX(rules, tile) - rules.tileWidth / 2;
  const top = tileY(rules, tile) - TILE_HEIGHT / 2;
  const safe = showsSafeTiles(scene) && isSafe(scene, tile);
  const floor = safe ? SAFE_FLOOR : FLOOR[(tile % rules.columns + top / TILE_HEIGHT) % 2];
  for (let y = top; y < top + TILE_HEIGHT; y++) {
    for (let x = left; x < left + rules.tileWidth; x++) {
      view.put(x, y, safe ? "▒" : " ", GREEN, floor);
    }
  }
  if (safe) return;
  view.put(left, top, "·", SHADOW);
  if (Board.phase[board] !== REVEAL) return;
  // Tiles take turns to crackle, which spreads the bytes over the frames.
  const beat = frame.calm ? 0 : Math.floor((world.Progress.roundTicks[GAME] + tile) / SPARK_FRAMES);
  const noise = mix(tile * 1000 + beat) >>> 0;
  view.label(left + 1.5 + noise % (rules.tileWidth - 2), top + (noise >>> 8) % 2, "╱╲╱", YELLOW);
}

function drawFooting({ rules, player, Footing }: Scene, view: Viewport): void {
  const x = tileX(rules, Footing.tile[player]);
  const y = tileY(rules, Footing.tile[player]);
  const gap = " ".repeat(rules.tileWidth - 2);
  view.label(x, y - 1, `┏${gap}┓`, WHITE);
  view.label(x, y, `┗${gap}┛`, WHITE);
}

function caption(scene: Scene): [string, Color] {
  const { world, rules, board, player, Board, Footing } = scene;
  const ticks = world.Timer.ticksLeft[board];
  switch (Board.phase[board]) {
    case COUNTDOWN:
      return [`Watch the board... ${Math.ceil(ticks / TICKS_PER_SECOND)}`, GREY];
    case FLASH:
      return ["Remember!", GREEN];
    case MOVE: {
      const bar = box.meter(ticks / toTicks(rules.moveSeconds), 20);
      const seconds = (ticks / TICKS_PER_SECOND).toFixed(1);
      return [`MOVE ${bar} ${seconds}`, ticks < TICKS_PER_SECOND ? RED : YELLOW];
    }
    default:
      return isSafe(scene, Footing.tile[player]) ? ["Safe!", GREEN] : ["Zapped!", RED];
  }
}
