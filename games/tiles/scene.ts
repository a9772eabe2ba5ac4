import { component, Health, HEART, many, one, type SceneOf, Timer } from "gambit-arcade/kit";
import { Position, Velocity } from "gambit-arcade/kit";
import { ever, type Rules } from "./rules.ts";

export const PHASES = ["countdown", "flash", "move", "reveal"] as const;
export const [COUNTDOWN, FLASH, MOVE, REVEAL] = PHASES.keys();

const MAX_SPARKS = 6;

/** Each round sets the time to move, the time between sparks (0 for none) and whether anything shocks. */
const Board = component("Board", {
  phase: "int",
  moveSeconds: "float",
  sparkTicks: "int",
  hazardous: "int",
});
/** The tile that the heart counts as on, and for how long it has been there while free to move. */
const Footing = component("Footing", { tile: "int", ticks: "int" });
/**
 * Steps walked of this path, and the most of any path in this round, which have been paid for.
 * `earlier` adds up the share that was walked in each earlier round.
 */
const Walk = component("Walk", { steps: "int", paid: "int", earlier: "float" });
const Safe = component("Safe", { tile: "int" });
const Live = component("Live", { tile: "int" });
/** `number` is that of the step which it mimics. */
const Decoy = component("Decoy", { tile: "int", number: "int" });

export const kinds = (rules: Rules) => ({
  /** Its Timer counts down the phase. */
  board: one(Board, Timer),
  player: one(...HEART, Health, Footing, Walk),
  sparks: many(ever(rules.sparksPerSecond) ? MAX_SPARKS : 0, Position, Velocity),
  /** These three exist from the flash to the end of the reveal. A path is in the order of its ids. */
  safeTiles: many(Math.max(...rules.safeTiles), Safe),
  liveTiles: many(Math.max(...rules.liveTiles) + Math.max(...rules.decoys), Live),
  decoys: many(Math.max(...rules.decoys), Decoy),
});

export type Scene = SceneOf<typeof kinds>;
