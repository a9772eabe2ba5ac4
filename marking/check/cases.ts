// The games on which a program for the Asteroids assignment is tried, by the rule that each tests.
import { Random } from "../../ecs/random.ts";

/** The assignment's three numbers that size the board, and the actions that are typed. */
export interface Script {
  readonly board: readonly [x: number, y: number, g: number];
  readonly lines: readonly string[];
}

const times = (count: number, line: string): string[] => Array(count).fill(line);
/** Passes time without touching a wall. */
const jog = (count: number, there = "right", back = "left"): string[] =>
  Array(count).fill([there, back]).flat();
const script = (x: number, y: number, g: number, ...lines: string[]): Script => (
  { board: [x, y, g], lines }
);

/** Each rule's games touch as few other rules as they can, so that credit for it means something. */
export function scriptsByRule(seed: number): Record<string, Script[]> {
  const random = new Random().seed(seed);
  const int = random.int.bind(random);
  const some = (count: number, make: () => Script): Script[] => Array.from({ length: count }, make);
  const wander = (count: number): string[] =>
    Array.from({ length: count }, () => ["fire", "fire", "fire", "left", "right"][int(0, 4)]);
  return {
    "the first frame, and exit": [
      script(1, 1, 1),
      script(2, 3, 2),
      script(int(3, 6), 7, int(1, 4)),
    ],
    "the ship's place on an even width": [2, 4, 2 * int(3, 6)].map((y) => script(1, y, 1)),
    "moving": [
      script(1, 3, 1, "left"),
      script(1, 3, 1, "right"),
      script(2, 7, 2, "left", "left", "right", "right"),
      script(3, 2, 1, "right", "left"),
      script(3, 3, 0, "left", "right", "right"),
    ],
    "the walls": [
      script(1, 1, 1, "left"),
      script(1, 1, 1, "right"),
      script(1, 3, 2, ...times(3, "left"), "right"),
      script(1, 3, 2, ...times(3, "right"), "left"),
    ],
    "the laser's flight": [script(2, 1, 1, "fire"), script(3, 3, int(2, 5), "fire", "fire")],
    "no gap": [script(1, 1, 0), script(2, 1, 0, "fire"), script(3, 3, 0, "fire", "fire")],
    "a shot up an empty column": [
      script(1, 3, 1, "fire", "fire"),
      script(2, 5, 2, ...times(4, "fire")),
      script(1, 2, 0, "fire", "fire"),
      script(1, 3, 3, ...times(11, "fire")),
    ],
    "the descent": [
      script(1, 3, 1, "left", "right", "left", "right", "left"),
      script(2, 5, 4, ...times(6, "left"), ...times(5, "right")),
      script(3, 3, 3, ...times(7, "fire")),
    ],
    "being hit": [
      script(1, 3, 0, "left", "right", "left", "right", "left"),
      script(2, 5, 1, ...times(5, "left"), ...times(5, "right")),
      script(2, 3, 0, "left", "right", "left", "right", "fire"),
      script(1, 3, 0, "left", "fire", "right", "fire", "left"),
      script(1, 1, 0, ...times(5, "left")),
      script(3, 2, 4, ...jog(13)),
    ],
    "the saving shot": [
      script(2, 3, 1, "fire", "left", "fire", "right", ...jog(2), "right", "fire"),
      script(
        2,
        3,
        2,
        "left",
        "fire",
        "right",
        "right",
        "fire",
        ...jog(4, "left", "right"),
        "left",
        "fire",
      ),
      script(3, 1, 0, ...times(4, "left"), "fire"),
    ],
    "winning": [
      script(1, 1, 1, "fire"),
      script(1, 3, 2, "fire", "left", "fire", "right", "right", "fire"),
      script(5, 1, 1, ...times(5, "fire")),
      script(1, 1, 0, "fire"),
      script(1, 2, 0, "fire", "fire", "right", "fire"),
      script(11, 2, 10, ...times(11, "fire"), "right", ...times(11, "fire")),
    ],
    "no asteroids": [
      script(0, 1, 0),
      script(0, 3, 2),
      script(0, int(4, 9), int(1, 4)),
      script(0, 10, 1),
    ],
    "letter case": [
      script(2, 3, 1, "LEFT", "Right"),
      script(2, 3, 1, "FiRe"),
      script(1, 1, 1, "EXIT"),
    ],
    "unknown actions": [
      script(1, 3, 1, "jump"),
      script(1, 3, 1, ""),
      script(2, 3, 1, "fire "),
      script(1, 3, 2, "a", "", "up", "fires", "0"),
    ],
    "exit takes no time": [0, 1].map((g) =>
      script(1, 3, g, "left", "right", "left", "right", "exit")
    ),
    "the board 5, 10, 3": some(4, () => script(5, 10, 3, ...wander(40))),
    "random games": [
      ...some(8, () => script(int(1, 4), int(1, 8), int(0, 5), ...wander(40))),
      // Sizes of two digits, and a long game that reaches the far wall.
      script(10, 13, 10, "fire", ...times(7, "right"), ...wander(20), ...jog(8, "left", "right")),
    ],
  };
}
