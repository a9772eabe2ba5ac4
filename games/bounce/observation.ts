import { type Features, type Fields, type ObservationOf, see } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";

export const observation = {
  round: see.round,
  lives: see.health,
  score: see.score,
  paddleX: see.x,
  held: see.flag("The ball waits on the paddle for the action key", (s) => s.held.size > 0),
  ballX: see.number("The ball, in columns from the left", "x", (s) => s.Position.x[s.ball]),
  ballY: see.number("The ball, in rows from the top", "y", (s) => s.Position.y[s.ball]),
  ballVx: see.number("The ball's columns a tick", 1, (s) => s.Velocity.x[s.ball]),
  ballVy: see.number(
    "The ball's rows a tick; it falls if positive",
    0.5,
    (s) => s.Velocity.y[s.ball],
  ),
  streak: see.number("Blocks broken in this flight", 20, (s) => s.Ball.streak[s.ball]),
  blocks: see.list(
    "The wall, row by row from the top: 1 where a block stands",
    1,
    (rules) => new Float32Array(rules.blockRows * rules.blockColumns),
    ({ world, blocks }, wall) => {
      const first = world.idOf("blocks");
      for (const block of blocks.entities) wall[block - first] = 1;
    },
  ),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;

export const frozenFeatures = (rules: Rules): Features<Observation> => ({
  count: 9 + rules.blockRows * rules.blockColumns,
  write(into, at, seen): void {
    into[at++] = 2 * seen.paddleX / rules.width - 1;
    into[at++] = 2 * seen.ballX / rules.width - 1;
    into[at++] = 2 * seen.ballY / rules.height - 1;
    into[at++] = seen.ballVx / 2;
    into[at++] = seen.ballVy;
    into[at++] = (seen.ballX - seen.paddleX) / rules.width;
    into[at++] = Number(seen.held);
    into[at++] = seen.lives / 9;
    into[at++] = seen.round / rules.rounds;
    into.set(seen.blocks, at);
  },
});
