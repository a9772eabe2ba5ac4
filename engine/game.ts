import type { GameEvent } from "../ecs/events.ts";
import type { WorldOptions } from "../ecs/world.ts";
import type { Bot, BotSetup } from "./bot.ts";
import type { Canvas } from "./canvas.ts";
import type { Avatar, Chapter, Frame, GameInfo, Words } from "./presentation.ts";
import type { Overrides, RuleBook } from "./rules.ts";

/** How a game stands. */
export type Outcome = "playing" | "won" | "lost";

/**
 * What a replay checks: the round, the score, the health and the player's x and y. It leaves out
 * the screen and the memory's layout, so those may change.
 */
export type Vitals = readonly [round: number, score: number, health: number, x: number, y: number];

/** A running game: a pure function of its rules, its seed and one action a tick. */
export interface Simulation<Observation = unknown> {
  /** How it stands. */
  readonly outcome: Outcome;
  /** The points so far. */
  readonly score: number;
  /** The round, from 1. */
  readonly round: number;
  /** The numbers that a replay checks. */
  readonly vitals: Vitals;
  /** How often the player has been hurt. */
  readonly hits: number;
  /** How far the player has got: 2.5 is two rounds and half of a third. Not every game says. */
  readonly progress?: number;
  /** Why the game was lost, such as "hit by the snake". Empty unless it has just been. */
  readonly cause: string;
  /**
   * True on ticks that show what the player must remember, which a slow display must not skip. It
   * is undefined in a game that has no such ticks.
   */
  readonly mustBeSeen: boolean | undefined;
  /** What a rival may see of the player, if anything. */
  readonly avatar?: Avatar;
  /** Only a campaign has chapters. */
  readonly chapter?: Chapter;
  /** That attempt as a game by itself, by which it can be shared. */
  readonly stage?: Stage;

  /** It begins in `round` if that is given, and otherwise where its rules say. */
  reset(seed: number, round?: number): void;
  /**
   * Runs the schedule once. Returns true while a turn is still playing out (a laser in flight, days
   * passing): then call it again with the same action. A real-time game always returns false.
   */
  advance(action: number): boolean;
  /** What a player can see. It is a live view: read it before the next `advance`. */
  observe(): Observation;
  /** Draws it, and changes nothing. */
  draw(canvas: Canvas, frame: Frame): void;
  /** Copies the state to the first `snapshotBytes` of `into`. */
  save(into: Uint8Array): void;
  /** Takes back what `save` copied, from any simulation with the same rules. */
  load(from: Uint8Array): void;
  /** Sets the game aside, so that another can take a turn. It may reuse what it gave before. */
  suspend(into?: unknown): unknown;
  /** Takes back what this simulation's `suspend` gave. It is much quicker than `load`. */
  resume(suspended: unknown): void;
  /** Changes every random draw still to come, and nothing that has happened. */
  reseed(seed: number): void;
  /** Draws new random values for all that is hidden, so that a bot learns nothing from a model. */
  redrawSecrets(): void;
  /** Names an invariant that the state breaks, if it breaks any. */
  audit(): string | undefined;
}

/** Plays one action to the end of its tick or turn. */
export function playTurn(game: Pick<Simulation, "advance">, action: number): void {
  while (game.advance(action));
}

/** A simulation's state as it is now, which its `load` takes. */
export function copyState(simulation: Pick<Simulation, "save">, bytes: number): Uint8Array {
  const state = new Uint8Array(bytes);
  simulation.save(state);
  return state;
}

/** An observation as `count` numbers from -1 to 1, for learning. */
export interface Features<Observation = unknown> {
  /** How many numbers there are. */
  readonly count: number;
  /** One for each, such as "coins.0.x". Without them, they are known by their places. */
  readonly names?: readonly string[];
  /** What the features of each name mean, where the observation's meanings do not say. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** Sets them all, starting at `into[at]`, from what `Simulation.observe` gave. */
  write(into: Float32Array, at: number, observation: Observation): void;
}

/** "full", the default, holds all that a player can see, and "compact" only what is near. */
export type FeatureSet = "full" | "compact";

/** A named set of values for some of a game's rules, such as "easy". */
export interface Preset<Rules> {
  /** A few words on how it plays. */
  readonly about: string;
  /** The rules that differ from their defaults. */
  readonly rules: Overrides<Rules>;
  /** What the player is told, where that differs from the game's own words. */
  readonly info?: Partial<Words>;
  /** Where a headless episode is cut off, if not at the game's own limit. */
  readonly maxTicks?: number;
}

