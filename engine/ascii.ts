/** Indexed by the quarters filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
export const QUADRANTS: readonly string[] = [..." ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"];

/** For each ASCII character, the glyphs that it stands in for. Views draw only these and ASCII. */
const STAND_INS: Readonly<Record<string, string>> = {
  "-": "─━╌┄╴╶",
  "|": "│┃║╎┆▌▐",
  "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╋╔╗╚╝╠╣╦╩╬",
  "=": "═▬",
  "/": "╱▞",
  "\\": "╲▚",
  "X": "╳",
  "x": "×",
  "#": "█▓▛▜▙▟■▉▊▋▇▆▅",
  "%": "▒",
  ".": "░·▖▗",
  "'": "▘▝°",
  '"': "▀▔",
  "_": "▄▁▂▃",
  "@": "♥",
  "&": "♡",
  "O": "●◉",
  "o": "○◦◇□",
  "*": "◆•",
  "<": "←◀◄",
  ">": "→▶►",
  "^": "↑▲△",
  "v": "↓▼▽",
  "K": "♚♔",
  "N": "♞♘",
  "Q": "♛♕",
  "R": "♜♖",
  "B": "♝♗",
  "P": "♟♙",
  "~": "≈",
};

const ASCII_OF = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, ascii])
  ),
);

/** The ASCII character for one cell's glyph: accents are dropped, and the rest becomes "?". */
export function toAscii(glyph: string): string {
  if (glyph.length === 1 && glyph <= "~") return glyph;
  return ASCII_OF.get(glyph) ?? /^[ -~]/.exec(glyph.normalize("NFD"))?.[0] ?? "?";
}
