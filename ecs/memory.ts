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

/** After the state, the buffer has room for some thirty queries that each span every id. */
const ROOM = { fixed: 4096, perId: 64 };

interface ArrayType<A> {
  new (buffer: ArrayBuffer, start: number, length: number): A;
  readonly BYTES_PER_ELEMENT: number;
}

/**
 * One buffer, divided into typed arrays, so that a snapshot is a single copy. It starts with the
 * state. After that come the indexes, which follow from it: the free ids, and each query's matches.
 */
export class Memory {
  /** The state. Its layout is a stored format, which must not change. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Counts the times that the indexes have been cleared or overwritten. */
  overwrites = 0;
  readonly #stores = new Map<Component, Store<Component>>();
  /** Every float field. They come first, so that they are aligned and can be checked together. */
  readonly #floats: Float64Array;
  /** The state, and the indexes so far. */
  #used: Uint8Array;
  /** The indexes that found no room in the buffer. */
  readonly #outside: Uint8Array[] = [];

  constructor(kinds: Kinds) {
    const slots = countSlots(kinds);
    const stateBytes = countBytes(kinds);
    const buffer = new ArrayBuffer(stateBytes + ROOM.fixed + ROOM.perId * (slots.get(Mask) ?? 0));
    this.#used = this.bytes = new Uint8Array(buffer, 0, stateBytes);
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

  /** An array of zeros, for an index. */
  allocate<A>(Type: ArrayType<A>, length: number): A {
    const { buffer } = this.bytes;
    // Whole words, so that the next array is aligned.
    const bytes = 4 * Math.ceil(length * Type.BYTES_PER_ELEMENT / 4);
    const start = this.#used.length;
    if (start + bytes > buffer.byteLength) {
      const own = new Uint8Array(bytes);
      this.#outside.push(own);
      return new Type(own.buffer, 0, length);
    }
    this.#used = new Uint8Array(buffer, 0, start + bytes);
    return new Type(buffer, start, length);
  }

  /** Zeroes the state and the indexes. */
  clear(): void {
    this.overwrites++;
    this.#used.fill(0);
    for (const bytes of this.#outside) bytes.fill(0);
  }

  /** Copies the state and the indexes, to `into` if that has their length. */
  copyAll(into?: Uint8Array): Uint8Array {
    if (into?.length !== this.#used.length) return this.#used.slice();
    into.set(this.#used);
    return into;
  }

  /** Takes back what `copyAll` gave. Returns false, and does nothing, if that lacks any index. */
  overwriteAll(copy: Uint8Array): boolean {
    if (copy.length !== this.#used.length || this.#outside.length > 0) return false;
    this.overwrites++;
    this.#used.set(copy);
    return true;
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
