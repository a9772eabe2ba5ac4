import * as kit from "gambit-arcade/kit";
import { isSafe, showsSafeTiles } from "./board.ts";
import { arenaOf, TILE_HEIGHT, tileX, tileY } from "./rules.ts";
import { COUNTDOWN, FLASH, MOVE, REVEAL, type Scene } from "./scene.ts";

const { GREEN, GREY, RED, SHADOW, WHITE, YELLOW } = kit.palette;

export const COLOR = GREEN;

const FLOOR: readonly kit.Color[] = [0x1c1c1c, 0x303030];
const SAFE_FLOOR: kit.Color = 0x008700;
const SPARK_FRAMES = 12;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player } = scene;
  const view = kit.drawBattleBox(canvas, frame, arenaOf(rules), COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, rules.health),
    kit.gauge.score(scene),
  ]);
  if (frame.paused) return;
  for (let tile = 0; tile < rules.columns * rules.rows; tile++) drawTile(scene, view, frame, tile);
  drawFooting(scene, view);
  kit.drawHeart(view, frame, world, player);
  view.caption(...caption(scene));
  kit.drawEffects(view, frame.events, {
    safe: ({ value }) => [GREEN, 8, `+${value}`, WHITE],
    hurt: [RED, 8],
  });
}

function drawTile(scene: Scene, view: kit.Viewport, frame: kit.Frame, tile: number): void {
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
  const beat = frame.calm ? 0 : Math.floor((world.roundTicks + tile) / SPARK_FRAMES);
  const noise = kit.mix(tile * 1000 + beat) >>> 0;
  view.label(left + 1.5 + noise % (rules.tileWidth - 2), top + (noise >>> 8) % 2, "╱╲╱", YELLOW);
}

function drawFooting({ rules, player, Footing }: Scene, view: kit.Viewport): void {
  const x = tileX(rules, Footing.tile[player]);
  const y = tileY(rules, Footing.tile[player]);
  const gap = " ".repeat(rules.tileWidth - 2);
  view.label(x, y - 1, `┏${gap}┓`, WHITE);
  view.label(x, y, `┗${gap}┛`, WHITE);
}

function caption(scene: Scene): [string, kit.Color] {
  const { world, rules, board, player, Board, Footing } = scene;
  const ticks = world.Timer.ticksLeft[board];
  switch (Board.phase[board]) {
    case COUNTDOWN:
      return [`Watch the board... ${Math.ceil(ticks / kit.TICKS_PER_SECOND)}`, GREY];
    case FLASH:
      return ["Remember!", GREEN];
    case MOVE: {
      const bar = kit.gauge.meter(ticks / kit.toTicks(rules.moveSeconds), 20);
      const seconds = (ticks / kit.TICKS_PER_SECOND).toFixed(1);
      return [`MOVE ${bar} ${seconds}`, ticks < kit.TICKS_PER_SECOND ? RED : YELLOW];
    }
    default:
      return isSafe(scene, Footing.tile[player]) ? ["Safe!", GREEN] : ["Zapped!", RED];
  }
}
