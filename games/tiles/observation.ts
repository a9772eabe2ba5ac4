import * as kit from "gambit-arcade/kit";
import { pathLength, showsSafeTiles } from "./board.ts";
import { ever, type Rules } from "./rules.ts";
import { PHASES, type Scene } from "./scene.ts";

/** A number for each tile, or none at all under rules that have no use for it. */
const grid = (isUsed: (rules: Rules) => boolean) => (rules: Rules): Uint8Array =>
  new Uint8Array(isUsed(rules) ? kit.squareCount(rules) : 0);

export const observation = {
  round: kit.see.round,
  health: kit.see.health,
  score: kit.see.score,
  phase: kit.see.choice(
    "countdown, flash, move or reveal",
    PHASES,
    (s) => PHASES[s.Board.phase[s.board]],
  ),
  ticksLeft: kit.see.number(
    "Until the next phase",
    kit.toTicks(5),
    (s) => s.Timer.ticksLeft[s.board],
  ),
  x: kit.see.x,
  y: kit.see.y,
  tile: kit.see.number(
    "The tile underfoot, counted row by row",
    120,
    (s) => s.Footing.tile[s.player],
  ),
  safe: kit.see.list(
    "Row by row, 1 for each safe tile in the flash and the reveal. At other times all are 0",
    1,
    grid(() => true),
    (scene, tiles) => {
      if (!showsSafeTiles(scene)) return;
      for (const safe of scene.safeTiles) tiles[scene.Safe.tile[safe]] = 1;
    },
  ),
  invincibleTicks: kit.see.invincibleTicks,
  steps: kit.see.number("Steps in the path, or 0 while there is none", 16, pathLength),
  walked: kit.see.number("Steps of the path walked so far", 16, (s) => s.Walk.steps[s.player]),
  numbers: kit.see.list(
    "Row by row, the number that a tile shows, or 0. Walked steps keep theirs; other steps and " +
      "decoys show one only in the flash and the reveal. Empty under rules without a path",
    16,
    grid((rules) => rules.inOrder),
    (scene, tiles) => {
      const { rules, player, safeTiles, decoys, Safe, Decoy, Walk } = scene;
      if (!rules.inOrder) return;
      const shown = showsSafeTiles(scene) ? safeTiles.size : Walk.steps[player];
      let step = 0;
      for (const safe of safeTiles) if (++step <= shown) tiles[Safe.tile[safe]] = step;
      if (!showsSafeTiles(scene)) return;
      for (const decoy of decoys) tiles[Decoy.tile[decoy]] = Decoy.number[decoy];
    },
  ),
  decoys: kit.see.list(
    "Row by row, 1 for each decoy in the flash and the reveal. Empty under rules without them",
    1,
    grid((rules) => ever(rules.decoys)),
    (scene, tiles) => {
      if (!showsSafeTiles(scene)) return;
      for (const decoy of scene.decoys) tiles[scene.Decoy.tile[decoy]] = 1;
    },
  ),
  live: kit.see.list(
    "Row by row, 1 for each plainly live tile, as a decoy is once trodden on. Empty under rules " +
      "without either",
    1,
    grid((rules) => ever(rules.liveTiles) || ever(rules.decoys)),
    ({ liveTiles, Live }, tiles) => {
      for (const live of liveTiles) tiles[Live.tile[live]] = 1;
    },
  ),
  sparks: kit.see.crowd(
    "sparks",
    "Each makes the tile that it is on live. One that is still off the board shows as a warning",
    kit.see.motion,
  ),
} satisfies kit.Fields<Scene>;

export type Observation = kit.ObservationOf<typeof observation>;
