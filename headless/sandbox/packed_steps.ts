// How a step reaches a confined module. It is rebuilt there as the live observation that it was,
// with the same types of array, and far faster than from JSON.
import { Buffer } from "node:buffer";
import type { Step } from "../../bots/protocol.ts";
import { isCrowd } from "../../env/observation_views.ts";

/** It starts each message of the module's runner, on a pipe that the module may print to as well. */
export const MARK = "\x1e";

// A value is one of these tags, and then its numbers. A text, or the name of a field, is its index
// among the words that have been sent.
const [NOTHING, NUMBER, FLAG, WORD, ARRAY, OBJECT] = [0, 1, 2, 3, 4, 5];
const ARRAYS = [
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
];

type Fields = Record<string, unknown>;
type Numbers = InstanceType<typeof ARRAYS[number]>;

/** The line that comes before a step's numbers. */
export interface StepHeader {
  readonly type: "step";
  readonly tick: number;
  readonly bytes: number;
  /** Those that are new. */
  readonly words?: readonly string[];
}

/** Returns the function that packs the steps for one program. */
export function stepPacker(): (step: Step) => Uint8Array {
  const encoder = new TextEncoder();
  const words = new Map<string, number>();
  const seen = new WeakMap<object, { id: number; isCrowd: boolean }>();
  let [numbers, length, objects] = [new Float64Array(1024), 0, 0];
  let newWords: string[] | undefined;

  function put(number: number): void {
    if (length === numbers.length) {
      const old = numbers;
      (numbers = new Float64Array(2 * length)).set(old);
    }
    numbers[length++] = number;
  }

  function putBoth(tag: number, number: number): void {
    put(tag);
    put(number);
  }

  function indexOf(word: string): number {
    if (!words.has(word)) {
      words.set(word, words.size);
      (newWords ??= []).push(word);
    }
    return words.get(word) as number;
  }

  /** Of a crowd's array only `count` items are sent, since the rest may show what is gone. */
  function pack(value: unknown, count = Infinity): void {
    if (typeof value === "number") putBoth(NUMBER, value);
    else if (typeof value === "boolean") putBoth(FLAG, Number(value));
    else if (typeof value === "string") putBoth(WORD, indexOf(value));
    else if (typeof value !== "object" || value === null) put(NOTHING);
    else if (ArrayBuffer.isView(value)) packArray(value as Numbers, count);
    else packObject(value as Fields);
  }

  function packArray(array: Numbers, count: number): void {
    const used = Math.min(array.length, count);
    putBoth(ARRAY, ARRAYS.findIndex((type) => array instanceof type));
    put(array.length);
    put(used);
    for (let i = 0; i < used; i++) put(array[i]);
  }

  function packObject(object: Fields): void {
    let known = seen.get(object);
    if (!known) seen.set(object, known = { id: objects++, isCrowd: isCrowd(object) });
    putBoth(OBJECT, known.id);
    const count = known.isCrowd ? object.count as number : Infinity;
    for (const name in object) {
      put(indexOf(name));
      pack(object[name], count);
    }
    put(-1);
  }

  return ({ observation, features, tick }) => {
    [length, newWords] = [0, undefined];
    pack(observation);
    pack(features);
    const header: StepHeader = { type: "step", tick, bytes: 8 * length, words: newWords };
    return Buffer.concat([
      encoder.encode(`${JSON.stringify(header)}\n`),
      new Uint8Array(numbers.buffer, 0, header.bytes),
    ]);
  };
}

/** Returns the function that reads what one `stepPacker` made. It reuses each object and array. */
export function stepUnpacker(): (header: StepHeader, bytes: Uint8Array) => Step {
  const words: string[] = [];
  const objects: Fields[] = [];
  let features: unknown;
  let view: DataView;
  let at = 0;
  const take = (): number => view.getFloat64(8 * at++, true);

  function unpack(last: unknown): unknown {
    const tag = take();
    if (tag === NUMBER) return take();
    if (tag === FLAG) return take() === 1;
    if (tag === WORD) return words[take()];
    if (tag === ARRAY) {
      const [Type, length, used] = [ARRAYS[take()], take(), take()];
      const array = last instanceof Type && last.length === length ? last : new Type(length);
      for (let i = 0; i < used; i++) array[i] = take();
      return array;
    }
    if (tag === NOTHING) return undefined;
    const object = objects[take()] ??= {};
    for (let word; (word = take()) >= 0;) object[words[word]] = unpack(object[words[word]]);
    return object;
  }

  return (header, bytes) => {
    words.push(...header.words ?? []);
    [view, at] = [new DataView(bytes.buffer, bytes.byteOffset, bytes.length), 0];
    const observation = unpack(undefined);
    features = unpack(features);
    return { observation, features: features as Float32Array | undefined, tick: header.tick };
  };
}
