import * as kit from "gambit-arcade/kit";
import { tileX, tileY } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { GROUNDED, SAFE, type TilePainter } from "./tile_art.ts";

const { during } = kit.finale;
const { CYAN, WHITE, YELLOW } = kit.palette;

const CREST_COLUMNS = 12;

/** A wave spreads from the heart, and takes the charge out of every tile. */
export function drawGrounding(
  { world, rules, player }: Scene,
  painter: TilePainter,
  share: number,
): void {
  const { view, frame } = painter;
  const { width, height } = view.arena;
  const radius = during(share, 0, 0.55) * (kit.screenDistance(width, height) + CREST_COLUMNS);
  for (let tile = 0; tile < kit.squareCount(rules); tile++) {
    const middle = { x: tileX(rules, tile), y: tileY(rules, tile) };
    const past = radius - kit.distanceTo(world, player, middle);
    if (past > CREST_COLUMNS) painter.paint(tile, GROUNDED[painter.shade(tile)]);
    else if (past > 0) painter.paint(tile, SAFE);
  }
  const isHeartHigh = world.Position.y[player] < height / 2;
  const y = height * (isHeartHigh ? 0.75 : 0.25);
  kit.finale.drawFireworks(view, frame, [YELLOW, CYAN, WHITE], during(share, 0.35, 1));
  kit.finale.drawWord(view, frame, "GROUNDED", y, [WHITE], during(share, 0.3, 1));
}
