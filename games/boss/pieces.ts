import * as kit from "gambit-arcade/kit";
import { isFree, isOnBoard, nearest, offCentre, squaresOf, stepFrom } from "./board.ts";
import { beginSpell } from "./bullets.ts";
import { BISHOP, BODY, CHESSMEN, KING, PAWN, ROOK } from "./chessmen.ts";
import { strike } from "./graze.ts";
import { Poised, type Scene, Sliding } from "./scene.ts";

/** No piece enters nearer to the heart than this. */
const ENTRY_COLUMNS = 10;
const WALK_COLUMNS_PER_SECOND = 14;
/** However great the pressure, a move is shown for this long. */
const MIN_WARNING_TICKS = 24;
/** How far a piece may stray from the move that brings it nearest to the heart. */
const NOISE_COLUMNS = { charging: 5, walking: 30 };

/** The king takes the middle of the board, and his officers its rim. */
export function setOutPieces(scene: Scene): void {
  const { world, rules } = scene;
  const count = (byRound: readonly number[]): number => kit.inRound(world, byRound);
  const onRim = (square: kit.Point): boolean => !isOnBoard(rules, square, 1);
  if (count(rules.kings) > 0) enter(scene, KING, (square) => offCentre(rules, square) === 0);
  for (let i = 0; i < count(rules.rooks); i++) enter(scene, ROOK, onRim);
  for (let i = 0; i < count(rules.bishops); i++) enter(scene, BISHOP, onRim);
}

/** Puts a piece on a free square that is clear of the heart, and one that `suits` if there is any. */
export function enter(scene: Scene, type: number, suits: (square: kit.Point) => boolean): void {
  const { world, rules, player, pieces, spawn } = scene;
  const clear = squaresOf(rules).filter((square) =>
    kit.distanceTo(world, player, square) >= ENTRY_COLUMNS && isFree(scene, square)
  );
  const suited = clear.filter(suits);
  const squares = suited.length > 0 ? suited : clear;
  if (squares.length === 0) return;
  const square = squares[world.random.int(0, squares.length - 1)];
  // Officers wait in turn, so that they do not all charge at once.
  const ticksLeft = CHESSMEN[type].charges ? pieces.size * kit.TICKS_PER_SECOND : 0;
  const piece = spawn("pieces", {
    Piece: { type },
    Position: square,
    Move: square,
    Hitbox: kit.box(BODY.width, BODY.height),
    Timer: { ticksLeft },
    Pawn: type === PAWN,
  });
  world.emit("enter", piece);
}

/** Each piece that has rested shows its next move. */
export function planMoves(scene: Scene): void {
  for (const piece of scene.resting) {
    if (scene.Timer.ticksLeft[piece] === 0) planMove(scene, piece);
  }
}

function planMove(scene: Scene, piece: number): void {
  const { world, rules, Piece, Move, Timer } = scene;
  const { charges } = CHESSMEN[Piece.type[piece]];
  const from = kit.positionOf(world, piece);
  const noise = charges ? NOISE_COLUMNS.charging : NOISE_COLUMNS.walking;
  const to = nearest(scene, legalMoves(scene, piece), noise) ?? from;
  const speed = kit.perTick(charges ? rules.chargeColumnsPerSecond : WALK_COLUMNS_PER_SECOND);
  Move.x[piece] = to.x;
  Move.y[piece] = to.y;
  Move.ticks[piece] = Math.max(1, Math.ceil(kit.distanceTo(world, piece, to) / speed));
  const warning = charges ? kit.toTicks(rules.chargeWarningSeconds / kit.pressure(scene)) : 0;
  Timer.ticksLeft[piece] = Math.max(MIN_WARNING_TICKS, warning);
  world.add(piece, Poised);
}

/** No piece jumps another, and the king keeps to the centre, where his patterns have room. */
function legalMoves(scene: Scene, piece: number): kit.Point[] {
  const { world, rules, Piece } = scene;
  const { ways, charges } = CHESSMEN[Piece.type[piece]];
  const from = kit.positionOf(world, piece);
  const moves: kit.Point[] = [];
  for (const [files, ranks] of ways) {
    for (let steps = 1; charges || steps === 1; steps++) {
      const square = stepFrom(rules, from, steps * files, steps * ranks);
      if (!isOnBoard(rules, square) || !isFree(scene, square)) break;
      moves.push(square);
    }
  }
  if (Piece.type[piece] !== KING) return moves;
  const least = Math.min(...moves.map((square) => offCentre(rules, square)));
  return moves.filter((square) => offCentre(rules, square) === least);
}

export function startMoves({ world, poised, Position, Velocity, Move, Timer }: Scene): void {
  for (const piece of poised) {
    if (Timer.ticksLeft[piece] > 0) continue;
    Velocity.x[piece] = (Move.x[piece] - Position.x[piece]) / Move.ticks[piece];
    Velocity.y[piece] = (Move.y[piece] - Position.y[piece]) / Move.ticks[piece];
    Timer.ticksLeft[piece] = Move.ticks[piece];
    world.remove(piece, Poised);
    world.add(piece, Sliding);
  }
}

/** A piece that arrives on its square attacks from it. */
export function endMoves(scene: Scene): void {
  const { world, sliding, Velocity, Move, Timer } = scene;
  for (const piece of sliding) {
    if (Timer.ticksLeft[piece] > 0) continue;
    kit.place(world, piece, Move.x[piece], Move.y[piece]);
    Velocity.x[piece] = Velocity.y[piece] = 0;
    world.remove(piece, Sliding);
    beginSpell(scene, piece);
  }
}

export function touchPieces(scene: Scene): void {
  const { world, player, solid, Piece } = scene;
  const piece = kit.firstOverlap(world, player, solid);
  if (piece) strike(scene, `taken by the ${CHESSMEN[Piece.type[piece]].name}`);
}
