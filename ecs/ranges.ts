import { type Component, tag } from "./components.ts";
import { componentsOf, type Kind, optionalsOf } from "./kinds.ts";
import type { Memory } from "./memory.ts";

/** The bit of an entity's mask that says that it is spawned. */
export const EXISTS = 1;

/** The bit of an entity's mask for one of its kind's `maybe` components, counted from 0. */
export function optionalBit(index: number): number {
  return EXISTS << (index + 1);
}

/** Where a kind's `Part` is kept: its arrays, and its bit in the mask, which is 0 unless it is a `maybe`. */
export interface StoredPart {
  readonly name: string;
  readonly bit: number;
  readonly fields: readonly string[];
  readonly arrays: readonly (Float64Array | Int32Array)[];
}

/** The ids of one kind. They run from `first` without a gap, so a grid of entities can be indexed. */
export interface Range {
  readonly name: string;
  /** Its place among the world's kinds. */
  readonly index: number;
  readonly first: number;
  readonly capacity: number;
  /** It starts with a tag for the kind itself. */
  readonly required: readonly Component[];
  readonly optional: readonly Component[];
  /** The tag that bitECS has on those of its ids that are spawned. */
  readonly spawned: Component;
  /**
   * What bitECS has for each of `optional`. It checks every query that names a component on each
   * change to it, so with tags of the kind's own, it checks only this kind's queries.
   */
  readonly optionalTags: readonly Component[];
  readonly parts: readonly StoredPart[];
}

export function createRange(
  name: string,
  kind: Kind,
  index: number,
  first: number,
  memory: Memory,
): Range {
  const components = componentsOf(kind);
  const optional = optionalsOf(kind);
  const required = [tag(name), ...components.filter((component) => !optional.includes(component))];
  const parts = components.map((component) => ({
    name: component.name,
    bit: optional.includes(component) ? optionalBit(optional.indexOf(component)) : 0,
    fields: Object.keys(component.fields),
    arrays: Object.values(memory.store(component)),
  }));
  const spawned = tag(`spawned ${name}`);
  const optionalTags = optional.map((component) => tag(`${component.name} of ${name}`));
  const { capacity } = kind;
  return { name, index, first, capacity, required, optional, spawned, optionalTags, parts };
}

/** Whether entities of this kind can hold the component. */
export function mayHold({ required, optional }: Range, component: Component): boolean {
  return required.includes(component) || optional.includes(component);
}

/** Whether a spawned entity with this mask has the component. */
export function holds({ required, optional }: Range, mask: number, component: Component): boolean {
  const place = optional.indexOf(component);
  return place < 0 ? required.includes(component) : (mask & optionalBit(place)) !== 0;
}

export function optionalPart({ name: kind, parts }: Range, name: string): StoredPart {
  for (const part of parts) if (part.name === name && part.bit !== 0) return part;
  throw new Error(`the kind "${kind}" does not declare maybe(${name})`);
}

export function write({ fields, arrays }: StoredPart, entity: number, values: unknown): void {
  for (let i = 0; i < fields.length; i++) {
    arrays[i][entity] = (values as Record<string, number>)[fields[i]] ?? 0;
  }
}

export function erase({ arrays }: StoredPart, entity: number): void {
  for (let i = 0; i < arrays.length; i++) arrays[i][entity] = 0;
}
