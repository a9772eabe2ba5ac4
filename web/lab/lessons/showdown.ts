import type { Lesson } from "./lesson.ts";

/** One short round, in which the ships hardly fire, so a bot has only to aim. */
const SHORT = { rounds: 1, health: 2, roundPoints: 1500, shipReloadSeconds: [10] };

export const lineUp: Lesson = {
  id: "line-up",
  title: "Read a list",
  game: "showdown",
  preset: "classic",
  rules: { ...SHORT, reloadSeconds: 0.7, shipSeconds: [1.2], shipColumnsPerSecond: [16] },
  goal: { wins: 9 },
  brief: () => [
    'You are the heart, and no ship may get past you. `"action"` fires to the right, and ' +
    '`"up"` and `"down"` move. You are in row `observation.y`. Rows count from the top, so up is ' +
    "a smaller number.",
    "There can be several ships, so their rows come as a list, `observation.ships.y`. Square " +
    "brackets pick an item, counting from 0: the first ship's row is `observation.ships.y[0]`. " +
    "The list can be empty, so look at `observation.ships.count` first.",
    "Move to the first ship's row, and fire when you are within half a row of it. Pause a run, " +
    'and the tab "This tick" shows you the lists.',
  ],
  hints: (either) => [
    "Deal with the empty sky before anything else: `" + either(
      'if observation.ships.count == 0:\n    return "none"',
      'if (observation.ships.count === 0) {\n  return "none";\n}',
    ) + "`",
    "Rows have fractions, so yours will almost never equal the ship's exactly. Take one from the " +
    "other, and call it `gap`: the ship's row minus your own.",
    "There are three cases. A gap below -0.5 means that the ship is above you, and one over 0.5 " +
    "that it is below. Otherwise you are in line.",
  ],
};

export const leadTheBombs: Lesson = {
  id: "lead-the-bombs",
  title: "Aim ahead",
  game: "showdown",
  preset: "classic",
  rules: { ...SHORT, reloadSeconds: 0.5, shipSeconds: [2], bombSeconds: [2.5], fuseSeconds: 3 },
  goal: { wins: 9 },
  brief: () => [
    "Back to your gunner. Now bombs drop, and each must be shot within 3 seconds. So a bomb comes " +
    "first: aim at ships only while `observation.bombs.count` is 0.",
    "A bomb keeps falling while your shot flies, so a shot along its row passes over it. Aim at " +
    "the row that it will have reached. The first bomb is at `observation.bombs.x[0]` and " +
    "`observation.bombs.y[0]`, and falls `observation.bombs.vy[0]` rows a tick. Your shot starts " +
    "from `observation.x`, and flies 1.4 columns a tick.",
  ],
  hints: () => [
    "Split `act` in two. First choose a row to aim at, from a bomb if there is one, and else from " +
    "a ship. Then move to that row and fire, as you did before.",
    "Your test for an empty sky must not return while there is a bomb.",
    "The shot's flight, in ticks, is the columns from you to the bomb divided by 1.4. In that " +
    "time the bomb falls by those ticks times its rows a tick. Add that to its row.",
  ],
};
