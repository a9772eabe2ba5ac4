import { type Arena, toTicks } from "gambit-arcade/kit";
import { cooldownTicks, warn, warningTicks } from "./beams.ts";
import { AIMED, type Line, SCRIPTS } from "./patterns.ts";
import type { Scene } from "./scene.ts";

/** Starts the round's next attack once the last has been warned of, fired and rested from. */
export function attack(scene: Scene): void {
  const { world, boss, Boss } = scene;
  const wait = world.Timer.ticksLeft[boss];
  if (Boss.safeQuadrant[boss] > 0 && wait === cooldownTicks(scene)) Boss.safeQuadrant[boss] = 0;
  if (wait === 0) startAttack(scene);
}

function startAttack(scene: Scene): void {
  const { world, rules, boss, Boss } = scene;
  const { attacks } = SCRIPTS[Boss.script[boss]];
  if (attacks.length === 0) return;
  const turn = Boss.attacks[boss]++;
  const next =
    attacks[rules.varied ? world.random.int(0, attacks.length - 1) : turn % attacks.length];
  const arrival = next === "quadrants" ? warnOfBarrage(scene) : warnOfLines(scene, next);
  world.Timer.ticksLeft[boss] = arrival + toTicks(rules.trailSeconds) + cooldownTicks(scene);
}

function warnOfLines(scene: Scene, lines: readonly Line[]): number {
  const { rules, player, Position } = scene;
  const cell = (x: number, y: number): number[] => [
    x === AIMED ? Math.floor(Position.x[player]) : Math.round(x * (rules.width - 1)),
    y === AIMED ? Math.floor(Position.y[player]) : Math.round(y * (rules.height - 1)),
  ];
  return Math.max(
    ...lines.map(([fromX, fromY, toX, toY]) =>
      warn(scene, cell(fromX, fromY), cell(toX, toY), warningTicks(scene))
    ),
  );
}

/** The cells of quadrant 1 to 4, with `right` and `bottom` just outside. */
export function quadrantCells(
  { width, height }: Arena,
  quadrant: number,
): Record<"left" | "right" | "top" | "bottom", number> {
  const [left, right] = quadrant % 2 === 1 ? [0, width >> 1] : [width >> 1, width];
  const [top, bottom] = quadrant <= 2 ? [0, height >> 1] : [height >> 1, height];
  return { left, right, top, bottom };
}

/** Sweeps every row from the far wall, and stops short of the safe quadrant. */
function warnOfBarrage(scene: Scene): number {
  const { world, rules, boss, Boss } = scene;
  Boss.safeQuadrant[boss] = world.random.int(1, 4);
  const { left, right, top, bottom } = quadrantCells(rules, Boss.safeQuadrant[boss]);
  const wall = left === 0 ? rules.width - 1 : 0;
  let arrival = 0;
  for (let wave = 0; wave < rules.barrageWaves; wave++) {
    for (let row = 0; row < rules.height; row++) {
      const sheltered = row >= top && row < bottom;
      const end = !sheltered ? rules.width - 1 - wall : left === 0 ? right : left - 1;
      const delay = warningTicks(scene) + wave * toTicks(rules.trailSeconds) + row % 3 * 3;
      arrival = Math.max(arrival, warn(scene, [wall, row], [end, row], delay));
    }
  }
  return arrival;
}
