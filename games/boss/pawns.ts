import * as kit from "gambit-arcade/kit";
import { isOnBoard, stepFrom } from "./board.ts";
import { beginSpell } from "./bullets.ts";
import { PAWN, QUEEN } from "./chessmen.ts";
import { multiplier } from "./graze.ts";
import { enter } from "./pieces.ts";
import { Pawn, type Scene, Spell } from "./scene.ts";

/** Now and then a pawn enters on the top rank, if the round has one to spare. */
export function pushPawn(scene: Scene): void {
  const { world, rules, pieces, Piece } = scene;
  if (world.roundTicks % kit.toTicks(rules.pawnSeconds) !== 1) return;
  const out = pieces.entities.filter((id) => Piece.type[id] === PAWN || Piece.type[id] === QUEEN);
  if (out.length >= kit.inRound(world, rules.pawns)) return;
  enter(scene, PAWN, ({ y }) => y < rules.knightSquareRows);
}

/** A pawn that has reached the last rank is a queen for the rest of the round. */
export function promotePawns(scene: Scene): void {
  const { world, rules, pawns, Piece, Timer } = scene;
  for (const pawn of pawns) {
    if (Timer.ticksLeft[pawn] > 0 || !world.has(pawn, Spell)) continue;
    if (isOnBoard(rules, stepFrom(rules, kit.positionOf(world, pawn), 0, 1))) continue;
    Piece.type[pawn] = QUEEN;
    world.remove(pawn, Pawn);
    world.emit("promotion", pawn);
    beginSpell(scene, pawn);
  }
}

/** The heart takes a pawn by touching it. */
export function takePawns(scene: Scene): void {
  const { world, rules, player, pawns } = scene;
  const pawn = kit.firstOverlap(world, player, pawns);
  if (!pawn) return;
  kit.addChainedScore(world, multiplier(scene), rules.pawnPoints, "Pawns");
  world.emit("capture", pawn, rules.pawnPoints * multiplier(scene));
  world.despawn(pawn);
}
