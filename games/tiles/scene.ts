import { component, Health, HEART, many, one, type SceneOf, Timer } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

export const PHASES = ["countdown", "flash", "move", "reveal"] as const;
export const [COUNTDOWN, FLASH, MOVE, REVEAL] = PHASES.keys();

const Board = component("Board", { phase: "int" });
/** The tile that the heart counts as on, and for how long it has been there while free to move. */
const Footing = component("Footing", { tile: "int", ticks: "int" });
const Safe = component("Safe", { tile: "int" });

export const kinds = (rules: Rules) => ({
  /** Its Timer counts down the phase. */
  board: one(Board, Timer),
  player: one(...HEART, Health, Footing),
  /** They exist from the flash to the end of the reveal. */
  safeTiles: many(Math.max(...rules.safeTiles), Safe),
});

export type Scene = SceneOf<typeof kinds>;
