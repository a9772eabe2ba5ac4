// The forms in which a bot gets an observation. The simulation's own has each crowd's arrays at full
// capacity, and these cut them to the crowd's `count`.
import { List } from "./list.ts";

type Numbers = Float64Array;
type Fields = Record<string, unknown>;

/** Turns a live observation into what a bot is handed. */
export type Viewer = (observation: unknown) => unknown;

const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** Calls `prepare` only once for each object, since an observation reuses them from tick to tick. */
function viewer(prepare: (source: Fields, viewOf: Viewer) => () => unknown): Viewer {
  const prepared = new WeakMap<object, () => unknown>();
  return function viewOf(value): unknown {
    if (typeof value !== "object" || value === null) return value;
    let make = prepared.get(value);
    if (!make) prepared.set(value, make = prepare(value as Fields, viewOf));
    return make();
  };
}

/** Unlike `Object.keys`, it includes the getters of a live observation, which are inherited. */
function namesIn(source: Fields): string[] {
  const names: string[] = [];
  for (const name in source) names.push(name);
  return names;
}

export function isCrowd(source: Fields): boolean {
  return Object.hasOwn(source, "count") &&
    Object.keys(source).every((name) => name === "count" || ArrayBuffer.isView(source[name]));
}

/** The columns of a crowd, or undefined for anything else. */
function columnsOf(source: Fields): [name: string, array: Numbers][] | undefined {
  if (!isCrowd(source)) return undefined;
  return Object.entries(source).filter(([name]) => name !== "count") as [string, Numbers][];
}

/** Deep copies that are safe to keep, in which `cut` makes each array. */
function copier(cut: (array: Numbers, length: number) => unknown): Viewer {
  return viewer((source, viewOf) => {
    if (ArrayBuffer.isView(source)) {
      const array = source as unknown as Numbers;
      return () => cut(array, array.length);
    }
    const names = namesIn(source);
    const columns = columnsOf(source);
    const blank = Object.fromEntries(names.map((name) => [name, undefined as unknown]));
    return () => {
      const copy = { ...blank };
      if (!columns) { for (const name of names) copy[name] = viewOf(source[name]); }
      else {
        const count = copy.count = source.count as number;
        for (const [name, array] of columns) copy[name] = cut(array, count);
      }
      return copy;
    };
  });
}

/** Most crowds are empty under most rules, and making a typed array is slow. */
const NO_NUMBERS = Object.freeze(new Float64Array(0));

const typedCopy = copier((array, length) =>
  array.length === 0 ? array : length === 0 ? NO_NUMBERS : array.slice(0, length)
);

/** A deep copy that is safe to keep. */
export function copyObservation<Value>(observation: Value): Value {
  return typedCopy(observation) as Value;
}

/** The same for a module bot. */
export const copyWithLists: Viewer = copier(List.cut);

/** For a bot in another program. `JSON.stringify` is several times as fast on plain data as with a replacer. */
export const plainCopy: Viewer = copier((array, length) => {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(array[i]);
  return numbers;
});

/** Hears that a bot has read a name that is not among `known`. */
export type Missed = (name: string, known: readonly string[]) => void;

/** For a module bot, which pays only for the fields that it reads. It is valid for one tick. */
export function lazyViewer(missed?: Missed): Viewer {
  let calls = 0;
  const viewOfPart = viewer((source, viewOf) => {
    if (ArrayBuffer.isView(source)) return () => copyWithLists(source);
    const names = namesIn(source);
    const base = missed ? reportingMisses(names, missed) : Object.prototype;
    const columns = columnsOf(source);
    if (columns) {
      const cut = crowdCutter(source, columns);
      return missed ? () => Object.setPrototypeOf(cut(), base) : cut;
    }
    const view = Object.create(base, { [INSPECT]: { value: () => ({ ...view }) } });
    for (const name of names) {
      let [value, readAt]: [unknown, number] = [undefined, -1];
      Object.defineProperty(view, name, {
        enumerable: true,
        get(): unknown {
          if (readAt !== calls) value = viewOf(source[name]);
          readAt = calls;
          return value;
        },
        set: (own) => [value, readAt] = [own, calls],
      });
    }
    return () => view;
  });
  return (observation) => {
    calls = (calls + 1) | 0;
    return viewOfPart(observation);
  };
}

/** Making a list is the slow part, so a column that has not changed keeps the one that it had. */
function crowdCutter(source: Fields, columns: readonly [string, Numbers][]): () => object {
  const lists = columns.map(() => new List());
  const crowd: Fields = Object.fromEntries([
    ["count", 0],
    ...columns.map(([name], i) => [name, lists[i]]),
  ]);
  return () => {
    const count = crowd.count = source.count as number;
    for (let i = 0; i < columns.length; i++) {
      const array = columns[i][1];
      if (!holds(lists[i], array, count)) crowd[columns[i][0]] = lists[i] = List.cut(array, count);
    }
    return { ...crowd };
  };
}

function holds(list: List, array: Numbers, count: number): boolean {
  if (list.length !== count) return false;
  for (let i = 0; i < count; i++) if (list[i] !== array[i]) return false;
  return true;
}

/** A prototype, so it is asked only for the names that an object lacks. */
function reportingMisses(known: readonly string[], missed: Missed): object {
  return new Proxy({}, {
    get(target, name, receiver): unknown {
      if (typeof name === "string" && !(name in target)) missed(name, known);
      return Reflect.get(target, name, receiver);
    },
  });
}
