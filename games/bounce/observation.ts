import { type Fields, type ObservationOf, see } from "gambit-arcade/kit";
import { serveTicks } from "./paddle.ts";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { isArmed } from "./shots.ts";

const theBall = ({ player, Paddle }: Scene): number => Paddle.ball[player];

/** A number for each place in the wall, which `fill` sets. It is empty unless the rules `use` it. */
function grid(
  about: string,
  scale: number,
  use: (rules: Rules) => boolean,
  fill: (scene: Scene, places: Float32Array, firstBlock: number) => void,
): ReturnType<typeof see.list<Scene, Float32Array>> {
  return see.list(
    about,
    scale,
    (rules) => new Float32Array(use(rules) ? rules.blockRows * rules.blockColumns : 0),
    (scene: Scene, places) => fill(scene, places, scene.world.idOf("blocks")),
  );
}

export const observation = {
  round: see.round,
  lives: see.health,
  score: see.score,
  paddleX: see.x,
  held: see.flag("The ball waits on the paddle for the action key", (s) => s.held.size > 0),
  ballX: see.number(
    "The ball, in columns from the left. Of several, it is the same one until that is lost",
    "x",
    (s) => s.Position.x[theBall(s)],
  ),
  ballY: see.number("That ball, in rows from the top", "y", (s) => s.Position.y[theBall(s)]),
  ballVx: see.number("Its columns a tick", 1, (s) => s.Velocity.x[theBall(s)]),
  ballVy: see.number("Its rows a tick; it falls if positive", 0.5, (s) => s.Velocity.y[theBall(s)]),
  streak: see.number("Blocks broken in its flight", 20, (s) => s.Ball.streak[theBall(s)]),
  blocks: see.places("blocks", "The wall, row by row from the top: 1 where a block stands"),
  tough: grid(
    "As `blocks`: the hits until it is a plain block. Empty if the rules have no tough blocks",
    2,
    (rules) => rules.toughShare.some(Boolean),
    (s, places, first) => {
      for (const block of s.toughBlocks) places[block - first] = s.Tough.hits[block];
    },
  ),
  explosive: grid(
    "As `blocks`: 1 if it is explosive, and 2 once it is lit. Empty if the rules have none",
    2,
    (rules) => rules.explosiveShare.some(Boolean),
    (s, places, first) => {
      for (const block of s.explosives) {
        places[block - first] = 1 + Math.sign(s.Fuse.ticksLeft[block]);
      }
    },
  ),
  wallTop: see.number("The row of the wall's first places", "y", (s) => s.Wall.top[s.wall]),
  sinkTicks: see.number(
    "Ticks until the wall sinks a row; 0 if it never does",
    900,
    (s) => s.Wall.sinkTicks[s.wall],
  ),
  serveTicks: see.number(
    "Ticks until a held ball serves itself; 0 if it never does",
    300,
    serveTicks,
  ),
  paddleWidth: see.number("Columns in the paddle", 40, (s) => 2 * s.Hitbox.halfWidth[s.player]),
  wideTicks: see.number("Ticks left of a wide paddle", 900, (s) => s.Wide.ticksLeft[s.player]),
  armed: see.flag("The paddle fires from both ends, while a ball is in flight", isArmed),
  laserTicks: see.number(
    "Ticks left of a capsule's lasers",
    900,
    (s) => s.Armed.ticksLeft[s.player],
  ),
  balls: see.crowd("balls", "Every ball in play", {
    ...see.motion,
    streak: see.each("Blocks broken in its flight", 20, (s) => s.Ball.streak),
  }),
  capsules: see.crowd("capsules", "Falling capsules", {
    ...see.position,
    gift: see.each("0 for more balls, 1 for a wide paddle, 2 for lasers", 2, (s) => s.Capsule.gift),
  }),
  shots: see.crowd("shots", "The paddle's lasers, which fly straight up", see.position),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;
