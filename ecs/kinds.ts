import type { Component, FieldValues } from "./components.ts";

/** A component that an entity of some kind may gain and lose. */
export interface Maybe<C extends Component = Component> {
  readonly maybe: C;
}

type Part = Component | Maybe;

/** One kind of entity: its components, and how many of it there can be at once. */
export interface Kind<P extends Part = Part, Single extends boolean = boolean> {
  readonly capacity: number;
  readonly parts: readonly P[];
  readonly single: Single;
}

export type Kinds = Readonly<Record<string, Kind>>;

type Unwrap<P> = P extends Maybe<infer C> ? C : P extends Component ? P : never;

export type ComponentsOf<K extends Kind> = Unwrap<K["parts"][number]>;

/** What a new entity starts with. It holds a `maybe` component if that has values, or is true. */
export type Values<K extends Kind> = {
  readonly [C in ComponentsOf<K> as C["name"]]?: keyof C["fields"] extends never ? boolean
    : FieldValues<C> | false;
};

/** A kind with at most one entity, whose id is therefore always the same. */
export function one<P extends Part[]>(...parts: P): Kind<P[number], true> {
  return { capacity: 1, parts, single: true };
}

/** A kind with a capacity of 0 costs nothing, so rules can switch it off. */
export function many<P extends Part[]>(capacity: number, ...parts: P): Kind<P[number], false> {
  return { capacity, parts, single: false };
}

export function maybe<C extends Component>(component: C): Maybe<C> {
  return { maybe: component };
}

export function componentsOf({ parts }: Kind): Component[] {
  return parts.map((part) => "maybe" in part ? part.maybe : part);
}

export function optionalsOf({ parts }: Kind): Component[] {
  return parts.flatMap((part) => "maybe" in part ? [part.maybe] : []);
}
