/** Told before each stage, a paragraph an entry. */
export type Story = readonly (readonly string[])[];

export const FIRST_YEAR: Story = [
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

export const SECOND_YEAR: Story = [
  [
    "The Year 2 Engineering Experience",
    "September again. The lecturers remember you, and they have spent the summer on new questions.",
    "Mechanics has rebuilt its wall out of whatever the materials lab was not allowed to keep. " +
    "Some of it is tough, some of it explodes, and some of it falls on you.",
  ],
  [
    "October. Your eyebrows are expected to grow back.",
    "Last year one safe tile was enough. This year the electricity lab wants the whole circuit, " +
    "in order, and it has left some wrong answers lying about.",
  ],
  [
    "December. You can draw a circuit in your sleep, and you do.",
    "The grants now expire, and the auditors have learned your name. One of them has your " +
    "timetable.",
  ],
  [
    "February. You never did delete that chess engine.",
    "It has been playing itself all summer. It has found the other pieces, and the king has " +
    "decided to come down in person.",
  ],
  [
    "May. Checkmate, and one exam is left.",
    "The bugs that got away have been breeding in production. They fly in formation now, and " +
    "your debugger runs hot. Make every shot count.",
  ],
];

export const FOUNDATION_YEAR: Story = FIRST_YEAR.with(0, [
  "Engineer's Gambit: the foundation year",
  "September. You have a timetable, a second-hand calculator and one brave heart.",
  "Five gentle courses stand between you and first year. The first is mechanics.",
]);

export const NEW_SYLLABUS: Story = [
  [
    "The Year 1 Engineering Experience:",
    "Engineer's Gambit, Code & Conquer",
    "September. You have a timetable, a second-hand calculator and one brave heart.",
    "Five courses stand between you and second year, and all five have been rewritten. " +
    "Mechanics now has a practical. Parts of it explode.",
  ],
  [
    "October. The wall is down, and you dream in free-body diagrams.",
    "The electricity lab smells of warm dust. The lecturer shows the circuit once, and then " +
    "asks you to walk it. The rest of the floor is about to be live.",
  ],
  [
    "December. Your hair has nearly settled.",
    "Modern engineering turns out to be about funding. One grant leads to the next, none of " +
    "them lasts, and the auditors are beginning to take an interest.",
  ],
  [
    "February. You are solvent, and it is time to learn to program.",
    "The assignment was a small chess engine. It compiled at the first try, which should " +
    "have worried you. It has crowned itself, and it is sending for the other pieces.",
  ],
  [
    "May. The king has resigned, and one exam is left.",
    "Every bug that you put off until later has gathered into a fleet, and later is now. " +
    "The very first one has grown into a flagship. This time, you get to shoot back.",
  ],
];

export const RETAKE_STORY: readonly string[] = [
  "The results are up, and your name is on the wrong list.",
  "The faculty offers a retake, with a new paper. What you have passed stands.",
];
