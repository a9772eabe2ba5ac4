/**
 * Readings for the status line.
 *
 * @module
 */
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import type { Color, Gauge } from "../engine/canvas.ts";
import type { Frame } from "../engine/presentation.ts";
import type { BaseScene } from "../engine/scene.ts";
import type { Rounds } from "../systems/rounds.ts";
import { RED, WHITE } from "./palette.ts";

export type { Gauge };

/** "Round 2/5", or "Round 2" in a game without end. */
export function round({ world, rules: { rounds } }: BaseScene<Rounds>): Gauge {
  return { label: "Round", text: rounds > 0 ? `${world.round}/${rounds}` : String(world.round) };
}

/** "Score 00120". Given the frame, it counts what a campaign's retake has kept. */
export function score({ world }: BaseScene, frame?: Frame): Gauge {
  const text = String(world.score + (frame?.keptPoints ?? 0)).padStart(5, "0");
  return { label: "Score", text, textInTally: text, ink: WHITE };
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
