import type { Features } from "../../engine/game.ts";
import { GAME } from "../../ecs/world.ts";
import { ROUNDS, type Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** Positions are in columns and rows from the top left, and speeds in those a tick. */
export interface Observation {
  round: number;
  lives: number;
  score: number;
  paddleX: number;
  /** The ball is on the paddle, waiting for the action key. */
  held: boolean;
  ballX: number;
  ballY: number;
  ballVx: number;
  ballVy: number;
  /** The wall, row by row from the top: 1 where a block stands. */
  blocks: Float32Array;
}

export function observer({ world, player, ball, blocks, Ball }: Scene): () => Observation {
  const { Progress: { round, score }, Health: { points }, Position: { x, y } } = world;
  const { x: vx, y: vy } = world.Velocity;
  const { held } = Ball;
  const seen: Observation = {
    round: 0,
    lives: 0,
    score: 0,
    paddleX: 0,
    held: false,
    ballX: 0,
    ballY: 0,
    ballVx: 0,
    ballVy: 0,
    blocks: new Float32Array(blocks.capacity),
  };
  let revision = -1;

  function copyWall(): void {
    revision = blocks.revision;
    for (let i = 0; i < blocks.capacity; i++) seen.blocks[i] = Number(blocks.has(blocks.first + i));
  }

  return () => {
    seen.round = round[GAME];
    seen.lives = points[player];
    seen.score = score[GAME];
    seen.paddleX = x[player];
    seen.held = held[ball] === 1;
    seen.ballX = x[ball];
    seen.ballY = y[ball];
    seen.ballVx = vx[ball];
    seen.ballVy = vy[ball];
    if (revision !== blocks.revision) copyWall();
    return seen;
  };
}

const SCALARS = 9;

export const features: Features<Rules, Observation> = {
  count: (rules) => SCALARS + rules.blockRows * rules.blockColumns,
  write(into, at, seen, { width, height }): void {
    into[at] = 2 * seen.paddleX / width - 1;
    into[at + 1] = 2 * seen.ballX / width - 1;
    into[at + 2] = 2 * seen.ballY / height - 1;
    into[at + 3] = seen.ballVx / 2;
    into[at + 4] = seen.ballVy;
    into[at + 5] = (seen.ballX - seen.paddleX) / width;
    into[at + 6] = seen.held ? 1 : 0;
    into[at + 7] = seen.lives / 9;
    into[at + 8] = seen.round / ROUNDS;
    into.set(seen.blocks, at + SCALARS);
  },
};
