// The features of some entities: a place for each, which holds a 1 and then the entity's columns.
import { unroll } from "./unroll.ts";

/** The entities to write, of which the first `count` are in use. */
export interface Chosen {
  readonly items: Int32Array;
  readonly count: number;
}

/** "0.present", "0.x", "0.y", "1.present" and so on. */
export function placeNames(places: number, columns: readonly string[]): string[] {
  const names = ["present", ...columns];
  return Array.from({ length: places }, (_, i) => names.map((name) => `${i}.${name}`)).flat();
}

/** `choose` brings `chosen` up to date, and each of `columns` gives one feature of an entity. */
export function placesWriter(
  into: Float32Array,
  chosen: Chosen,
  choose: () => void,
  columns: readonly ((entity: number, place: number) => number)[],
): () => void {
  const width = 1 + columns.length;
  let taken = 0;

  function markPlaces(): void {
    for (let at = chosen.count * width; at < taken * width; at++) into[at] = 0;
    for (let place = taken; place < chosen.count; place++) into[place * width] = 1;
    taken = chosen.count;
  }

  const columnWriters = columns.map((feature, column) => (): void => {
    for (let place = 0; place < chosen.count; place++) {
      into[place * width + 1 + column] = feature(chosen.items[place], place);
    }
  });
  return unroll([choose, markPlaces, ...columnWriters]);
}
