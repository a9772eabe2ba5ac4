import { squaresWhere } from "gambit-arcade/kit";
import { MOVE, type Scene } from "./scene.ts";

/** Between the flash and the reveal, moves the decoys and the safe tiles still to find anywhere. */
export function redrawSecrets(scene: Scene): void {
  const { world, rules, board, player, safeTiles, liveTiles, decoys } = scene;
  const { Board, Safe, Live, Decoy, Walk } = scene;
  if (Board.phase[board] !== MOVE) return;
  const walked = safeTiles.entities.slice(0, Walk.steps[player]);
  const inSight = [
    ...walked.map((safe) => Safe.tile[safe]),
    ...liveTiles.entities.map((live) => Live.tile[live]),
  ];
  const free = squaresWhere(rules, (tile) => !inSight.includes(tile));
  const draw = (): number => free.splice(world.random.int(0, free.length - 1), 1)[0];
  for (const safe of safeTiles.entities.slice(walked.length)) Safe.tile[safe] = draw();
  for (const decoy of decoys) {
    Decoy.tile[decoy] = draw();
    Decoy.number[decoy] = world.random.int(1, safeTiles.size);
  }
}
