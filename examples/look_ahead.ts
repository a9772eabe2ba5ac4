// Plays `boss` by trying each arrow in a copy of the game: deno run examples/look_ahead.ts
import { createEnv } from "gambit-arcade";

const ARROWS = [0, 1, 2, 3, 4];
const STEPS_TO_HOLD = [1, 3, 6, 14];
const STEPS_AHEAD = 24;

const game = createEnv("boss", { seed: 1, frameSkip: 6 });
const dream = createEnv("boss", { frameSkip: 6 });
const present = game.snapshot();

/** How well it goes to hold an arrow for some steps, and then stand still. */
function imagine(arrow: number, steps: number): number {
  dream.restore(present);
  // A future of its own keeps the bot from reading the real one.
  dream.reseed(game.ticks);
  const { health } = dream.observe();
  for (let step = 0; step < STEPS_AHEAD && !dream.done; step++) {
    dream.step(step < steps ? arrow : 0);
    if (step % 4 === 3 && dream.observe().health < health) return step;
  }
  const { x, y } = dream.observe();
  return 100 - Math.abs(x - game.rules.width / 2) - Math.abs(y - game.rules.height / 2);
}

while (!game.done) {
  game.snapshot(present);
  const values = ARROWS.map((arrow) =>
    Math.max(...STEPS_TO_HOLD.map((steps) => imagine(arrow, steps)))
  );
  game.step(ARROWS[values.indexOf(Math.max(...values))]);
}
console.log(`${game.outcome} in round ${game.round} with ${game.observe().health} HP`);
