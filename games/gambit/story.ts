/** Told before each stage, a paragraph an entry. */
export const STORY: readonly (readonly string[])[] = [
  [
    "The Year 1 Engineering Experience:",
    "Engineer's Gambit, Code & Conquer",
    "September. You have a timetable, a second-hand calculator and one brave heart.",
    "Five courses stand between you and second year. The first is mechanics, where every " +
    "action has an equal and opposite reaction, and most of them are aimed at you.",
  ],
  [
    "October. The wall is down, and you dream in free-body diagrams.",
    "The electricity lab smells of warm dust. The floor is live, the lecturer says, except " +
    "where it is not. The slide that shows where goes by very fast.",
  ],
  [
    "December. Your hair has nearly settled.",
    "Modern engineering turns out to be about funding. Collect the grants, dodge the " +
    "auditors, and mind that every deadline is closer than the last.",
  ],
  [
    "February. You are solvent, and it is time to learn to program.",
    "The assignment was a small chess engine. It compiled at the first try, which should " +
    "have worried you. It has crowned itself, and it has found the lasers.",
  ],
  [
    "May. The king has resigned, and one exam is left.",
    "Every bug that you put off until later has gathered into a fleet, and later is now. " +
    "This time, you get to shoot back.",
  ],
];

export const RETAKE_STORY: readonly string[] = [
  "The results are up, and your name is on the wrong list.",
  "The faculty offers a retake, with a new paper. Your other passes stand.",
];
