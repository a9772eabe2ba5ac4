import { type Fields, see } from "gambit-arcade/kit";
import { nearest, round, velocity } from "../compact_features.ts";
import { isPoised } from "./flight.ts";
import { observation } from "./observation.ts";
import type { Scene } from "./scene.ts";

const { health, points, x, y, invincibleTicks, reloadTicks, heat, jammed } = observation;

export const compactFeatures: Fields<Scene> = {
  round,
  health,
  points,
  x,
  y,
  invincibleTicks,
  reloadTicks,
  heat,
  jammed,
  ships: nearest("Ships", {
    places: 5,
    of: (s: Scene) => s.ships,
    columns: {
      ...velocity(0.3),
      poised: see.each("1 if it is about to dive", 1, (s: Scene) => (ship) => +isPoised(s, ship)),
    },
  }),
  projectiles: nearest("What the ships have fired", {
    places: 4,
    of: (s: Scene) => s.projectiles,
    columns: velocity(0.4),
  }),
  bombs: nearest("Bombs", {
    places: 1,
    of: (s: Scene) => s.bombs,
    columns: { ticksLeft: see.timer("Its fuse") },
  }),
  flagships: nearest("The flagship", {
    places: 1,
    of: (s: Scene) => s.flagships,
    columns: {
      vy: velocity(0.3).vy,
      health: see.each("Hits that it can still take", 8, (s: Scene) => s.Health.points),
    },
  }),
  shots: nearest("The heart's own lasers", { places: 1, of: (s: Scene) => s.shots }),
};
