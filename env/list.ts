/**
 * Numbers as a module bot gets them. It is an ordinary array, and also sorts and cuts as a typed
 * array does, so a bot may be written for either.
 */
export class List extends Array<number> {
  /** The first `length` numbers of a typed array. */
  static cut(numbers: ArrayLike<number>, length: number): List {
    const list = new List(length);
    for (let i = 0; i < length; i++) list[i] = numbers[i];
    return list;
  }

  override sort(compare?: (a: number, b: number) => number): this {
    const areNumbers = !compare && this.every((item) => typeof item === "number");
    return super.sort(areNumbers ? (a, b) => a - b : compare);
  }

  override toSorted(compare?: (a: number, b: number) => number): number[] {
    return this.slice().sort(compare);
  }

  subarray(start?: number, end?: number): number[] {
    return this.slice(start, end);
  }

  set(numbers: ArrayLike<number>, start = 0): void {
    for (let i = 0; i < numbers.length; i++) this[start + i] = numbers[i];
  }

  // V8's own `map` and `filter` are ten times as slow on a subclass.
  override map<Item>(make: (n: number, i: number, list: number[]) => Item, self?: unknown): Item[] {
    const made = new List(this.length) as unknown as Item[];
    for (let i = 0; i < this.length; i++) made[i] = make.call(self, this[i], i, this);
    return made;
  }

  override filter(
    keeps: (n: number, i: number, list: number[]) => unknown,
    self?: unknown,
  ): number[] {
    const kept = new List();
    for (let i = 0; i < this.length; i++) {
      if (keeps.call(self, this[i], i, this)) kept[kept.length] = this[i];
    }
    return kept;
  }

  /** It prints as any array does. */
  [Symbol.for("nodejs.util.inspect.custom")](): number[] {
    return [...this];
  }
}

/** Makes a List again of each part of a structured clone that was one. */
export function restoreLists(original: unknown, clone: unknown, seen = new Set<unknown>()): void {
  if (typeof clone !== "object" || !clone || ArrayBuffer.isView(clone) || seen.has(clone)) return;
  seen.add(clone);
  if (original instanceof List) return void Object.setPrototypeOf(clone, List.prototype);
  for (const [name, part] of Object.entries(clone)) {
    restoreLists((original as Record<string, unknown> | undefined)?.[name], part, seen);
  }
}
