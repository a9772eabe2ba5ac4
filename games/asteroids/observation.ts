import { type Fields, type ObservationOf, see } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { isFiring } from "./ship.ts";

const rows = ({ x, g }: Rules): number => x + g;
const columns = ({ y }: Rules): number => y;

export const observation = {
  x: see.number("This board's rows of asteroids", rows, (s) => s.Field.rows[s.field]),
  y: see.number("Its columns", columns, (s) => s.Field.columns[s.field]),
  g: see.number("Its gap. The field is x + g lines high", rows, (s) => s.Field.gap[s.field]),
  score: see.score,
  ship: see.number("The ship's column, from 0", columns, (s) => s.Position.x[s.player]),
  descents: see.number("The top row's line, from 0", rows, (s) => s.Field.descents[s.field]),
  turnsToDescent: see.number(
    "1 means that the field descends after this turn",
    (rules) => rules.descentTurns,
    ({ field, Timer }) => Timer.ticksLeft[field],
  ),
  laser: see.number(
    "The laser's line while a shot is under way, and otherwise -1",
    rows,
    (scene) => isFiring(scene) ? scene.Position.y[scene.laser] : -1,
  ),
  heights: see.list(
    "The asteroids left in each column. They hang from the top row without a gap",
    (rules) => rules.x,
    (rules) => new Int16Array(rules.y),
    ({ asteroids, Position }, heights) => {
      for (const asteroid of asteroids) heights[Position.x[asteroid]]++;
    },
  ),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;
