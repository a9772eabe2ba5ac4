import * as kit from "gambit-arcade/kit";
import { hasPassed, mustRetake, pathLength, showsSafeTiles } from "./board.ts";
import { drawGrounding } from "./ending.ts";
import { arenaOf, TILE_HEIGHT, tileAt } from "./rules.ts";
import { COUNTDOWN, FLASH, MOVE, REVEAL, type Scene } from "./scene.ts";
import { DECOY, LIVE, SAFE, SPARKED, TilePainter, WALKED } from "./tile_art.ts";

const { CYAN, GREEN, GREY, RED, WHITE, YELLOW } = kit.palette;

export const COLOR = GREEN;

const CRACKLE_FRAMES = 12;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, board, player, Board, Footing, Live } = scene;
  const view = kit.drawBattleBox(canvas, frame, arenaOf(rules), COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, rules.health),
    kit.gauge.score(scene, frame),
  ]);
  if (frame.paused) return;
  const painter = new TilePainter(view, frame, rules);
  for (let tile = 0; tile < kit.squareCount(rules); tile++) {
    painter.floor(tile);
    if (Board.phase[board] === REVEAL) painter.crackle(tile, beat(scene, frame, tile));
  }
  for (const live of scene.liveTiles) {
    painter.paint(Live.tile[live], LIVE, beat(scene, frame, Live.tile[live]));
  }
  drawSecrets(scene, painter);
  for (const spark of scene.sparks) drawLane(scene, view, spark);
  for (const spark of scene.sparks) drawSpark(scene, painter, spark);
  if (frame.ending?.won) drawGrounding(scene, painter, frame.ending.share);
  else painter.corners(Footing.tile[player]);
  kit.drawHeart(view, frame, world, player);
  if (!frame.betweenRounds && !frame.ending?.won) view.caption(...caption(scene, frame));
  kit.drawEffects(view, frame.events, { step: [GREEN, 5], safe: [GREEN, 8], hurt: [RED, 8] });
  for (let tile = 0; tile < kit.squareCount(rules); tile++) painter.grid(tile);
}

/** Tiles take turns to crackle, which spreads the bytes over the frames. */
function beat({ world }: Scene, frame: kit.Frame, tile: number): number {
  return frame.calm ? 0 : Math.floor((world.roundTicks + tile) / CRACKLE_FRAMES);
}

/** The safe tiles and the decoys. Outside the flash and the reveal, only walked steps show. */
function drawSecrets(scene: Scene, painter: TilePainter): void {
  const { rules, player, safeTiles, decoys, Safe, Decoy, Walk } = scene;
  const shown = showsSafeTiles(scene);
  let step = 0;
  for (const safe of safeTiles) {
    step++;
    const number = rules.inOrder ? step : 0;
    if (shown) painter.numbered(Safe.tile[safe], SAFE, number);
    else if (step <= Walk.steps[player]) painter.numbered(Safe.tile[safe], WALKED, number);
  }
  for (const decoy of shown ? decoys : []) {
    painter.numbered(Decoy.tile[decoy], DECOY, rules.inOrder ? Decoy.number[decoy] : 0);
  }
}

/** Arrows on the tiles that a spark has yet to cross. */
function drawLane({ world, rules, Velocity }: Scene, view: kit.Viewport, spark: number): void {
  const { x, y } = kit.positionOf(world, spark);
  const [vx, vy] = [Velocity.x[spark], Velocity.y[spark]];
  const arrow = (vx > 0 ? "►" : vx < 0 ? "◄" : vy > 0 ? "▼" : "▲").repeat(2 * view.scale);
  for (let place = 0.5; place < (vx ? rules.columns : rules.rows); place++) {
    const [atX, atY] = vx ? [place * rules.tileWidth, y] : [x, place * TILE_HEIGHT];
    if ((atX - x) * vx + (atY - y) * vy > 0) view.label(atX, atY, arrow, CYAN);
  }
}

/** Its whole tile is live, and a bright bar glides across that. */
function drawSpark({ world, rules, Velocity }: Scene, painter: TilePainter, spark: number): void {
  const { view } = painter;
  const { x, y } = kit.positionOf(world, spark);
  if (x < 0 || y < 0 || x >= view.arena.width || y >= view.arena.height) return;
  painter.paint(tileAt(rules, x, y), SPARKED);
  if (Velocity.x[spark]) view.rectangle(x, y, 1, TILE_HEIGHT, WHITE);
  else view.rectangle(x, y, rules.tileWidth, 0.5, WHITE);
}

function caption(scene: Scene, { events }: kit.Frame): [string, kit.Color] {
  const { world, rules, board, player, Board, Walk } = scene;
  const ticks = world.Timer.ticksLeft[board];
  switch (Board.phase[board]) {
    case COUNTDOWN:
      return [`Watch the board... ${Math.ceil(ticks / kit.TICKS_PER_SECOND)}`, GREY];
    case FLASH: {
      const share = ticks / kit.toTicks(kit.inRound(world, rules.flashSeconds));
      return [rules.inOrder ? `Remember! ${kit.gauge.meter(share, 10)}` : "Remember!", GREEN];
    }
    case MOVE: {
      const task = rules.inOrder ? `FIND ${Walk.steps[player] + 1}/${pathLength(scene)}` : "MOVE";
      const bar = kit.gauge.meter(ticks / kit.toTicks(Board.moveSeconds[board]), 20);
      const seconds = (ticks / kit.TICKS_PER_SECOND).toFixed(1);
      return [`${task} ${bar} ${seconds}`, ticks < kit.TICKS_PER_SECOND ? RED : YELLOW];
    }
    default: {
      const pay = events.findLast(({ kind }) => kind === "safe");
      if (hasPassed(scene)) return [pay ? `Safe! +${pay.value}` : "Safe!", GREEN];
      return [mustRetake(scene) && kit.isPlaying(world) ? "Zapped! Once more" : "Zapped!", RED];
    }
  }
}
