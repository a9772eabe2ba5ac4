// The chessmen as pictures: quarter cells for each size of screen, and letters for small ASCII.

export interface Art {
  readonly small: readonly string[];
  readonly large: readonly string[];
  readonly ascii: readonly string[];
}

/** Takes the pictures of a drawing in which they stand side by side, between bars. */
function cut(drawing: string): string[][] {
  const rows = drawing.trim().split("\n").map((row) => row.trim().slice(1, -1).split("|"));
  return rows[0].map((_, place) => rows.map((row) => row[place]));
}

const SMALL = cut(`
  |    ##    |#   ##   #|## ## ##|   ##   |        |
  |  ######  |##  ##  ##|########|  ### # |   ##   |
  |    ##    | ######## | ###### | ### ###|  ####  |
  |##########|  ######  |  ####  |  ##### |   ##   |
  | ######## |   ####   | ###### |   ##   |  ####  |
  |  ######  | ######## |########| ###### | ###### |
`);

const LARGE = cut(`
  |        ##        |  ##    ##    ##  |              |      ##      |            |
  |      ######      |  ##    ##    ##  |###  ####  ###|     ####     |            |
  |        ##        |#  ##  ####  ##  #|###  ####  ###|   #####  #   |            |
  |  ####  ##  ####  |## ### #### ### ##|##############|  #####  ###  |    ####    |
  |###### #### ######| ################ |  ##########  |  ####  ####  |   ######   |
  |##   ########   ##|  ##############  |   ########   |   ########   |    ####    |
  |###   ######   ###|    ##########    |   ########   |     ####     |  ########  |
  | ####  ####  #### |      ######      |   ########   |   ########   |    ####    |
  |   ############   |      ######      |   ########   |     ####     |    ####    |
  |    ##########    |    ##########    |  ##########  |    ######    |   ######   |
  |  ##############  |  ##############  |##############| ############ | ########## |
  |                  |                  |              |              |            |
`);

const ASCII = [
  [" _++_ ", "((KK))", " /__\\ "],
  ["\\/\\/\\/", " )QQ( ", " /__\\ "],
  ["UUUU", "|RR|", "/__\\"],
  [" /\\ ", "(BB)", "/__\\"],
  ["    ", " PP ", "/__\\"],
];

/** By a Piece's type. */
export const PIECE_ART: readonly Art[] = SMALL.map((small, type) => ({
  small,
  large: LARGE[type],
  ascii: ASCII[type],
}));

export const [LARGE_KNIGHT] = cut(`
  |     # #    |
  |   #######  |
  | ### ###### |
  |############|
  |###   ######|
  |    ####### |
  |   #######  |
  | ###########|
`);

/** The king of the ending. His pixels are square, a column wide, so that he can be turned. */
export const [TALL_KING] = cut(`
  |    #    |
  |   ###   |
  |    #    |
  | ## # ## |
  |#########|
  |#########|
  | ####### |
  |  #####  |
  | ####### |
  |   ###   |
  |   ###   |
  |   ###   |
  |  #####  |
  |  #####  |
  | ####### |
  |#########|
  |#########|
`);
