import type { GameEvent, TallyItem } from "../ecs/events.ts";
import type { Canvas, Color, Gauge } from "./canvas.ts";
import type { Stick } from "./stick.ts";

/** What a view gets beside the state. None of it can reach the simulation. */
export interface Frame {
  /** The last 128, oldest first. */
  readonly events: readonly GameEvent[];
  /** No blinking, flashing or shaking. */
  readonly calm: boolean;
  /** Glyphs become ASCII on their way out anyway; this lets a view pick better ones itself. */
  readonly ascii: boolean;
  /** Nothing will look dim or coloured. */
  readonly colorless: boolean;
  /** The player has paused: hide whatever it would be cheating to study. */
  readonly paused: boolean;
  /** What the player typed for a game that `asksName`: any text at all. */
  readonly name: string;
  /** The answer to the last typed command, if that was not an action. */
  readonly reply: readonly string[];
  /** A few words each on how the run stands, such as a campaign's total. */
  readonly notes: readonly string[];
  /** It is a learner's observation, which must not change between releases. */
  readonly observed?: boolean;
  /** The display enlarges what is drawn to fill its window, so take no more room than is needed. */
  readonly fitted?: boolean;
  /** The rival in a race. */
  readonly ghost?: Avatar;
  /** The last round's tally is due: leave out what the next round has set up, but for the player. */
  readonly betweenRounds?: boolean;
  /** Between rounds, the status line as the last round ended. */
  readonly lastGauges?: readonly Gauge[];
  /** In a campaign's retake, the points that stand from earlier attempts at the stage. */
  readonly keptPoints?: number;
  /** Set once the game is over. */
  readonly ending?: Ending;
}

/** The game is over, and its ending is `share` of the way through. At 1 it has come to rest. */
export interface Ending {
  /** False if the game was lost. */
  readonly won: boolean;
  /** From 0 to 1. */
  readonly share: number;
}

/** The heart or the paddle: its centre, and its width in columns. */
export interface Avatar {
  /** In columns from the arena's left. */
  readonly x: number;
  /** In rows from its top. */
  readonly y: number;
  /** In columns. */
  readonly width: number;
}

/** The frame for a picture of the state alone. */
export const STILL: Frame = {
  events: [],
  calm: true,
  ascii: false,
  colorless: false,
  paused: false,
  name: "",
  reply: [],
  notes: [],
};

/** How keys become a game's actions. The terminal does the mapping. */
export type Controls<Rules = unknown, Observation = unknown> =
  | StickControls
  | KeyControls
  | PromptControls<Rules, Observation>;

/** A direction and the action key, read on every tick. */
export interface StickControls {
  /** It tells the three kinds of controls apart. */
  readonly kind: "stick";
  /** The directions, and whether there is an action key. Its actions are the game's. */
  readonly stick: Stick;
  /** What the action key does, as a verb. None if the game has no use for it. */
  readonly button?: string;
  /** Space fires rather than stops, and autofire is offered. */
  readonly shooter?: boolean;
}

/** One action for each press of a key. On a touch screen each key is a button. */
export interface KeyControls {
  /** It tells the three kinds of controls apart. */
  readonly kind: "keys";
  /**
   * The name of the action that each key plays. `left`, `right`, `up`, `down` and `action` follow
   * the player's settings. Any other key is a lower-case letter, a digit, a sign, `space`, `enter`
   * or `backspace`. It outranks the arcade's own use of that key, but Esc always pauses and `?` is
   * always help. A held key repeats. Up to 60 presses wait for their ticks, or 8 for their turns,
   * and any more are dropped.
   */
  readonly keys: Readonly<Partial<Record<string, string>>>;
  /** The game does not wait: a tick without a key plays action 0, and quick taps are queued. */
  readonly realTime?: boolean;
}

/** The names in `KeyControls.keys` that stand for whichever keys the player has bound to them. */
export const BOUND_KEYS: readonly string[] = ["left", "right", "up", "down", "action"];

export function isRealTime(controls: Controls<never, never>): boolean {
  return controls.kind === "stick" || (controls.kind === "keys" && controls.realTime === true);
}

/**
 * A typed command a turn. The digits from 1 pick among `commands`. The view draws `frame.reply`,
 * and leaves the last two rows free.
 */
export interface PromptControls<Rules = unknown, Observation = unknown> {
  /** It tells the three kinds of controls apart. */
  readonly kind: "prompt";
  /** At most nine can be picked by a digit. On a touch screen each is a button. */
  readonly commands: readonly string[];
  /** What a typed line means. It must change nothing. */
  interpret(line: string, observation: Observation, rules: Rules): Command;
}

/** What a typed line does: it plays an action, gets an answer in `frame.reply`, or leaves. */
export type Command = { action: number } | { reply: readonly string[] } | "quit";

/** How a game, or the stage that a campaign has reached, presents itself to a person. */
export interface GameInfo<Rules = unknown, Observation = unknown> {
  /** Its name on the screen. */
  readonly title: string;
  /** A stage's course code, such as ENGG1300. The game also answers to it. */
  readonly course?: string;
  /** The colour of its briefing, its banners and its line in the menu. */
  readonly color: Color;
  /** What to do, in a sentence or three. */
  readonly idea: string;
  /** One sentence of advice. */
  readonly tip: string;
  /** One short line for each round's banner. Empty for a game without rounds. */
  readonly rounds: readonly string[];
  /** How keys become actions. */
  readonly controls: Controls<Rules, Observation>;
  /** What a result calls one of the simulation's `hits`, and several, if not "hits taken". */
  readonly hitWords?: readonly [one: string, many: string];
  /** A real-time game that names its points in `addScore` can end each round with a tally. */
  readonly tallied?: boolean;
}

/** What a player is told, which may depend on the rules. */
export type Words = Pick<GameInfo, "idea" | "tip" | "rounds">;

/** The stage that a campaign has reached. */
export interface Chapter {
  /** How the stage presents itself. */
  readonly info: GameInfo;
  /** From 1. More means that the last attempt failed. */
  readonly attempt: number;
  /** The stage's own round. */
  readonly round: number;
  /** Paragraphs to tell before it. */
  readonly story: readonly string[];
  /** The attempt before this one, as it ended. It is kept only for a game with an event log. */
  readonly previous?: Attempt;
}

/** One try at a stage of a campaign. */
export interface Attempt {
  /** How the stage presents itself. */
  readonly info: GameInfo;
  /** Whether the stage was won. */
  readonly passed: boolean;
  /** The stage's own points. */
  readonly score: number;
  /** How often the player was hurt. */
  readonly hits: number;
  /** Why it was failed, if it was. */
  readonly cause: string;
  /** The least score for each grade, if it is graded. */
  readonly marks?: readonly number[];
  /** Its last events, which the campaign's log has dropped. */
  readonly events: readonly GameEvent[];
  /** What its last rounds paid, and what a retake has taken back. */
  readonly items: readonly TallyItem[];
  /** Draws the stage as it ended. */
  draw(canvas: Canvas, frame: Frame): void;
}
