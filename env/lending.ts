// A simulation's observation is a view of getters with padded arrays. A bot gets plain data instead.

type Numbers = Float64Array;
type Fields = Record<string, unknown>;

/** Turns a live observation into an object whose arrays have their true length. */
export type Lend = (observation: unknown) => unknown;

/** Makes what hands over the first `length` numbers of one array. */
type Cutter = (array: Numbers) => (length: number) => unknown;

/** The arrays are windows on the view's own, and so are good for this tick alone. */
export function lendTypedArrays(): Lend {
  return lender((array) => {
    const windows: Numbers[] = [];
    return (length) => windows[length] ??= array.subarray(0, length);
  });
}

/** For `JSON.stringify`, which is several times as fast without a replacer. */
export function lendPlainArrays(): Lend {
  return lender((array) => (length) => {
    const plain: number[] = [];
    for (let i = 0; i < length; i++) plain.push(array[i]);
    return plain;
  });
}

/** A view keeps its objects and arrays from tick to tick, so each is looked over only once. */
function lender(cutter: Cutter): Lend {
  const copiers = new WeakMap<object, (count: number | undefined) => unknown>();

  function copierOf(source: object): (count: number | undefined) => unknown {
    if (ArrayBuffer.isView(source)) {
      const cut = cutter(source as Numbers);
      return (count) => cut(count ?? (source as Numbers).length);
    }
    const names: string[] = [];
    for (const name in source) names.push(name);
    const blank = Object.fromEntries(names.map((name) => [name, null]));
    return () => {
      const copy: Fields = { ...blank };
      const { count } = source as { count?: number };
      for (const name of names) copy[name] = lend((source as Fields)[name], count);
      return copy;
    };
  }

  function lend(value: unknown, count?: number): unknown {
    if (typeof value !== "object" || value === null) return value;
    let copier = copiers.get(value);
    if (!copier) copiers.set(value, copier = copierOf(value));
    return copier(count);
  }

  return lend;
}
