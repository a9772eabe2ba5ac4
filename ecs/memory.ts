import type { Component, Store } from "./components.ts";

const ARRAYS = { float: Float64Array, int: Int32Array };

function padded(bytes: number): number {
  return Math.ceil(bytes / 8) * 8;
}

/** One buffer, dealt out as typed arrays, so that a snapshot is a single copy. */
export class Memory {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly #floats: { field: string; values: Float64Array }[] = [];
  #used = 0;

  /** Makes room for these components, each with its number of slots. */
  constructor(slots: Iterable<readonly [Component, number]>) {
    let size = 0;
    for (const [component, count] of slots) {
      for (const type of Object.values(component)) {
        size += padded(count * ARRAYS[type].BYTES_PER_ELEMENT);
      }
    }
    this.bytes = new Uint8Array(size);
  }

  allocate<C extends Component>(component: C, slots: number): Store<C> {
    const fields = Object.entries(component).map(([field, type]) => {
      const array = new ARRAYS[type](this.bytes.buffer, this.#used, slots);
      this.#used += padded(array.byteLength);
      if (array instanceof Float64Array) this.#floats.push({ field, values: array });
      return [field, array];
    });
    return Object.fromEntries(fields);
  }

  findNonFinite(): string | undefined {
    for (const { field, values } of this.#floats) {
      for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return field;
    }
    return undefined;
  }
}
