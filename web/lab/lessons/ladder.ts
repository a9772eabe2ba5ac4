// The last lessons climb the ladder of ghosts, on a preset with none of its rules changed.
import type { Lesson } from "./lesson.ts";

const WHOLE_GAME = { game: "coins", preset: "normal", rules: {} };

export const beatCasual: Lesson = {
  ...WHOLE_GAME,
  id: "beat-casual",
  title: "One rule for every danger",
  goal: { rival: "casual" },
  brief: () => [
    "This is the whole game, as people play it: five levels and three lives. Your rival is " +
    "`casual`, a bot that plays like an ordinary person. Its ghost runs beside you, in a game of " +
    "its own.",
    "Run your bot, and see what catches it. Later levels bring `observation.patrols`, which sweep " +
    "from wall to wall, and `observation.hunters`, which chase you. Both have a `count` and lists " +
    "`x` and `y`, just as the traps do. So do not copy your penalty three times: loop over the " +
    "three groups, and let the same code weigh them all.",
  ],
  hints: (either) => [
    "A list can hold whole groups: `" + either(
      "for group in [observation.traps, observation.patrols, observation.hunters]:\n",
      "for (const group of [observation.traps, observation.patrols, observation.hunters])\n",
    ) + "`",
    "Put your loop over the traps inside that one, and write `group` wherever it has " +
    "`observation.traps`.",
    "A patrol is a long bar, and its place is its middle, so its ends catch a bot whose penalty " +
    "begins nearer than 5. One that begins much further out is too timid to score.",
  ],
};

export const raiseTheShield: Lesson = {
  ...WHOLE_GAME,
  id: "raise-the-shield",
  title: "Spend a shield well",
  goal: { rival: "expert@16" },
  brief: () => [
    "Your next rival is `expert@16`: the arcade's best bot, with every move 16 ticks late.",
    "Coins taken in quick succession multiply your points, and a hit ends that chain. So it pays " +
    "never to be hit. From level 4 a fence, which no move can dodge, sweeps across the arena. It " +
    "is in `observation.fences`, a group like the others.",
    'You have a shield, which lasts about a second and refills slowly. Add `"+action"` to a move ' +
    'to raise it, as in `"left+action"`. Standing still, it is just `"action"`. Choose your move ' +
    "as before, and add the shield only when a danger or the fence is about to touch you.",
  ],
  hints: (either) => [
    "After choosing the move, loop over the three groups once more, measuring from where you " +
    `are now. Start with \`${either("threat = False", "let threat = false;")}\`, and make it ` +
    "true if anything is nearer than 4.",
    "The fence is as tall as the arena, so only its column counts. If `observation.fences.count` " +
    "is above 0, it is a threat when `observation.fences.x[0]` is within 4 columns of yours, on " +
    "either side.",
    'With a threat, return `"action"` if your move is `"none"`, and otherwise `move + "+action"`.',
    "Open your worst game, and watch the shield's meter. If the shield goes up as far out as the " +
    "penalty begins, it is spent on dangers that the bot would have dodged anyway.",
  ],
};

export const tuneIt: Lesson = {
  ...WHOLE_GAME,
  id: "tune-it",
  title: "Experiment",
  goal: { rival: "expert" },
  brief: () => [
    "The last ghost is the `expert` itself, and it is hard to beat. But your bot is full of " +
    "numbers that were only guesses: how near a danger must be to cost anything, how much it " +
    "costs, and how near it must be for the shield.",
    "Give each a name at the top of your file. Change one at a time, and check the goal. Results " +
    "says whether that helped, and whether it could be chance. Under Versions, press Beat this on " +
    "your best so far, and Restore it when a change does harm.",
  ],
  hints: () => [
    "Watch a game beside the ghost. A bot that is never hit may be too careful: each detour " +
    "takes time, and can end a chain.",
    "With a shield to fall back on, a danger can cost less. If your penalty is `5 * (5 - d)`, " +
    "try 3, 2 and 1.5 in place of the first 5.",
    "While `observation.invincibleTicks` is above 10, nothing can hurt you. Leave out the " +
    "penalties then, and go straight for the coin.",
  ],
};
