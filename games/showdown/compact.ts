import { type Fields, see } from "gambit-arcade/kit";
import { round, velocity } from "../compact_features.ts";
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
  ships: see.nearest("ships", "Ships", {
    places: 5,
    columns: {
      ...velocity(0.3),
      poised: see.each("1 if it is about to dive", 1, (s: Scene) => (ship) => +isPoised(s, ship)),
    },
  }),
  projectiles: see.nearest("projectiles", "What the ships have fired", {
    places: 4,
    columns: velocity(0.4),
  }),
  bombs: see.nearest("bombs", "Bombs", {
    places: 1,
    columns: { ticksLeft: see.timer("Its fuse") },
  }),
  flagships: see.nearest("flagships", "The flagship", {
    places: 1,
    columns: {
      vy: velocity(0.3).vy,
      health: see.each("Hits that it can still take", 8, (s: Scene) => s.Health.points),
    },
  }),
  shots: see.nearest("shots", "The heart's own lasers", { places: 1 }),
};
