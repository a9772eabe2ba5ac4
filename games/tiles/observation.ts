import * as kit from "gambit-arcade/kit";
import { showsSafeTiles } from "./board.ts";
import { arenaOf, type Rules } from "./rules.ts";
import { PHASES, type Scene } from "./scene.ts";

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
    (rules) => new Uint8Array(rules.columns * rules.rows),
    (scene, tiles) => {
      if (!showsSafeTiles(scene)) return;
      for (const safe of scene.safeTiles.entities) tiles[scene.Safe.tile[safe]] = 1;
    },
  ),
} satisfies kit.Fields<Scene>;

export type Observation = kit.ObservationOf<typeof observation>;

export const frozenFeatures = (rules: Rules): kit.Features<Observation> => ({
  count: 5 + PHASES.length + rules.columns * rules.rows,
  write(into, at, seen): void {
    into[at++] = 2 * seen.x / arenaOf(rules).width - 1;
    into[at++] = 2 * seen.y / arenaOf(rules).height - 1;
    into[at++] = seen.health / rules.health;
    into[at++] = seen.round / rules.rounds;
    into[at++] = kit.unit(seen.ticksLeft / kit.toTicks(rules.moveSeconds));
    for (const phase of PHASES) into[at++] = Number(seen.phase === phase);
    into.set(seen.safe, at);
  },
});
