import { type Component, tag } from "./components.ts";
import { componentsOf, type Kind, optionalsOf } from "./kinds.ts";
import type { Memory } from "./memory.ts";
import type { Query } from "./query.ts";

/** Bit 0 of an entity's holdings. Bit i + 1 is for the i-th of its kind's `maybe` components. */
export const EXISTS = 1;

/** One component of a kind, with its arrays. `bit` is 0 unless it is a `maybe`. */
export interface Part {
  readonly name: string;
  readonly bit: number;
  readonly fields: readonly string[];
  readonly arrays: readonly (Float64Array | Int32Array)[];
}

/** The ids of one kind. They run from `first` without a gap, so a grid of entities can be indexed. */
export interface Range {
  readonly name: string;
  readonly first: number;
  readonly capacity: number;
  /** It starts with a tag for the kind itself. */
  readonly required: readonly Component[];
  readonly optional: readonly Component[];
  /** Held by those of its ids that are not spawned. */
  readonly dormant: Component;
  readonly parts: readonly Part[];
  /** The query of them all, once it has been asked. */
  members: Query | undefined;
  /** No id below this is free. */
  lowestFree: number;
}

export function createRange(name: string, kind: Kind, first: number, memory: Memory): Range {
  const components = componentsOf(kind);
  const optional = optionalsOf(kind);
  const required = [tag(name), ...components.filter((component) => !optional.includes(component))];
  const parts = components.map((component) => ({
    name: component.name,
    bit: optional.includes(component) ? EXISTS << optional.indexOf(component) + 1 : 0,
    fields: Object.keys(component.fields),
    arrays: Object.values(memory.store(component)),
  }));
  const dormant = tag(`dormant ${name}`);
  return {
    name,
    first,
    capacity: kind.capacity,
    required,
    optional,
    dormant,
    parts,
    members: undefined,
    lowestFree: first,
  };
}

/** Whether a spawned entity with these holdings has the component. */
export function holds({ required, optional }: Range, bits: number, component: Component): boolean {
  const place = optional.indexOf(component);
  return place < 0 ? required.includes(component) : (bits & EXISTS << place + 1) !== 0;
}

export function optionalPart({ name: kind, parts }: Range, name: string): Part {
  for (const part of parts) if (part.name === name && part.bit !== 0) return part;
  throw new Error(`the kind "${kind}" does not declare maybe(${name})`);
}

export function write({ fields, arrays }: Part, entity: number, values: unknown): void {
  for (let i = 0; i < fields.length; i++) {
    arrays[i][entity] = (values as Record<string, number>)[fields[i]] ?? 0;
  }
}

export function erase({ arrays }: Part, entity: number): void {
  for (let i = 0; i < arrays.length; i++) arrays[i][entity] = 0;
}
