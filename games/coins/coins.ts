import * as kit from "gambit-arcade/kit";
import { earn } from "./chain.ts";
import { mostCoins, type Scene, Special } from "./scene.ts";

/** Larger than it looks: in a terminal that reports no key releases, one exact row is hard to stop on. */
const COIN_BOX = kit.box(2.5, 1.5);
/** From one coin of a trail to the next. Trails lie straight, so that one arrow takes them all. */
const TRAIL_STEPS = [{ x: 4, y: 0 }, { x: -4, y: 0 }, { x: 0, y: 2 }, { x: 0, y: -2 }];
/** A crowded arena may have no room for a trail. Then it waits for another tick. */
const TRAIL_TRIES = 20;

export function randomCell({ world: { random }, rules }: Scene): kit.Point {
  return kit.middleOfCell(random.int(1, rules.width - 2), random.int(0, rules.height - 1));
}

/** Whether a cell is in the arena, and close to neither the heart nor a coin. */
function hasRoom({ world, rules, player, coins }: Scene, cell: kit.Point): boolean {
  return cell.x > 1 && cell.x < rules.width - 1 && cell.y > 0 && cell.y < rules.height &&
    kit.distanceTo(world, player, cell) >= rules.heartSpacing &&
    coins.entities.every((coin) => kit.distanceTo(world, coin, cell) >= rules.coinSpacing);
}

export function findRoom(scene: Scene): kit.Point {
  while (true) {
    const cell = randomCell(scene);
    if (hasRoom(scene, cell)) return cell;
  }
}

export function dropCoins(scene: Scene): void {
  const { rules, coins } = scene;
  if (rules.trailCoins === 1) {
    while (coins.size < rules.coinsAtOnce) drop(scene, [findRoom(scene)]);
    return;
  }
  for (let i = 0; i < TRAIL_TRIES && coins.size + rules.trailCoins <= mostCoins(rules); i++) {
    tryTrail(scene);
  }
}

function tryTrail(scene: Scene): void {
  const { world, rules } = scene;
  const cells = [randomCell(scene)];
  const step = TRAIL_STEPS[world.random.int(0, TRAIL_STEPS.length - 1)];
  for (let place = 1; place < rules.trailCoins; place++) {
    cells.push({ x: cells[0].x + place * step.x, y: cells[0].y + place * step.y });
  }
  if (cells.every((cell) => hasRoom(scene, cell))) drop(scene, cells);
}

/** Coins that land together fade together, and only the last of them can be special. */
function drop({ world: { random }, rules, spawn }: Scene, cells: readonly kit.Point[]): void {
  const [least, most] = rules.coinLastsSeconds;
  const regularTicks = most > 0 ? Math.max(1, kit.toTicks(random.float(least, most))) : 0;
  for (const Position of cells) {
    const Special = Position === cells.at(-1) && random.chance(rules.specialChance);
    const ticksLeft = Special ? kit.toTicks(rules.specialLastsSeconds) : regularTicks;
    spawn("coins", { Position, Hitbox: COIN_BOX, Special, Timer: ticksLeft > 0 && { ticksLeft } });
  }
}

export function collectCoins(scene: Scene): void {
  const { world, player, coins } = scene;
  for (let coin; (coin = kit.firstOverlap(world, player, coins));) collect(scene, coin);
}

function collect(scene: Scene, coin: number): void {
  const { world, rules, clock, Timer } = scene;
  const special = world.has(coin, Special);
  const worth = special ? rules.specialCoins : 1;
  if (special) Timer.ticksLeft[clock] += kit.toTicks(rules.specialSeconds);
  earn(scene, worth);
  world.emit(special ? "special" : "coin", coin, worth);
  world.despawn(coin);
}

export function expireCoins({ world, fadingCoins }: Scene): void {
  kit.despawnDue(world, fadingCoins);
}
