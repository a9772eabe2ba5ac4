import * as kit from "gambit-arcade/kit";
import { narrowPaddle, sendUp, spawnBall } from "./paddle.ts";
import { Armed, type Scene, Wide } from "./scene.ts";

const CAPSULE_WIDTH = 3.5;
const EXTRA_BALL_SLANTS = [-0.3, 0.45];

/** What a capsule can hold, and the rule for how often it does. */
const GIFTS = [
  { chance: "moreChance", give: addBalls },
  { chance: "wideChance", give: widenPaddle },
  { chance: "laserChance", give: armPaddle },
] as const;

export function dropCapsule(scene: Scene, block: number): void {
  const { world, rules, capsules, held, Position, spawn } = scene;
  // A fuse may burn on after a miss.
  if (capsules.size === rules.mostCapsules || held.size > 0) return;
  let roll = world.random.float(0, 1);
  const gift = GIFTS.findIndex(({ chance }) => (roll -= kit.inRound(world, rules[chance])) < 0);
  if (gift < 0) return;
  const capsule = spawn("capsules", {
    Position: { x: Position.x[block], y: Position.y[block] },
    Velocity: { y: kit.perTick(rules.capsuleColumnsPerSecond) * kit.ROWS_PER_COLUMN },
    Hitbox: kit.box(CAPSULE_WIDTH, 1),
    Capsule: { gift },
  });
  kit.confine(world, capsule, rules);
}

export function collectGifts(scene: Scene): void {
  if (scene.rules.mostCapsules === 0) return;
  if (scene.widened.size + scene.armed.size > 0) wearOutGifts(scene);
  if (scene.capsules.size > 0) catchCapsules(scene);
}

function catchCapsules(scene: Scene): void {
  const { world, rules, player, capsules, Capsule, Position, Velocity } = scene;
  for (const capsule of capsules) {
    Position.y[capsule] += Velocity.y[capsule];
    if (kit.overlaps(world, capsule, player)) {
      world.emit("gift", capsule, Capsule.gift[capsule]);
      GIFTS[Capsule.gift[capsule]].give(scene);
      world.despawn(capsule);
    } else if (!kit.isInside(world, capsule, rules)) world.despawn(capsule);
  }
}

function addBalls(scene: Scene): void {
  for (const slant of EXTRA_BALL_SLANTS) {
    if (scene.world.hasRoom("balls")) sendUp(scene, spawnBall(scene), slant, 0);
  }
}

function widenPaddle({ world, rules, player, Hitbox }: Scene): void {
  world.add(player, Wide, { ticksLeft: kit.toTicks(rules.wideSeconds) });
  Hitbox.halfWidth[player] = (rules.paddleWidth + rules.wideColumns) / 2;
  kit.confine(world, player, rules);
}

function armPaddle({ world, rules, player }: Scene): void {
  world.add(player, Armed, { ticksLeft: kit.toTicks(rules.laserSeconds) });
}

function wearOutGifts(scene: Scene): void {
  const { world, widened, armed } = scene;
  for (const paddle of widened) {
    if (--scene.Wide.ticksLeft[paddle] === 0) narrowPaddle(scene);
  }
  for (const paddle of armed) {
    if (--scene.Armed.ticksLeft[paddle] === 0) world.remove(paddle, Armed);
  }
}
