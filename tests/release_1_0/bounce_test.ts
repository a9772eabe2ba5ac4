import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { playUntil } from "./situations.ts";

/** Two blocks that score nothing, so that a round pays only its bonuses. */
const SMALL_WALL = { blockRows: 1, blockColumns: 4, blockPoints: 0 };

function followBall({ held, ballX, paddleX }) {
  if (held) return "action";
  return Math.abs(ballX - paddleX) < 2 ? "none" : ballX < paddleX ? "left" : "right";
}

const clearRound = (env) => playUntil(env, ({ round }) => round === 2, followBall);

Deno.test("bounce: clearing a round pays 100 for each life that is left", () => {
  const env = createEnv("bounce", { rules: { ...SMALL_WALL, secondPoints: 0 } });
  playUntil(env, ({ lives }) => lives === 2, ({ held }) => held ? "action" : "left");
  assert.equal(clearRound(env).reward, 200);
});

Deno.test("bounce: each second under par pays 5, and a second over it costs nothing", () => {
  const [quick, slow] = [600, 1].map((parSeconds) =>
    createEnv("bounce", { rules: { ...SMALL_WALL, parSeconds } })
  );
  assert.equal(clearRound(quick).reward, 300 + 5 * (600 - Math.ceil(quick.ticks / 60)));
  assert.equal(clearRound(slow).reward, 300);
});
