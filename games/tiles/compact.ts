import { type Fields, type Query, ROWS_PER_COLUMN, see, squashOffset } from "gambit-arcade/kit";
import { group, round, squashed, velocity, type Writer } from "../compact_features.ts";
import { numbered } from "../feature_names.ts";
import { showsSafeTiles } from "./board.ts";
import { observation } from "./observation.ts";
import { TILE_HEIGHT, tileX, tileY } from "./rules.ts";
import type { Scene } from "./scene.ts";

const MAX_STEPS = 12;
const MAX_DECOYS = 4;
/** Live tiles are given up to this many tiles from the heart's own. */
const REACH = 2;
const SIDE = 2 * REACH + 1;

/** A place counted in tiles, as one from -1 to 1 within its tile. `% 1` would be slow. */
function within(tiles: number): number {
  return 2 * (tiles - Math.floor(tiles)) - 1;
}

/** While the safe tiles show, writes for each of these a 1, and the way from the heart to its middle. */
function tileWriter(scene: Scene, marks: Query, tiles: Int32Array): Writer {
  const { rules, player, Position } = scene;
  return (into) => {
    if (!showsSafeTiles(scene)) return;
    let at = 0;
    for (const mark of marks) {
      if (at === into.length) break;
      into[at++] = 1;
      into[at++] = squashOffset(tileX(rules, tiles[mark]) - Position.x[player]);
      into[at++] = squashOffset((tileY(rules, tiles[mark]) - Position.y[player]) / ROWS_PER_COLUMN);
    }
  };
}

const { health, phase, x, y, invincibleTicks, steps } = observation;

export const compactFeatures: Fields<Scene> = {
  round,
  health,
  phase,
  ticksLeft: squashed("Ticks until the next phase", 180, (s: Scene) => s.Timer.ticksLeft[s.board]),
  x,
  y,
  acrossTile: see.number(
    "Where the heart is within its tile, from -1 at the left",
    1,
    ({ rules, player, Position }) => within(Position.x[player] / rules.tileWidth),
  ),
  downTile: see.number(
    "The same, from -1 at the top",
    1,
    ({ player, Position }) => within(Position.y[player] / TILE_HEIGHT),
  ),
  invincibleTicks,
  steps,
  walked: group(
    "1 for each step of the path that has been walked",
    numbered("", MAX_STEPS),
    ({ player, Walk }: Scene) => (into) => {
      for (let i = 0; i < Walk.steps[player] && i < MAX_STEPS; i++) into[i] = 1;
    },
  ),
  path: group(
    "The safe tiles in order, in the flash and the reveal only",
    numbered("", MAX_STEPS, ["shown", "dx", "dy"]),
    (scene: Scene) => tileWriter(scene, scene.safeTiles, scene.Safe.tile),
  ),
  decoys: group(
    "The decoys, in the flash and the reveal only",
    numbered("", MAX_DECOYS, ["shown", "dx", "dy"]),
    (scene: Scene) => tileWriter(scene, scene.decoys, scene.Decoy.tile),
  ),
  live: group(
    `The ${SIDE}×${SIDE} tiles around the heart, row by row: 1 for each that is plainly live`,
    numbered("", SIDE * SIDE),
    ({ rules: { columns }, player, liveTiles, Live, Footing }: Scene) => (into) => {
      const own = Footing.tile[player];
      for (const live of liveTiles) {
        const tile = Live.tile[live];
        const column = tile % columns - own % columns + REACH;
        const row = Math.floor(tile / columns) - Math.floor(own / columns) + REACH;
        if (column >= 0 && column < SIDE && row >= 0 && row < SIDE) {
          into[row * SIDE + column] = 1;
        }
      }
    },
  ),
  sparks: see.nearest("sparks", "Sparks", { places: 2, columns: velocity(0.25) }),
};
