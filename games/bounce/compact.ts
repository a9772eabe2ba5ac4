import { type Fields, see, squashOffset } from "gambit-arcade/kit";
import { group, round, velocity } from "../compact_features.ts";
import { numbered } from "../feature_names.ts";
import { observation } from "./observation.ts";
import { crushRow } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** The wall is summed up in this many strips, side by side. */
const STRIPS = 13;

const { lives, paddleX, paddleWidth, held, armed } = observation;

export const compactFeatures: Fields<Scene> = {
  round,
  lives,
  paddleX,
  paddleWidth,
  held,
  armed,
  balls: see.nearest("balls", "The balls", {
    places: 3,
    columns: {
      ...velocity(0.4),
      x: see.each(
        "Its place across the arena",
        1,
        (s: Scene) => (ball) => 2 * s.Position.x[ball] / s.rules.width - 1,
      ),
    },
  }),
  capsules: see.nearest("capsules", "Falling capsules", { places: 1 }),
  wall: group(
    "The rows that it may still sink, and how full each strip of it is, from the left",
    ["room", ...numbered("", STRIPS)],
    ({ rules, blocks, Position: { x, y } }: Scene) => {
      const stripsPerColumn = STRIPS / rules.width;
      const share = 1 / (rules.blockRows * Math.ceil(rules.blockColumns / STRIPS));
      const counts = new Int32Array(STRIPS);
      return (into) => {
        if (blocks.size === 0) return;
        // Ids run row by row, so the last block is in the lowest.
        into[0] = squashOffset(crushRow(rules) - y[blocks.last]);
        for (const block of blocks) counts[x[block] * stripsPerColumn | 0]++;
        for (let strip = 0; strip < STRIPS; counts[strip++] = 0) {
          into[1 + strip] = counts[strip] * share;
        }
      };
    },
  ),
};
