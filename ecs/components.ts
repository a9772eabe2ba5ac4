/** A component is a list of fields. A world gives each field one typed array, indexed by entity. */
export type Component = Readonly<Record<string, "float" | "int">>;

export type Store<C extends Component> = {
  readonly [Field in keyof C]: C[Field] extends "float" ? Float64Array : Int32Array;
};

/** The centre, in columns and rows from the arena's top left corner. */
export const Position = { x: "float", y: "float" } as const;

/** Columns and rows a tick. */
export const Velocity = { x: "float", y: "float" } as const;

export const Hitbox = { halfWidth: "float", halfHeight: "float" } as const;

/**
 * A beam whose head is at its Position. The head flies for `flightTicks`, and each point that it
 * passes burns for `trailTicks`, so a whole trail is one entity.
 */
export const Laser = { age: "int", flightTicks: "int", trailTicks: "int" } as const;

export const Health = { points: "int", invincibleTicks: "int" } as const;

export const Timer = { ticksLeft: "int" } as const;

/** Held by the entity `GAME`. `outcome` is PLAYING, WON or LOST. */
export const Progress = { round: "int", roundTicks: "int", score: "int", outcome: "int" } as const;

export const PLAYING = 0;
export const WON = 1;
export const LOST = 2;
