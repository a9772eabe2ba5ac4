import { type Component, component, type Store } from "./components.ts";
import { componentsOf, type Kinds } from "./kinds.ts";
import { RANDOM_WORDS } from "./random.ts";

const ARRAYS = { float: Float64Array, int: Int32Array };

/** For each id, whether it exists and which of its kind's `maybe` components it holds. */
export const Holdings = component("Holdings", { bits: "int" });
export const Generator = component("Generator", { words: "int" });

/** Ids count from 1, kind by kind, and a store is only as long as the last id that can hold it. */
function countSlots(kinds: Kinds): Map<Component, number> {
  const slots = new Map<Component, number>([[Generator, RANDOM_WORDS]]);
  let nextId = 1;
  for (const kind of Object.values(kinds)) {
    if (kind.capacity === 0) continue;
    nextId += kind.capacity;
    for (const component of [Holdings, ...componentsOf(kind)]) slots.set(component, nextId);
  }
  return slots;
}

function paddedBytes(type: keyof typeof ARRAYS, slots: number): number {
  return Math.ceil(slots * ARRAYS[type].BYTES_PER_ELEMENT / 8) * 8;
}

export function countBytes(kinds: Kinds): number {
  let bytes = 0;
  for (const [{ fields }, slots] of countSlots(kinds)) {
    for (const type of Object.values(fields)) bytes += paddedBytes(type, slots);
  }
  return bytes;
}

const NOTHING = { float: new Float64Array(0), int: new Int32Array(0) };

/** One buffer, dealt out as typed arrays, so that a snapshot is a single copy. */
export class Memory {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly #stores = new Map<Component, Store<Component>>();
  readonly #floats: Float64Array[] = [];

  constructor(kinds: Kinds) {
    this.bytes = new Uint8Array(countBytes(kinds));
    let used = 0;
    for (const [component, slots] of countSlots(kinds)) {
      const store = mapFields(component, (type) => {
        const array = new ARRAYS[type](this.bytes.buffer, used, slots);
        used += paddedBytes(type, slots);
        if (array instanceof Float64Array) this.#floats.push(array);
        return array;
      });
      this.#stores.set(component, store);
    }
  }

  /** A component's arrays. They are empty if no entity can hold it. */
  store<C extends Component>(component: C): Store<C> {
    const store = this.#stores.get(component) ?? mapFields(component, (type) => NOTHING[type]);
    return store as Store<C>;
  }

  /** The name of a field that holds NaN or an infinity, if any does. */
  findNonFinite(): string | undefined {
    const broken = this.#floats.find(hasNonFinite);
    if (!broken) return undefined;
    return [...this.#stores].flatMap(([{ name }, store]) =>
      Object.keys(store).filter((field) => store[field] === broken as unknown)
        .map((field) => `${name}.${field}`)
    )[0];
  }
}

function hasNonFinite(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return true;
  return false;
}

function mapFields(
  { fields }: Component,
  arrayFor: (type: keyof typeof ARRAYS) => Float64Array | Int32Array,
): Store<Component> {
  const arrays = Object.entries(fields).map(([field, type]) => [field, arrayFor(type)]);
  return Object.fromEntries(arrays);
}
