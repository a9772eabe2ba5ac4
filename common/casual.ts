// One model of an ordinary player, for every stage and preset. Games are tuned against it, so its
// numbers stay as they are.
import { Random } from "../ecs/random.ts";
import { type Bot, DelayLine } from "../engine/bot.ts";
import { ROWS_PER_COLUMN } from "../engine/canvas.ts";

/** The reactions and the errors of an ordinary player. */
export const CASUAL = {
  lagTicks: 15,
  decisionTicks: 6,
  /** Standard deviations, in columns. */
  positionError: 1,
  landingError: 2.5,
  /** It knows that it misjudges, and gives each danger this much more room. */
  marginColumns: 0.5,
  /** It notices a danger only within so many columns, and so many ticks after its lag. */
  attentionColumns: 18,
  foresightTicks: 48,
  /** With this long to look at a thing, it recalls it half of the time. */
  glanceSeconds: 0.03,
  /** It remembers this many things with ease. For each further one, the chance falls by this factor. */
  memorySpan: 4,
  memoryDecay: 0.9,
} as const;

/** How the ordinary player errs. */
export class Senses {
  /** The bot's own generator, seeded for each episode. */
  readonly random: Random = new Random();

  /** A bell-shaped error with this standard deviation. */
  error(deviation: number): number {
    const { random } = this;
    return deviation * (random.float(-1, 1) + random.float(-1, 1) + random.float(-1, 1));
  }

  /** A copy of an observation in which every crowd's positions are misjudged. */
  blur<Observation>(seen: Observation): Observation {
    const blurred = {} as Observation;
    for (const name in seen) {
      const crowd = seen[name] as { count?: number; x?: Float64Array; y?: Float64Array };
      blurred[name] = !crowd?.x || !crowd.y ? seen[name] : {
        ...seen[name],
        x: crowd.x.slice(0, crowd.count).map((x) => x + this.error(CASUAL.positionError)),
        y: crowd.y.slice(0, crowd.count).map((y) =>
          y + this.error(CASUAL.positionError * ROWS_PER_COLUMN)
        ),
      };
    }
    return blurred;
  }

  /** Whether it recalls the thing at `place`, from 0, of `count` that it saw for `seconds`. */
  recalls(place: number, count: number, seconds: number): boolean {
    let chance = seconds / (seconds + count * CASUAL.glanceSeconds);
    for (let i = CASUAL.memorySpan; i <= place; i++) chance *= CASUAL.memoryDecay;
    return this.random.chance(chance);
  }
}

/** What an ordinary player does in one game. It may use only the four arrows. */
export interface Habits<Observation> {
  /** Called as an episode starts. */
  reset?(): void;
  /** Called at most once in `decisionTicks`. The action is held until the next call. */
  decide(seen: Observation): number;
  /** Called on every tick with the action that is sent, which arrives `lagTicks` later. */
  sent?(action: number): void;
}

/** A bot with an ordinary player's reactions, and these habits. */
export function casualBot<Observation>(
  makeHabits: (senses: Senses) => Habits<Observation>,
): Bot<Observation> {
  const senses = new Senses();
  const habits = makeHabits(senses);
  const reactionDelay = new DelayLine(CASUAL.lagTicks);
  let ticks = 0;
  let action = 0;
  return {
    reset(seed): void {
      senses.random.seed(seed);
      habits.reset?.();
      reactionDelay.clear();
      ticks = 0;
    },
    act(seen): number {
      if (ticks++ % CASUAL.decisionTicks === 0) action = habits.decide(seen);
      habits.sent?.(action);
      return reactionDelay.push(action);
    },
  };
}
