import type { EventLog } from "../../ecs/events.ts";
import { toTicks } from "../../ecs/runner.ts";
import { Canvas, type Gauge } from "../../engine/canvas.ts";
import type { Simulation, Stage } from "../../engine/game.ts";
import {
  type Attempt,
  type Ending,
  type Frame,
  type GameInfo,
  STILL,
} from "../../engine/presentation.ts";
import type { Setup } from "../../engine/setup.ts";
import { RED } from "../../common/palette.ts";
import { Picture } from "../picture.ts";
import { describeTally, drawTally, type Tally, tallyPanel } from "./tally.ts";

/** Before the tally: the two endings, and time for a round's last effects to fade. */
const OPENING_FRAMES = { won: toTicks(3.5), lost: toTicks(1.2), round: toTicks(0.75) };
const ROW_FRAMES = 8;
const READING_FRAMES = { least: toTicks(2.5), perItem: toTicks(0.6) };

type Occasion = keyof typeof OPENING_FRAMES;

/** Where a game has got to. In a campaign, that is the stage's own round. */
export interface Place {
  readonly info: GameInfo;
  readonly stage?: Pick<Stage, "game" | "rules">;
  readonly attempt?: number;
  readonly round: number;
}

export function placeOf(setup: Setup, { chapter, stage, round }: Simulation): Place {
  return chapter ? { ...chapter, stage } : { info: setup.game, stage: setup, round };
}

/** What is shown for a tick that began at `before`, if that tick ended a round. */
export function interludeAfter(
  before: Place,
  { chapter, outcome, round }: Simulation,
  events: EventLog,
): Interlude | undefined {
  if (chapter?.previous && (chapter.info !== before.info || chapter.attempt !== before.attempt)) {
    const { previous } = chapter;
    return new Interlude(before, previous.passed ? "won" : "lost", previous, previous);
  }
  if (outcome !== "playing") return new Interlude(before, outcome, events);
  const isNewRound = (chapter?.round ?? round) !== before.round;
  return isNewRound ? new Interlude(before, "round", events) : undefined;
}

/** For the picture that stays once a game is over. A campaign's is its report card. */
export function finalParts({ chapter, outcome }: Simulation): Partial<Frame> {
  return chapter || outcome === "playing" ? {} : { ending: { won: outcome === "won", share: 1 } };
}

/** The status line of a stage in this state. */
function gaugesOf(
  { game, rules }: Pick<Stage, "game" | "rules">,
  state: Uint8Array,
): Canvas["gauges"] {
  const [simulation, canvas] = [game.create(rules), new Canvas()];
  simulation.load(state);
  simulation.draw(canvas, STILL);
  return canvas.gauges;
}

/** The time after a round, while the game stands still: its ending if it has one, then its tally. */
export class Interlude {
  readonly occasion: Occasion;
  /** The stage that ended, if its campaign has gone on. */
  readonly attempt: Attempt | undefined;
  readonly tally: Tally | undefined;
  readonly #lastGauges: readonly Gauge[] | undefined;
  readonly #opening: number;
  readonly #length: number;
  #frames = 0;

  constructor(
    { info, stage, round }: Place,
    occasion: Occasion,
    { items: paid, roundEnd }: { items: EventLog["items"]; roundEnd?: Uint8Array },
    attempt?: Attempt,
  ) {
    const lost = occasion === "lost";
    const items = paid.filter((item) => item.round === round);
    const title = `Round ${round} ${lost ? "lost" : "complete"}`;
    this.occasion = occasion;
    this.attempt = attempt;
    this.tally = info.tallied ? { title, color: lost ? RED : info.color, items } : undefined;
    if (this.tally && occasion === "round" && stage && roundEnd) {
      this.#lastGauges = gaugesOf(stage, roundEnd);
    }
    this.#opening = this.tally || occasion !== "round" ? OPENING_FRAMES[occasion] : 0;
    const reading = READING_FRAMES.least + READING_FRAMES.perItem * items.length;
    this.#length = this.#opening + (this.tally ? reading : 0);
  }

  get done(): boolean {
    return this.#frames >= this.#length;
  }

  /** The tally in words, once it is on show. */
  get words(): string[] {
    return this.tally && this.#frames >= this.#opening ? describeTally(this.tally) : [];
  }

  tick(): void {
    this.#frames++;
  }

  /** From the ending to the tally, or from that to whatever is next. */
  skip(): void {
    this.#frames = this.#frames < this.#opening ? this.#opening : this.#length;
  }

  /** `drawGame` draws the simulation, with these parts of a frame. */
  draw(canvas: Canvas, frame: Frame, drawGame: (parts: Partial<Frame>) => void): void {
    const { attempt, occasion, tally } = this;
    const share = Math.min(1, this.#frames / this.#opening);
    const ending: Ending = { won: occasion === "won", share };
    const parts = occasion === "round"
      ? { betweenRounds: true, lastGauges: this.#lastGauges }
      : { ending };
    // With no effect left to move, the tally stays where it first finds room.
    const settled = share < 1 ? parts : { ...parts, events: [] };
    if (attempt) {
      const events = attempt.events.map((event) => ({ ...event, age: event.age + this.#frames }));
      attempt.draw(canvas, { ...frame, events, ...settled });
    } else drawGame(settled);
    if (!tally || share < 1) return;
    // A GIF's frame is a plain canvas.
    const picture = canvas instanceof Picture ? canvas : undefined;
    if (picture) picture.outline.panel = tallyPanel(tally);
    const shown = 1 + (this.#frames - this.#opening) / ROW_FRAMES;
    drawTally(picture?.text ?? canvas, tally, shown, frame.ascii);
  }
}
