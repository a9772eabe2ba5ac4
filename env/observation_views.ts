// The forms in which a bot gets an observation. The simulation's own has each crowd's arrays at full
// capacity, and these cut them to the crowd's `count`.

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

/** The columns of a crowd, or undefined for anything else. */
function columnsOf(source: Fields): [name: string, array: Numbers][] | undefined {
  const columns = Object.entries(source).filter(([name]) => name !== "count");
  const isCrowd = Object.hasOwn(source, "count") && columns.every(([, x]) => ArrayBuffer.isView(x));
  return isCrowd ? columns as [string, Numbers][] : undefined;
}

/** Most crowds are empty under most rules, and making a typed array is slow. */
const NO_NUMBERS = Object.freeze(new Float64Array(0));

const copyOf = viewer((source, viewOf) => {
  if (ArrayBuffer.isView(source)) {
    const array = source as unknown as Numbers;
    return () => array.length === 0 ? array : array.slice();
  }
  const names = namesIn(source);
  const columns = columnsOf(source);
  const blank = Object.fromEntries(names.map((name): [string, unknown] => [name, NO_NUMBERS]));
  return () => {
    const copy = { ...blank };
    if (!columns) { for (const name of names) copy[name] = viewOf(source[name]); }
    else {
      const count = copy.count = source.count as number;
      if (count > 0) { for (const [name, array] of columns) copy[name] = array.slice(0, count); }
    }
    return copy;
  };
});

/** A deep copy that is safe to keep. */
export function copyObservation<Value>(observation: Value): Value {
  return copyOf(observation) as Value;
}

/** For a module bot, which pays only for the fields that it reads. It is valid for one tick. */
export function lazyViewer(): Viewer {
  let calls = 0;
  const viewOfPart = viewer((source, viewOf) => {
    if (ArrayBuffer.isView(source)) return () => source;
    const columns = columnsOf(source);
    if (columns) return cutCrowd(source, columns);
    const view = Object.defineProperty({}, INSPECT, { value: () => ({ ...view }) });
    for (const name of namesIn(source)) {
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

function cutCrowd(source: Fields, columns: readonly [string, Numbers][]): () => unknown {
  const byCount: object[] = [];
  return () => {
    const count = source.count as number;
    byCount[count] ??= Object.fromEntries([
      ["count", count],
      ...columns.map(([name, array]) => [name, array.subarray(0, count)]),
    ]);
    return { ...byCount[count] };
  };
}

/** For a bot in another program. `JSON.stringify` is several times as fast on plain data as with a replacer. */
export function plainViewer(): Viewer {
  return viewer((source, viewOf) => {
    if (ArrayBuffer.isView(source)) {
      const array = source as unknown as Numbers;
      return () => plain(array, array.length);
    }
    const names = namesIn(source);
    const columns = columnsOf(source);
    const copy = Object.fromEntries(names.map((name) => [name, undefined as unknown]));
    return () => {
      if (!columns) { for (const name of names) copy[name] = viewOf(source[name]); }
      else {
        const count = copy.count = source.count as number;
        for (const [name, array] of columns) copy[name] = plain(array, count);
      }
      return copy;
    };
  });
}

function plain(array: Numbers, length: number): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(array[i]);
  return numbers;
}
