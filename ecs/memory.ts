import { type Component, component, type Store } from "./components.ts";
import { componentsOf, type Kinds } from "./kinds.ts";
import { RANDOM_WORDS } from "./random.ts";

const ARRAYS = { float: Float64Array, int: Int32Array };

/** For each id, whether it exists and which of its kind's `maybe` components it holds. */
export const Mask = component("Mask", { bits: "int" });
/** The state of the world's random generator. */
export const Generator = component("Generator", { words: "int" });

/** Ids count from 1, kind by kind, and a store is only as long as the last id that can hold it. */
function countSlots(kinds: Kinds): Map<Component, number> {
  const slots = new Map<Component, number>([[Generator, RANDOM_WORDS]]);
  let nextId = 1;
  for (const kind of Object.values(kinds)) {
    if (kind.capacity === 0) continue;
    nextId += kind.capacity;
    for (const component of [Mask, ...componentsOf(kind)]) slots.set(component, nextId);
  }
  return slots;
}

function bytesOf(slots: Map<Component, number>, type: keyof typeof ARRAYS): number {
  let items = 0;
  for (const [{ fields }, count] of slots) {
    items += count * Object.values(fields).filter((own) => own === type).length;
  }
  return items * ARRAYS[type].BYTES_PER_ELEMENT;
}

export function countBytes(kinds: Kinds): number {
  const slots = countSlots(kinds);
  return bytesOf(slots, "float") + bytesOf(slots, "int");
}

const NOTHING = { float: new Float64Array(0), int: new Int32Array(0) };

/** One buffer, divided into typed arrays, so that a snapshot is a single copy. */
export class Memory {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly #stores = new Map<Component, Store<Component>>();
  /** Every float field. They come first, so that they are aligned and can be checked together. */
  readonly #floats: Float64Array;

  constructor(kinds: Kinds) {
    this.bytes = new Uint8Array(countBytes(kinds));
    const slots = countSlots(kinds);
    const floatBytes = bytesOf(slots, "float");
    const next = { float: 0, int: floatBytes };
    this.#floats = new Float64Array(
      this.bytes.buffer,
      0,
      floatBytes / Float64Array.BYTES_PER_ELEMENT,
    );
    for (const [component, count] of slots) {
      const store = mapFields(component, (type) => {
        const array = new ARRAYS[type](this.bytes.buffer, next[type], count);
        next[type] += array.byteLength;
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
    if (!hasNonFinite(this.#floats)) return undefined;
    return [...this.#stores].flatMap(([{ name }, store]) =>
      Object.keys(store).filter((field) => !store[field].every(Number.isFinite)).map((field) =>
        `${name}.${field}`
      )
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