/** What `defineGame` makes, and what every command and env takes. */
export interface Game<Rules = unknown, Observation = unknown> extends GameInfo<Rules, Observation> {
  /** Its name in commands and in stored runs. */
  readonly id: string;
  /** An action is an index into these names. */
  readonly actions: readonly string[];
  /** Its rules, with their defaults and ranges. */
  readonly ruleBook: RuleBook;
  /** The first is the default. A game that gives none has one, called `classic`. */
  readonly presets: Readonly<Record<string, Preset<Rules>>>;
  /** The preset that the menus open on for a newcomer, if not `normal` or else the default. */
  readonly menuPreset?: string;
  /** Rules that differ when the game is played rather than simulated. */
  readonly playRules?: Overrides<Rules>;
  /** Rules that fit the game into the menu's 52×18 preview. */
  readonly previewRules: Overrides<Rules>;
  /** Where a headless episode is cut off: by default at 15 minutes, or 10,000 turns. */
  readonly maxTicks: number;
  /** What each field of the observation means, with nested names joined by dots. */
  readonly meanings: Readonly<Record<string, string>>;
  /** Absent for a real-time game. */
  readonly turns?: Turns<Rules, Observation>;
  /** What the player is told under these rules. Without it, `idea`, `tip` and `rounds` always hold. */
  words?(rules: Rules): Words;
  /** Makes a simulation under these rules. `reset` starts it. */
  create(rules: Rules, options?: WorldOptions): Simulation<Observation>;
  /** The size of a simulation's state under these rules. */
  snapshotBytes(rules: Rules): number;
  /** How an observation becomes numbers under these rules. */
  features(rules: Rules, set?: FeatureSet): Features<Observation>;
  /** Makes a bot that plays well, or throws if the game `lacksExpert`. */
  expert(setup: BotSetup<Rules>): Bot<Observation>;
  /** Its definition gave no expert. */
  readonly lacksExpert?: boolean;
  /** Its player has no Health or Invincible, and it has no `hitWords`, so a result need not count hits. */
  readonly lacksHits?: boolean;
  /** A model of an ordinary player. */
  casual?(setup: BotSetup<Rules>): Bot<Observation>;
}

/** What only a turn-based game has. */
export interface Turns<Rules, Observation> {
  /** Frames for which the full-screen form shows each advance within a turn. */
  readonly framesPerAdvance?: number;
  /** Integer rules that the player is offered before a full-screen game. */
  readonly asksRules?: readonly string[];
  /** The player is asked for a name, which the view gets as `frame.name`. */
  readonly asksName?: boolean;
  /** With this, the ending shows the expert's score. It says whether that is the best possible. */
  isParBest?(rules: Rules): boolean;
  /** How the game stands, for a screen reader. Without it, the words on the screen are read. */
  describe?(observation: Observation, rules: Rules, events: readonly GameEvent[]): string[];
  /** The game as lines of text, for pipes and screen readers. */
  playPlain?(io: PlainConsole<Rules, Observation>): Promise<void>;
}

/** All that a plain form may touch. */
export interface PlainConsole<Rules, Observation> {
  /** The next line without its ending, or undefined when the input has ended. */
  readLine(): Promise<string | undefined>;
  /** Writes exactly this text. Await it, so that output streams. */
  print(text: string): Promise<void>;
  /** One line for standard error. */
  note(line: string): void;
  /** Starts the game, once, with these rules laid over those that the user chose. */
  start(rules?: Overrides<Rules>): PlainMatch<Rules, Observation>;
}

/** The game that a plain form is playing. */
export interface PlainMatch<Rules, Observation> {
  /** The rules in force. */
  readonly rules: Rules;
  /** The preset, how hard it is, and the seed, in words. */
  readonly about: string;
  /** How it stands. */
  readonly outcome: Outcome;
  /** The points so far. */
  readonly score: number;
  /** As `Simulation.advance`, and the action is recorded. */
  advance(action: number): boolean;
  /** As `Simulation.observe`. */
  observe(): Observation;
  /** The events since this was last called. */
  drainEvents(): GameEvent[];
}

/** All that it takes to play a campaign's stage outside it. */
export interface Stage {
  /** The stage's own game. */
  readonly game: Game;
  /** Its rules in this campaign. */
  readonly rules: unknown;
  /** The seed of this attempt. */
  readonly seed: number;
  /** The stage's action for each of the campaign's. */
  readonly actions: ArrayLike<number>;
}
