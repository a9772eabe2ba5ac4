/** Things can touch only if their cells are neighbours, so a cell is as large as the largest. */
const CELL = 2;

/** Finds the pairs that are near each other, at a cost for each thing that does not grow. */
export class Grid {
  readonly #columns: number;
  readonly #newest: Int32Array;
  readonly #earlier: Int32Array;

  /** Ids run from 1 to `lastId`. */
  constructor(width: number, height: number, lastId: number) {
    // A margin of one cell saves checking the edges.
    this.#columns = Math.ceil(width / CELL) + 3;
    this.#newest = new Int32Array(this.#columns * (Math.ceil(height / CELL) + 3));
    this.#earlier = new Int32Array(lastId + 1);
  }

  clear(): void {
    this.#newest.fill(0);
  }

  /** Adds a thing, after calling `meet` with each earlier one that is near it. */
  add(id: number, x: number, y: number, meet: (id: number, other: number) => void): void {
    const cell = ((y / CELL | 0) + 1) * this.#columns + (x / CELL | 0) + 1;
    for (let row = cell - this.#columns; row <= cell + this.#columns; row += this.#columns) {
      for (let near = row - 1; near <= row + 1; near++) {
        for (let other = this.#newest[near]; other !== 0; other = this.#earlier[other]) {
          meet(id, other);
        }
      }
    }
    this.#earlier[id] = this.#newest[cell];
    this.#newest[cell] = id;
  }
}
