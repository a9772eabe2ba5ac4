import { createBot } from "../../bots/built_in.ts";
import { EventLog } from "../../ecs/events.ts";
import { hashBytes } from "../../ecs/hash.ts";
import { Random } from "../../ecs/random.ts";
import { DelayLine } from "../../engine/bot.ts";
import { Canvas } from "../../engine/canvas.ts";
import { playTurn } from "../../engine/game.ts";
import { STILL } from "../../engine/presentation.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { Match } from "../../replay/match.ts";
import { decodeReplay, encodeReplay, tickLimit } from "../../replay/replay.ts";
import { pick } from "../../testing/rule_samples.ts";
import { randomSetup } from "./random_rules.ts";

const MAX_TICKS_OF_PLAY = 20_000;
const MAX_HOLD_TICKS = 40;
/** The expert's share of a trial's actions. It thinks for longer than a tick takes, so it is rare. */
const SKILLS = [0, 0, 0, 0, 0, 0, 0.5, 1];
/** In one trial of so many, any misuse of a component throws. It is prime, so every game has them. */
const STRICT_EVERY = 251;
/** A strict world is too slow to follow for long. */
const MAX_STRICT_TICKS = 3000;
const DETOUR_TICKS = 20;
/** Under kind rules a game without end may never be lost, but each of its rounds must finish. */
const ROUNDS_FOLLOWED = 8;
const SPELL_TICKS = 50_000;

function check(holds: boolean, fact: string): void {
  if (!holds) throw new Error(`it should hold that ${fact}`);
}

export function isStrict(number: number): boolean {
  return number % STRICT_EVERY === 0;
}

/** One game with random rules and play, all drawn from one number. */
export class Trial {
  readonly match: Match;
  readonly #random: Random;
  readonly #strict: boolean;
  readonly #events = new EventLog();

  constructor(number: number) {
    const random = this.#random = new Random().seed(number);
    const setup = randomSetup(ALL_GAMES[number % ALL_GAMES.length], random);
    const strict = this.#strict = isStrict(number);
    this.match = new Match(setup, random.int(0, 1e9), { events: this.#events, strict });
  }

  /** Throws at the first thing that is wrong. */
  run(): void {
    const { match } = this;
    const random = this.#random;
    const { game } = match.setup;
    const ticks = random.int(
      1,
      game.turns ? 100 : this.#strict ? MAX_STRICT_TICKS : MAX_TICKS_OF_PLAY,
    );
    const act = this.#choosePlayer();
    const checkEvery = game.turns ? 20 : 1000;
    while (match.outcome === "playing" && match.ticks < ticks) {
      this.#play(act());
      if (random.chance(1 / checkEvery)) this.#takeDetour();
    }
    this.#checkSave();
    if (!this.#strict) this.#checkEnding();
  }

  /** The expert, random actions held for a while, or each in turn. */
  #choosePlayer(): () => number {
    const random = this.#random;
    const { setup } = this.match;
    // A planner takes as long to start as a thousand other trials take to finish.
    const skill = setup.game.turns && random.chance(0.99) ? 0 : pick(random, SKILLS);
    const delay = new DelayLine(pick(random, [0, 0, 3, 15]));
    const expert = skill > 0 ? createBot("expert", setup, delay.length) : undefined;
    expert?.reset?.(1);
    let held: number | undefined;
    let ticksLeft = 0;
    return () => {
      if (ticksLeft-- <= 0) {
        ticksLeft = setup.game.turns ? 0 : random.int(0, MAX_HOLD_TICKS);
        held = random.chance(skill) ? undefined : this.#anyAction();
      }
      return held ?? delay.push(expert?.act(this.match.observe()) ?? 0);
    };
  }

  #anyAction(): number {
    return this.#random.int(0, this.match.setup.game.actions.length - 1);
  }

  #play(action: number): void {
    const { match } = this;
    const { score, simulation: { chapter } } = match;
    playTurn(match, action);
    const broken = match.simulation.audit();
    check(broken === undefined, broken ?? "");
    check(
      match.score >= score || match.simulation.chapter?.attempt !== chapter?.attempt,
      "no points are taken away",
    );
  }

  /** Looks at the game in every way, plays on, and comes back by a restore. */
  #takeDetour(): void {
    const { simulation, setup: { game, rules } } = this.match;
    const saved = this.match.snapshot();
    const { count, write } = game.features(rules);
    const features = new Float32Array(count);
    write(features, 0, simulation.observe());
    check(features.every((value) => Math.abs(value) <= 1), "features are from -1 to 1");
    simulation.draw(new Canvas(), { ...STILL, calm: false, events: this.#events.recent });
    for (let tick = 0; tick < DETOUR_TICKS && simulation.outcome === "playing"; tick++) {
      const action = this.#anyAction();
      playTurn(simulation, action);
    }
    simulation.load(saved);
  }

  /** The save is played without the detours, so this also shows that they left no trace. */
  #checkSave(): void {
    const resumed = Match.resume(
      decodeReplay(encodeReplay(this.match.toReplay()), findGame),
      Infinity,
    );
    const [before, after] = [this.match, resumed].map((match) => hashBytes(match.snapshot()));
    check(before === after, "a saved game resumes in the very same state");
  }

  /**
   * From any state, spells of standing still and of random play must come to an end. Every other
   * still one is long, since under kind rules random play can add more to a clock than it takes.
   */
  #checkEnding(): void {
    const { match } = this;
    const action = Math.max(0, match.setup.game.actions.indexOf("action"));
    const attempt = match.simulation.chapter?.attempt ?? 0;
    const round = (): number => match.simulation.chapter?.round ?? match.round;
    const lastRound = round() + ROUNDS_FOLLOWED;
    while (match.outcome === "playing" && (match.simulation.chapter?.attempt ?? 0) <= attempt) {
      if (round() === lastRound) return;
      check(match.ticks < tickLimit(match.setup), "the game can end");
      const spell = Math.floor(match.ticks / SPELL_TICKS) % 10;
      const still = spell !== 1 && spell !== 3;
      this.#play(still ? action : this.#anyAction());
    }
  }
}
