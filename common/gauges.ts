/**
 * Readings for the status line.
 *
 * @module
 */
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import type { Color } from "../engine/canvas.ts";
import type { BaseScene } from "../engine/scene.ts";
import type { Rounds } from "../systems/rounds.ts";
import { RED, WHITE } from "./palette.ts";

/** One reading on the status line. */
export interface Gauge {
  /** Its name, which is dropped where room is short. */
  readonly label: string;
  /** Its value. */
  readonly text: string;
  /** Its value during a round's tally, when the game has already entered the next. */
  readonly textInTally?: string;
  /** The value's colour. */
  readonly ink?: Color;
}

/** "Round 2/5", or "Round 2" in a game without end. */
export function round({ world, rules: { rounds } }: BaseScene<Rounds>): Gauge {
  const textOf = (round: number): string => rounds > 0 ? `${round}/${rounds}` : String(round);
  return { label: "Round", text: textOf(world.round), textInTally: textOf(world.round - 1) };
}

/** "Score 00120". */
export function score({ world }: BaseScene): Gauge {
  return { label: "Score", text: String(world.score).padStart(5, "0"), ink: WHITE };
}

/** The player's Health, as hearts out of `most`. */
export function health({ world, player }: BaseScene, most: number, label = "HP"): Gauge {
  const points = world.Health.points[player];
  const text = most > 10 ? `♥ ${points}/${most}` : "♥".repeat(points).padEnd(most, "·");
  return { label, text, ink: RED };
}

/** So many ticks as minutes and seconds. */
export function time(ticks: number, ink?: Color): Gauge {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return { label: "Time", text, ink };
}

/** A bar of `width` cells, `share` of them filled. */
export function meter(share: number, width: number): string {
  return "█".repeat(Math.floor(Math.max(0, Math.min(1, share)) * width)).padEnd(width, "░");
}
