// The shapes of walls, side by side. Each has a way in, for a ball that is well aimed.
const SHEETS = [
  [
    "#..#.....#..# .####...####. .....###..... #.#.#.#.#.#.#",
    "#...#...#...# ######.###### ....#####.... #############",
    "#.#########.# ############# ..#########.. ##.###.###.##",
    "####.###.#### .###########. .###########. ######.######",
    ".###########. ...#######... ############# #####...#####",
    "..##.....##.. .....###..... .####...####. .###.....###.",
  ],
  [
    "######.###### ############# ###.#####.### .###########.",
    "######.###### #...........# ###.#####.### .###########.",
    "######.###### #.#########.# ###.#####.### .............",
    "#####...##### #.#########.# ###.#####.### ######.######",
    "####.....#### #...........# ##...###...## ######.######",
    "###.......### #####...##### #.....#.....# ..###...###..",
  ],
];

export const SHAPES: readonly (readonly string[])[] = SHEETS.flatMap((sheet) =>
  sheet[0].split(" ").map((_, i) => sheet.map((line) => line.split(" ")[i]))
);

/** Whether a shape covers a point, given as shares of its width and height. */
export function covers(shape: readonly string[], across: number, down: number): boolean {
  const line = shape[Math.floor(down * shape.length)];
  return line[Math.floor(across * line.length)] === "#";
}
