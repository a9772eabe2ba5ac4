// The games on which a program for the Asteroids assignment is tried, by the rule that each tests.
import { Random } from "../../ecs/random.ts";

/** The assignment's three numbers that size the board, and the actions that are typed. */
export interface Script {
  readonly board: readonly [x: number, y: number, g: number];
  readonly lines: readonly string[];
}

const words = (text: string): string[] => text.split(" ");
const times = (count: number, line: string): string[] => Array(count).fill(line);
/** Two actions in turn. */
const jog = (count: number, there = "right", back = "left"): string[] =>
  Array(count).fill([there, back]).flat();
const script = (x: number, y: number, g: number, ...lines: (string | string[])[]): Script => (
  { board: [x, y, g], lines: lines.flat() }
);

/**
 * Each rule's games touch as few other rules as they can, so that credit for it means something.
 * A game fixes only what its point needs, such as no gap or a last shot on the fifth turn. The seed
 * draws the rest, so that answers learnt on one seed are of no use on another.
 */
export function scriptsByRule(seed: number): Record<string, Script[]> {
  const random = new Random().seed(seed);
  const int = random.int.bind(random);
  const some = <T>(count: number, make: () => T): T[] => Array.from({ length: count }, make);
  const size = (min = 1): number => int(min, 12);
  /** An odd width, on which the ship's place is beyond doubt. */
  const wide = (min = 3): number => min + 2 * int(0, 12);
  const anyBoard = (...lines: string[]): Script => script(size(), wide(), size(), lines);
  const draw = (count: number, ...actions: string[]): string[] =>
    some(count, () => actions[int(0, actions.length - 1)]);
  const moves = (count: number): string[] => draw(count, "left", "right");
  const wander = (count: number): string[] => draw(count, "fire", "fire", "fire", "left", "right");
  /** Passes an even number of turns, a step from where the ship is and back. */
  const sway = (turns: number): string[] =>
    draw(turns / 2, "left right", "right left").flatMap(words);
  // Numbers that both a board and its actions depend on.
  const [oddGap, evenGap, reach, rows] = [2 * int(0, 2) + 1, 2 * int(1, 2), int(3, 5), int(10, 14)];
  return {
    "the first frame, and exit": [
      script(size(), 1, size()),
      script(1, 4 * int(0, 6) + 3, size()),
      script(size(2), 4 * int(1, 7) + 1, size(2)),
    ],
    // Half of a width may be rounded to the even number.
    "the ship's place on an even width": [2, 4 * int(1, 7), 4 * int(1, 7) + 2]
      .map((y) => script(size(), y, size())),
    "moving": [
      anyBoard("left"),
      anyBoard("right"),
      script(size(), wide(5), size(), words("left left right right")),
      script(size(), 2, size(), "right", "left"),
      script(1, wide(5), 0, sway(2), moves(2)),
    ],
    "the walls": [
      script(1, 1, size(), "left", moves(int(0, 3))),
      script(size(), 1, size(), "right"),
      script(size(), 3, size(), times(3, "left"), "right"),
      script(size(), 3, size(), times(3, "right"), "left"),
    ],
    "the laser's flight": [
      script(size(2), wide(1), 1, "fire"),
      script(size(3), wide(), size(2), "fire", "fire"),
    ],
    "no gap": [
      script(size(), wide(1), 0),
      script(size(2), wide(1), 0, "fire"),
      script(size(3), wide(), 0, times(int(2, 3), "fire")),
    ],
    "a shot up an empty column": [
      script(1, wide(), size(), "fire", "fire"),
      script(int(2, 3), wide(), int(2, 8), times(4, "fire")),
      script(1, wide(), 0, times(int(2, 4), "fire")),
      script(int(1, 3), wide(), int(3, 6), times(int(11, 14), "fire")),
    ],
    "the descent": [
      script(size(), wide(), 1, sway(4), moves(1)),
      script(size(), 3 + 2 * int(0, 1), size(4), times(6, "left"), times(int(10, 14), "right")),
      script(int(3, 8), wide(), int(2, 6), times(int(7, 9), "fire")),
    ],
    "being hit": [
      script(1, 1, 0, moves(5)),
      script(size(), wide(11), 1, times(5, "left"), times(5, "right")),
      script(size(2), wide(), 0, sway(4), "fire"),
      // By the one asteroid that is left in its row, at either wall.
      script(size(), 3, int(0, 4), words("left fire right fire"), jog(11, "left", "right")),
      script(size(), 3, int(0, 4), words("right fire left fire"), jog(11)),
      script(size(10), 2, int(3, 6), times(10, "fire"), jog(13)),
    ],
    "the saving shot": [
      script(
        size(2),
        3,
        oddGap,
        words("fire left fire right"),
        sway(5 * oddGap - 1),
        words("right fire"),
      ),
      // The next row then hits the ship.
      script(
        size(2),
        3,
        evenGap,
        sway(5 * evenGap - 2),
        words("left fire right right fire left fire"),
        sway(6),
      ),
      script(size(2), 1, 0, moves(4), "fire"),
    ],
    "winning": [
      script(1, 1, size(), moves(3), "fire"),
      script(1, 2 * reach + 1, size(7), sway(6), times(reach, "left"), jog(11, "fire", "right")),
      // On the turn of a descent.
      script(5 * int(1, 3), 1, size(), times(15, "fire")),
      script(1, 1, 0, moves(int(2, 4)), "fire"),
      script(int(1, 2), 2, 1, draw(int(1, 4), "fire", "left"), words("fire fire right fire fire")),
      script(rows, 2, size(6), times(rows, "fire"), "right", times(rows, "fire")),
    ],
    "no asteroids": [
      script(0, wide(1), 0),
      script(0, wide(), size()),
      script(0, 1, int(1, 24)),
      script(0, wide() + 1, size()),
    ],
    "letter case": [anyBoard("LEFT", "Right"), anyBoard("FiRe"), anyBoard("EXIT")],
    "unknown actions": [
      anyBoard("jump"),
      anyBoard(""),
      anyBoard("fire "),
      anyBoard("a", "", "up", "fires", "0"),
    ],
    "exit takes no time": [0, size()].map((g) => script(size(), wide(), g, sway(4), "exit")),
    "the board 5, 10, 3": some(4, () => script(5, 10, 3, wander(40))),
    "random games": [
      ...some(8, () => script(int(1, 4), int(2, 8), int(0, 5), wander(40))),
      // Sizes of two digits, and a long game that reaches the far wall.
      script(
        size(10),
        int(12, 14),
        size(10),
        times(10, "fire"),
        times(8, "right"),
        "fire",
        wander(19),
        jog(8, "left", "right"),
      ),
    ],
  };
}
