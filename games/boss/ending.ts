import * as kit from "gambit-arcade/kit";
import { TALL_KING } from "./art.ts";
import { KING } from "./chessmen.ts";
import type { Scene } from "./scene.ts";

const { during } = kit.finale;
const { blend, GREY, PINK, VIOLET, WHITE, YELLOW } = kit.palette;

const [KING_WIDTH, KING_HEIGHT] = [TALL_KING[0].length, TALL_KING.length];

/** All that the king has sent is cancelled. He comes down to the last rank, totters and topples. */
export function drawCheckmate(
  scene: Scene,
  view: kit.Viewport,
  frame: kit.Frame,
  army: readonly kit.finale.Piece[],
  share: number,
): void {
  const { world, rules, player, pieces, Piece } = scene;
  const heart = kit.positionOf(world, player);
  const king = pieces.entities.find((piece) => Piece.type[piece] === KING);
  const from = king ? kit.positionOf(world, king) : { x: rules.width / 2, y: -KING_HEIGHT / 4 };
  // He falls away from the heart.
  const way = heart.x < rules.width / 2 ? 1 : -1;
  const arrived = during(share, 0.1, 0.35);
  const x = from.x + (rules.width / 2 + way * KING_WIDTH / 2 - from.x) * arrived;
  const foot = from.y + KING_HEIGHT / 4 + (rules.height - from.y - KING_HEIGHT / 4) * arrived;
  const totter = frame.calm ? 0 : 0.14 * arch(during(share, 0.36, 0.5));
  const fall = during(share, 0.5, 0.7);
  const rebound = frame.calm ? 0 : 0.1 * arch(during(share, 0.7, 0.78));
  const corner = { x: x + way * KING_WIDTH / 2, y: foot };
  kit.finale.cancel(view, army, heart, during(share, 0, 0.5));
  drawKing(view, corner, way, totter + fall * fall - rebound, blend(WHITE, GREY, Math.floor(fall)));
  kit.finale.drawFireworks(view, frame, [PINK, VIOLET, YELLOW], during(share, 0.6, 1));
  kit.finale.drawWord(view, frame, "CHECKMATE", 4, [YELLOW], during(share, 0.5, 1));
}

/** Up from 0 to 1, and down again. */
function arch(share: number): number {
  return 4 * share * (1 - share);
}

/** He turns on a corner of his base. `tilt` is the tangent of half the angle: at 1 he lies flat. */
function drawKing(
  view: kit.Viewport,
  corner: kit.Point,
  way: number,
  tilt: number,
  ink: kit.Color,
): void {
  const [cos, sin] = [1 - tilt * tilt, 2 * tilt].map((side) => side / (1 + tilt * tilt));
  const dot = view.step / 2;
  for (let y = dot / 2; y < view.arena.height; y += dot) {
    for (let x = dot / 2; x < view.arena.width; x += dot) {
      const [out, up] = [way * (x - corner.x), (corner.y - y) / kit.ROWS_PER_COLUMN];
      const row = KING_HEIGHT - 1 - Math.floor(out * sin + up * cos);
      if (TALL_KING[row]?.[Math.floor(up * sin - out * cos)] === "#") view.dot(x, y, ink);
    }
  }
}
