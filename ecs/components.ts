/** A component's fields by name. An "int" has 32 bits, and drops a fraction that it is given. */
export type Layout = Readonly<Record<string, "float" | "int">>;

/** A named list of fields. A world gives each field one typed array, indexed by entity. */
export interface Component<Name extends string = string, F extends Layout = Layout> {
  /** Its name in a scene and in a spawn. */
  readonly name: Name;
  /** The type of each field. */
  readonly fields: F;
}

/** A component without fields: a state that an entity is in, or is not. */
export type Tag<Name extends string = string> = Component<Name, Record<never, never>>;

/** A component's arrays by field, each indexed by entity. */
export type Store<C extends Component> = {
  readonly [Field in keyof C["fields"]]: C["fields"][Field] extends "float" ? Float64Array
    : Int32Array;
};

/** What to give a component's fields. Those left out are 0. */
export type FieldValues<C extends Component> = { readonly [Field in keyof C["fields"]]?: number };

/** Declares a component: `component("Fuse", { ticksLeft: "int" })`. */
export function component<Name extends string, const F extends Layout>(
  name: Name,
  fields: F,
): Component<Name, F> {
  return { name, fields };
}

/** Declares a tag: `tag("Frozen")`. */
export function tag<Name extends string>(name: Name): Tag<Name> {
  return component(name, {});
}

/** The centre, in columns and rows from the arena's top left corner. On a grid, a square. */
export const Position: Component<"Position", Record<"x" | "y", "float">> = component("Position", {
  x: "float",
  y: "float",
});

/** Columns and rows a tick. `move` applies it. */
export const Velocity: Component<"Velocity", Record<"x" | "y", "float">> = component("Velocity", {
  x: "float",
  y: "float",
});

/** Half the size of the rectangle around a Position that can touch things. `box` makes one. */
export const Hitbox: Component<"Hitbox", Record<"halfWidth" | "halfHeight", "float">> = component(
  "Hitbox",
  { halfWidth: "float", halfHeight: "float" },
);

/**
 * A beam whose head is at its Position. The head flies for `flightTicks`, and each point that it
 * passes burns for `trailTicks`, so a whole trail is one entity. It needs `ageLasers`.
 */
export const Laser: Component<"Laser", Record<"age" | "flightTicks" | "trailTicks", "int">> =
  component("Laser", { age: "int", flightTicks: "int", trailTicks: "int" });

/** What `hurt` takes from. */
export const Health: Component<"Health", Record<"points", "int">> = component("Health", {
  points: "int",
});

/** The grace after a hit. List it as `maybe(Invincible)`, and run `fadeInvincibility`. */
export const Invincible: Component<"Invincible", Record<"ticksLeft", "int">> = component(
  "Invincible",
  { ticksLeft: "int" },
);

/** `countDown` runs it down to 0. */
export const Timer: Component<"Timer", Record<"ticksLeft", "int">> = component("Timer", {
  ticksLeft: "int",
});

/** Held by the entity `GAME`. `outcome` is PLAYING, WON or LOST. */
export const Progress: Component<
  "Progress",
  Record<"round" | "roundTicks" | "score" | "hits" | "outcome", "int">
> = component("Progress", {
  round: "int",
  roundTicks: "int",
  score: "int",
  hits: "int",
  outcome: "int",
});

/** The `Progress.outcome` of a game that is under way. */
export const PLAYING = 0;
/** The `Progress.outcome` of a game that is won. */
export const WON = 1;
/** The `Progress.outcome` of a game that is lost. */
export const LOST = 2;
