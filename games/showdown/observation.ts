import { type Fields, type ObservationOf, see, toTicks } from "gambit-arcade/kit";
import { accuracy, multiplier } from "./chain.ts";
import { isPoised } from "./flight.ts";
import { Arriving, Diver, Diving, Jammed, type Scene, Sniper, Weaver } from "./scene.ts";

export const observation = {
  round: see.round,
  health: see.health,
  score: see.score,
  points: see.number(
    "Points in this round, before any multiplier",
    (rules) => rules.roundPoints,
    (s) => s.Tally.points[s.player],
  ),
  x: see.x,
  y: see.y,
  invincibleTicks: see.invincibleTicks,
  reloadTicks: see.number(
    "Until the gun can fire",
    toTicks(0.5),
    (s) => s.Timer.ticksLeft[s.player],
  ),
  shots: see.crowd("shots", "The heart's own lasers", see.motion),
  ships: see.crowd("ships", "The ships", {
    ...see.motion,
    weaver: see.tagged("1 if it swings up and down", Weaver),
    sniper: see.tagged("1 if it sidesteps and leads its shots", Sniper),
    diver: see.tagged("1 if it has yet to dive", Diver),
    poised: see.each("1 if it is about to dive", 1, (s: Scene) => (ship) => +isPoised(s, ship)),
    diving: see.tagged("1 if it is diving at the heart", Diving),
  }),
  bombs: see.crowd("bombs", "The bombs", { ...see.motion, ticksLeft: see.timer("Its fuse") }),
  projectiles: see.crowd("projectiles", "What the ships have fired", see.motion),
  flagships: see.crowd("flagships", "The flagship, once it has come", {
    ...see.motion,
    health: see.each("Hits on its core that it can still take", 30, (s) => s.Health.points),
    arriving: see.tagged("1 while it is arriving, and harmless", Arriving),
  }),
  heat: see.number("The gun's heat, from 0 to 1", 1, (s) => s.Heat.level[s.player]),
  jammed: see.flag("Whether the gun has overheated", (s) => s.world.has(s.player, Jammed)),
  chain: see.number("Hits in the chain", 50, (s) => s.Chain.hits[s.player]),
  multiplier: see.number("What the chain multiplies points by", 9, multiplier),
  accuracy: see.number("The share of this round's shots that hit", 1, accuracy),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;
