import { type Fields, type ObservationOf, see } from "gambit-arcade/kit";
import { Golden, type Scene } from "./scene.ts";

/** What a bot sees. Features for learning, and the meanings in `arcade list`, follow from it. */
export const observation = {
  health: see.health,
  score: see.score,
  x: see.x,
  drops: see.crowd("drops", "The drops in the air", {
    ...see.position,
    golden: see.tagged("1 if it is worth 5 points", Golden),
  }),
} satisfies Fields<Scene>;

/** A short set of features, for `featureSet: "compact"`, whose length no rule changes. */
export const compactFeatures = {
  x: see.x,
  drops: see.nearest("drops", "The nearest drops", {
    places: 3,
    columns: { golden: see.tagged("1 if it is worth 5 points", Golden) },
  }),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;
