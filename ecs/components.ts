export type Layout = Readonly<Record<string, "float" | "int">>;

/** A named list of fields. A world gives each field one typed array, indexed by entity. */
export interface Component<Name extends string = string, F extends Layout = Layout> {
  readonly name: Name;
  readonly fields: F;
}

/** A component without fields: a state that an entity is in, or is not. */
export type Tag<Name extends string = string> = Component<Name, Record<never, never>>;

export type Store<C extends Component> = {
  readonly [Field in keyof C["fields"]]: C["fields"][Field] extends "float" ? Float64Array
    : Int32Array;
};

/** What to give a component's fields. Those left out are 0. */
export type FieldValues<C extends Component> = { readonly [Field in keyof C["fields"]]?: number };

export function component<Name extends string, const F extends Layout>(
  name: Name,
  fields: F,
): Component<Name, F> {
  return { name, fields };
}

export function tag<Name extends string>(name: Name): Tag<Name> {
  return component(name, {});
}

/** The centre, in columns and rows from the arena's top left corner. */
export const Position = component("Position", { x: "float", y: "float" });

/** Columns and rows a tick. */
export const Velocity = component("Velocity", { x: "float", y: "float" });

export const Hitbox = component("Hitbox", { halfWidth: "float", halfHeight: "float" });

/**
 * A beam whose head is at its Position. The head flies for `flightTicks`, and each point that it
 * passes burns for `trailTicks`, so a whole trail is one entity.
 */
export const Laser = component("Laser", { age: "int", flightTicks: "int", trailTicks: "int" });

export const Health = component("Health", { points: "int" });

/** The moment of grace after a hit. */
export const Invincible = component("Invincible", { ticksLeft: "int" });

export const Timer = component("Timer", { ticksLeft: "int" });

/** Held by the entity `GAME`. `outcome` is PLAYING, WON or LOST. */
export const Progress = component("Progress", {
  round: "int",
  roundTicks: "int",
  score: "int",
  hits: "int",
  outcome: "int",
});

export const PLAYING = 0;
export const WON = 1;
export const LOST = 2;
