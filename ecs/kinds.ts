import type { Component, FieldValues } from "./components.ts";

/** A component that an entity of some kind may gain and lose. */
export interface Maybe<C extends Component = Component> {
  /** That component. */
  readonly maybe: C;
}

/** What a kind is made of: a component that it always holds, or one that it may. */
export type Part = Component | Maybe;

/** One kind of entity: its components, and how many of it there can be at once. */
export interface Kind<P extends Part = Part, Single extends boolean = boolean> {
  /** The most that can exist at once. */
  readonly capacity: number;
  /** Its components. */
  readonly parts: readonly P[];
  /** It was made by `one`. */
  readonly single: Single;
}

/** Kinds by name. */
export type Kinds = Readonly<Record<string, Kind>>;

/** Any of a kind's components. */
export type ComponentsOf<K extends Kind> = K["parts"][number] extends infer P
  ? P extends Maybe<infer C> ? C : P extends Component ? P : never
  : never;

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

/** Marks a component of a kind as one that `world.add` and `world.remove` give and take. */
export function maybe<C extends Component>(component: C): Maybe<C> {
  return { maybe: component };
}

export function componentsOf({ parts }: Kind): Component[] {
  return parts.map((part) => "maybe" in part ? part.maybe : part);
}

export function optionalsOf({ parts }: Kind): Component[] {
  return parts.flatMap((part) => "maybe" in part ? [part.maybe] : []);
}
