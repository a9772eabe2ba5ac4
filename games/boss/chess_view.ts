import * as kit from "gambit-arcade/kit";
import { PIECE_ART } from "./art.ts";
import { harmlessTicks } from "./bullets.ts";
import { BODY, CHESSMEN, KING } from "./chessmen.ts";
import { glow, overlay, tint } from "./glow.ts";
import { multiplier } from "./graze.ts";
import { Poised, type Scene, Sliding, Spell } from "./scene.ts";
import { PATTERNS } from "./spells.ts";

const { blend, BLUE, ORANGE, PINK, VIOLET, WHITE, YELLOW } = kit.palette;
const MINT = 0x5fffaf;

/** A warning's dots turn to "!" for this long before it is fired. */
export const URGENT_TICKS = 24;

/** By a Bullet's hue, and by a Piece's type. */
const HUES = [PINK, VIOLET, YELLOW, MINT, BLUE];
const SMALL_BULLETS = ["*", "○", "◇", "*", "○"];
const PIECE_INKS = [WHITE, PINK, BLUE, MINT, YELLOW];
const HALO_COLUMNS = 11;

/** The light that lies on the board: the king's halo, the heart's as it grazes, and each lane. */
export function drawLights(scene: Scene, view: kit.Viewport): void {
  const { world, rules, player, solid, Piece, Chain } = scene;
  for (const piece of solid) {
    if (Piece.type[piece] === KING) {
      glow(view, kit.positionOf(world, piece), HALO_COLUMNS, VIOLET, 0.3);
    }
    if (world.has(piece, Poised) || world.has(piece, Sliding)) drawLane(scene, view, piece);
  }
  const warmth = Math.ceil(3 * Chain.ticksLeft[player] / kit.toTicks(rules.chainSeconds)) / 3;
  if (warmth > 0) {
    glow(view, kit.positionOf(world, player), rules.grazeColumns + 1, WHITE, 0.2 * warmth);
  }
}

/** Marks all that a piece's body has still to sweep. */
function drawLane(scene: Scene, view: kit.Viewport, piece: number): void {
  const { world, Position, Piece, Move, Timer } = scene;
  const { step } = view;
  const [fromX, fromY] = [Position.x[piece], Position.y[piece]];
  const [across, down] = [Move.x[piece] - fromX, Move.y[piece] - fromY];
  const [reachX, reachY] = [BODY.width / 2 + 0.5, BODY.height / 2 + 0.5];
  const { charges } = CHESSMEN[Piece.type[piece]];
  const urgent = charges && (world.has(piece, Sliding) || Timer.ticksLeft[piece] < URGENT_TICKS);
  const bottom = Math.max(fromY, fromY + down) + reachY;
  const top = Math.round((Math.min(fromY, fromY + down) - reachY) / step);
  for (let row = top, y = (row + 0.5) * step; y < bottom; row++, y += step) {
    // The body covers this row between these two shares of its way.
    const shares = down === 0 ? [0, 1] : [(y - reachY - fromY) / down, (y + reachY - fromY) / down];
    const [a, b] = shares.map((share) => fromX + across * kit.clamp(share, 0, 1));
    const right = Math.round((Math.max(a, b) + reachX) / step);
    for (let column = Math.round((Math.min(a, b) - reachX) / step); column < right; column++) {
      const x = (column + 0.5) * step;
      if (charges) tint(view, x, y, PIECE_INKS[Piece.type[piece]], urgent ? 0.26 : 0.14);
      if ((column + view.scale * row) % (2 * view.scale) === 0) {
        view.put(x, y, urgent ? "!" : "·", urgent ? YELLOW : ORANGE);
      }
    }
  }
}

export function drawPieces(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const { world, rules, pieces, Position, Piece, Spell: spell } = scene;
  for (const piece of pieces) {
    const type = Piece.type[piece];
    // The ending has a king of its own.
    if (type === KING && frame.ending?.won) continue;
    const { small, large, ascii } = PIECE_ART[type];
    // On the smallest squares a picture is larger than its square.
    const x = kit.clamp(Position.x[piece], 3, rules.width - 3);
    const y = kit.clamp(Position.y[piece], 1.5, rules.height - 1.5);
    const ink = PIECE_INKS[type];
    if (frame.ascii && view.scale === 1) view.sprite(x, y, { small: ascii, large }, ink);
    else view.pixels(x, y, view.scale === 1 ? small : large, ink);
    // In ASCII a large picture is too rough to tell the piece by.
    if (frame.ascii && view.scale > 1) view.label(x, y, ascii[1], ink);
    if (type === KING && world.has(piece, Spell)) {
      view.caption(`♚ ${PATTERNS[spell.pattern[piece]].name} ♚`, PINK);
    }
  }
}

/** A bullet is faint while it is harmless. On the large screen it has a tail. */
export function drawBullets(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const { bullets, Position, Velocity, Bullet } = scene;
  for (const id of bullets) {
    const [x, y, hue] = [Position.x[id], Position.y[id], Bullet.hue[id]];
    const ink = Bullet.grazed[id] ? blend(HUES[hue], WHITE, 0.45) : HUES[hue];
    if (harmlessTicks(scene, id) > 0) view.putBehind(x, y, "·", ink);
    else if (view.scale === 1) overlay(view, x, y, SMALL_BULLETS[hue], ink);
    else if (frame.ascii) view.put(x, y, "O", ink);
    else {
      const back = kit.heading(-Velocity.x[id], -Velocity.y[id], 0.6);
      overlay(view, x, y, "●", ink);
      view.putBehind(x + back.x, y + back.y, "•", blend(ink, kit.PAPER, 0.4));
      view.putBehind(x + 2 * back.x, y + 2 * back.y, "·", blend(ink, kit.PAPER, 0.5));
    }
  }
}

export function chainGauge(scene: Scene): kit.gauge.Gauge {
  const grazes = String(scene.Chain.grazes[scene.player]).padStart(4);
  return { label: "Graze", text: `${grazes} ×${multiplier(scene)}`, ink: YELLOW };
}

export const CHESS_EFFECTS = {
  enter: [WHITE, 5],
  promotion: [PINK, 8, "QUEEN"],
  capture: ({ value }: kit.GameEvent): kit.Effect => [YELLOW, 6, `+${value}`],
  chain: ({ value }: kit.GameEvent): kit.Effect => [YELLOW, 0, `×${value}`],
} as const;
