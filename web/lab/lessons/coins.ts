import type { Lesson } from "./lesson.ts";

const NO_TRAPS = { rounds: 1, traps: [0], specialSeconds: 0 };

export const walkToACoin: Lesson = {
  id: "walk-to-a-coin",
  title: "Across and down",
  game: "coins",
  preset: "classic",
  rules: { ...NO_TRAPS, seconds: [30] },
  goal: { wins: 9 },
  brief: () => [
    "Collect 12 coins before the time runs out. Now the heart moves both ways, with " +
    '`"left"`, `"right"`, `"up"` and `"down"`. It is in column `observation.x` and row ' +
    "`observation.y`.",
    "Two lists go together: the first coin is in column `observation.coins.x[0]` and row " +
    "`observation.coins.y[0]`. There always is one. Walk to it, across first, and then up or down.",
    "The heart moves in small steps, and never lands exactly on a number. So decide what is near " +
    "enough: 1 column across, and half a row up or down.",
  ],
  hints: () => [
    "Work out two gaps. `dx` is the coin's column minus yours, and `dy` is its row minus yours.",
    "Write four `if`s, each with a `return`. The first goes left if `dx < -1`. The next three do " +
    "the same for right, up and down. Up is a smaller row.",
    "If the heart shivers on the spot, it is stepping past the coin's column and back for ever. " +
    "Compare `dx` with -1 and 1, not with 0.",
  ],
};

export const nearestCoin: Lesson = {
  id: "nearest-coin",
  title: "Loop over a list",
  game: "coins",
  preset: "classic",
  rules: { ...NO_TRAPS, quota: [30], seconds: [20] },
  goal: { wins: 9 },
  brief: (either) => [
    "Now you need 30 coins in 20 seconds, and your bot walks past near coins on its way to the " +
    "first in the list. Send it to the nearest one.",
    "A loop runs the same code for each coin, with `i` as 0, then 1, and so on: `" + either(
      "for i in range(observation.coins.count):\n    print(observation.coins.x[i])",
      "for (let i = 0; i < observation.coins.count; i++) {\n" +
        "  console.log(observation.coins.x[i]);\n}",
    ) + "`",
    "In such a loop, measure the way to each coin, and keep the shortest so far. A row is twice as " +
    "tall as a column is wide, so count rows double.",
  ],
  hints: (either) => [
    `With \`dx\` and \`dy\` as the gaps to coin \`i\`, its distance is \`${
      either("abs(dx) + 2 * abs(dy)", "Math.abs(dx) + 2 * Math.abs(dy)")
    }\`.`,
    "Make two variables before the loop, for the best coin and its distance: `" +
    either("best = 0\nshortest = 9999", "let best = 0;\nlet shortest = 9999;") +
    "` In the loop, when a coin is nearer than `shortest`, change both.",
    "Walk only after the loop has ended. Use your old code, with `[best]` where it had `[0]`.",
  ],
};

export const weighMoves: Lesson = {
  id: "weigh-moves",
  title: "Weigh every move",
  game: "coins",
  preset: "classic",
  rules: { rounds: 1, traps: [10], lives: 1, quota: [25] },
  goal: { wins: 7 },
  brief: (either) => [
    "Back to the coins, among traps. One touch loses the game. More `if`s would soon be a tangle, " +
    "so try another way: imagine each move, give it a cost, and play the cheapest.",
    "Keep your search for the nearest coin. Then, for each move, work out where a step of 1 " +
    "column or half a row would put you. Its cost is the distance from there to the coin, plus a " +
    "penalty for each trap within 5 of there: the nearer, the bigger. The traps are in " +
    "`observation.traps.x` and `observation.traps.y`.",
    `Measure distance in a straight line: \`${
      either("(dx ** 2 + (2 * dy) ** 2) ** 0.5", "Math.hypot(dx, 2 * dy)")
    }\`. You can also move slantwise, as with \`"up-left"\`. The first hint lists the moves.`,
  ],
  hints: (either) => [
    "Here is each move, with the columns and rows of its step. Put it above `act`: `" +
    either("MOVES = [", "const MOVES = [") + `
    ["left", -1, 0], ["right", 1, 0], ["up", 0, -0.5], ["down", 0, 0.5],
    ["up-left", -0.7, -0.35], ["up-right", 0.7, -0.35],
    ["down-left", -0.7, 0.35], ["down-right", 0.7, 0.35], ["none", 0, 0],
]\` To loop over it, write \`${
      either("for name, across, down in MOVES:", "for (const [name, across, down] of MOVES)")
    }\``,
    "You need a distance in several places, so write it once, as a function above `act`: `" +
    either(
      "def distance(x1, y1, x2, y2):\n    return ((x2 - x1) ** 2 + (2 * (y2 - y1)) ** 2) ** 0.5",
      "function distance(x1, y1, x2, y2) {\n  return Math.hypot(x2 - x1, 2 * (y2 - y1));\n}",
    ) + "`",
    "A move puts you in your column plus `across`, and your row plus `down`. Finding the cheapest " +
    "is just like finding the nearest coin: keep the best so far, and return its name after the " +
    "loop. That takes the place of your four `if`s.",
    "Inside the loop over the moves goes a second loop, over the traps. For a trap at a distance " +
    "`d` under 5, add `5 * (5 - d)` to the cost. The nearer it is the more it costs, so the bot " +
    "backs away.",
  ],
};
