// The default features of `coins`, `boss` and `showdown`, on which learners of release 1.0 rely.
// The kit leaves them out, since a new game has no use for them.
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import type { Crowd } from "../engine/crowd.ts";
import type { Features } from "../engine/game.ts";
import { unit } from "../engine/scale.ts";
import type { Arena } from "../systems/arena.ts";
import type { Rounds } from "../systems/rounds.ts";
import { numbered } from "./feature_names.ts";

type Heart = Readonly<Record<"x" | "y" | "round" | "invincibleTicks", number>>;
type AnyCrowd = Crowd & Partial<Crowd<"vx" | "vy" | "ticksLeft">>;

const HEART_FEATURES = ["x", "y", "round", "invincibleTicks"];
/** For each place in a crowd. `x` and `y` are counted from the heart. */
const PLACE_FEATURES = ["present", "x", "y", "vx", "vy", "ticksLeft"];
const LONG_TICKS = 10 * TICKS_PER_SECOND;

/** The heart, then one feature for each of `scalars`, then each crowd with its number of places. */
export function heartAndCrowds<Seen extends Heart>(
  { width, height, rounds }: Arena & Rounds,
  namedScalars: Readonly<Record<string, (seen: Seen) => number>>,
  namedCrowds: Readonly<Record<string, readonly [pick: (seen: Seen) => AnyCrowd, places: number]>>,
): Features<Seen> {
  const [scalars, crowds] = [Object.values(namedScalars), Object.values(namedCrowds)];
  const names = [
    ...HEART_FEATURES,
    ...Object.keys(namedScalars),
    ...Object.entries(namedCrowds)
      .flatMap(([name, [, places]]) => numbered(`${name}.`, places, PLACE_FEATURES)),
  ];
  const count = names.length;
  return {
    count,
    names,
    write(into, at, seen): void {
      const { x: heartX, y: heartY } = seen;
      into.fill(0, at, at + count);
      into[at++] = 2 * heartX / width - 1;
      into[at++] = 2 * heartY / height - 1;
      into[at++] = seen.round / rounds;
      into[at++] = unit(seen.invincibleTicks / TICKS_PER_SECOND);
      for (const scalar of scalars) into[at++] = unit(scalar(seen));
      for (const [pick, places] of crowds) {
        const { count, x, y, vx, vy, ticksLeft } = pick(seen);
        for (let i = 0, next = at; i < count; i++) {
          into[next++] = 1;
          into[next++] = unit((x[i] - heartX) / width);
          into[next++] = unit((y[i] - heartY) / height);
          into[next++] = vx ? unit(vx[i] / 2) : 0;
          into[next++] = vy ? unit(vy[i]) : 0;
          into[next++] = ticksLeft ? unit(ticksLeft[i] / LONG_TICKS) : 0;
        }
        at += PLACE_FEATURES.length * places;
      }
    },
  };
}
