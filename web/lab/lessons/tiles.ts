import type { Lesson } from "./lesson.ts";

export const rememberATile: Lesson = {
  id: "remember-a-tile",
  title: "Remember between ticks",
  game: "tiles",
  preset: "classic",
  rules: { rounds: 3, safeTiles: [3, 2, 1], countdownSeconds: 1, missDamage: 10 },
  goal: { wins: 9 },
  brief: (either) => [
    "Safe tiles flash, and then you must stand on one. `observation.safe` is a list with 1 for " +
    'each safe tile and 0 for the rest, but only while `observation.phase` is `"flash"`. By the ' +
    "time that you may move it is all 0, so your bot has to remember.",
    "A variable made inside `act` is forgotten when `act` returns. One made above it lasts: `" +
    either(
      "target = 0\ndef act(observation):\n    global target  # lets act change it",
      "let target = 0;\nexport function act(observation) {",
    ) + "`",
    "The list goes row by row, 10 tiles to a row. A tile is 6 columns wide and 2 rows high. Walk " +
    "to the middle of a safe one, as you walked to a coin.",
  ],
  hints: (either) => [
    `During the flash, set \`target\` to \`observation.safe${
      either(".index(1)", ".indexOf(1)")
    }\`, which is the place of the first 1 in the list. At other times leave it alone.` +
    either("", " Do not write `let` again: that would make a second `target`, which is forgotten."),
    "Tile 23 is 3 across and 2 down. For any tile, that is `target % 10` across and " +
    `\`${either("target // 10", "Math.floor(target / 10)")}\` down.`,
    "The middle of that tile is in column `6 * across + 3` and row `2 * down + 1`. Compare those " +
    'with `observation.x` and `observation.y`, and return `"left"`, `"right"`, `"up"` or ' +
    '`"down"`. Within 1 column and half a row, return `"none"`.',
  ],
};

export const rememberAPath: Lesson = {
  id: "remember-a-path",
  title: "Remember a whole list",
  game: "tiles",
  preset: "normal",
  rules: { rounds: 2 },
  goal: { wins: 9 },
  brief: (either) => [
    "Now the tiles show numbers, and you must step on them in order: 1, then 2, and so on. " +
    "`observation.numbers` is a list like `safe`, with each tile's number, or 0 if it has none. " +
    "The numbers ahead of you vanish after the flash.",
    "One tile is no longer enough to remember. Keep the whole list during the flash, and look up " +
    "your next tile in it on every tick. `observation.walked` says how many steps you have done.",
    `What you print appears under "This tick", and shows what your bot is thinking: \`${
      either('print("next tile", target)', 'console.log("next tile", target)')
    }\``,
  ],
  hints: (either) => [
    `Above \`act\`, start with an empty list: \`${either("path = []", "let path = [];")}\`. ` +
    "During the flash, set it to `observation.numbers`." +
    either(" Name it after `global`, as you did `target`.", ""),
    "The next number is `observation.walked + 1`: call it `wanted`. Its place in your list, " +
    `\`${either("path.index(wanted)", "path.indexOf(wanted)")}\`, is your new \`target\`. The ` +
    "code that walks there stays as it is.",
    "Before the first flash, and after the last step, that number is not in the list. Return " +
    `\`"none"\` then, before you look for it: \`${
      either("if wanted not in path:", "if (!path.includes(wanted))")
    }\``,
  ],
};
