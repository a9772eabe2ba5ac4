import { toTicks } from "../../ecs/runner.ts";
import type { Attempt, StickControls } from "../../engine/presentation.ts";
import type { Stick } from "../../engine/stick.ts";
import { WHITE } from "../../parts/palette.ts";
import type { Arcade } from "../arcade.ts";
import { boundHint, hintLabel, type KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Picture, wordsOn } from "../picture.ts";
import type { Screen } from "../screen.ts";
import { bindingOf } from "../settings.ts";
import { drawPanel } from "../widgets/panel.ts";
import { ENDING_FRAMES, type Exit, pauseChoice, pauseHints, pausePanel } from "./pause.ts";
import type { Session } from "./session.ts";
import { nudgeHints, type Steering, StickKeys } from "./stick.ts";

const COUNT_FRAMES = 30;
const COUNTDOWN_FRAMES = 3 * COUNT_FRAMES;
const AUTOSAVE_TICKS = toTicks(5);

export function steeringOf({ settings: { controls }, display }: Arcade): Steering {
  if (controls === "latch") return "latch";
  return display.reportsReleases ? "hold" : controls === "hold" ? "timed" : "latch";
}

/** A real-time game in play, with its round banners and its pause. */
export class StageScreen implements Screen {
  readonly tracksReleases = true;
  readonly #session: Session;
  readonly #finish: (exit: Exit) => void;
  readonly #stick: Stick;
  readonly #keys: StickKeys;
  readonly #chapter: string;
  #round: number;
  #countdown = COUNTDOWN_FRAMES;
  #paused = false;
  #endingFrames = 0;

  constructor(session: Session, finish: (exit: Exit) => void) {
    this.#session = session;
    this.#finish = finish;
    this.#stick = (session.match.setup.game.controls as StickControls).stick;
    this.#keys = new StickKeys(session.info.controls as StickControls);
    this.#chapter = session.chapterName;
    this.#round = this.#currentRound();
    this.#paused = session.opensPaused();
  }

  hints(): KeyHint[] {
    const { arcade } = this.#session;
    const { keys } = arcade.settings;
    if (this.#paused) return pauseHints(this.#session);
    const pause = boundHint([...keys.pause, "escape"], "pause");
    const steering = this.#keys.hints(keys, steeringOf(arcade));
    // A touch screen has its own stick and button.
    if (arcade.display.touch) {
      return [
        pause,
        ...steering.filter(([[key]]) => keys.autofire.includes(key)),
      ];
    }
    return [
      ...steering,
      pause,
      boundHint(keys.quit, "leave"),
      [keys.restart.slice(0, 1), "restart", `${hintLabel(boundHint(keys.restart, ""))} twice`],
      ...nudgeHints(keys),
    ];
  }

  isToggle({ name }: Key): boolean {
    const { arcade } = this.#session;
    const binding = bindingOf(arcade.settings.keys, name);
    return name === "escape" || binding === "pause" || binding === "restart" ||
      this.#keys.isToggle(binding, steeringOf(arcade));
  }

  press(key: Key): void {
    const { arcade } = this.#session;
    const binding = key.name === "escape" ? "pause" : bindingOf(arcade.settings.keys, key.name);
    if (key.phase === "release") this.#keys.press(key, undefined, steeringOf(arcade));
    else if (this.#paused) {
      if (key.phase === "press") this.#pressWhilePaused(key);
    } else if (binding === "quit" || binding === "pause" || binding === "restart") {
      if (key.phase !== "press") return;
      if (binding === "quit") this.#finish("quit");
      else this.interrupt();
    } else this.#keys.press(key, binding, steeringOf(arcade));
  }

  interrupt(): void {
    if (this.#session.over || this.#ended) return;
    this.#paused = true;
    this.#keys.release();
    this.#session.autosave(1);
  }

  isStill(): boolean {
    return this.#paused;
  }

  mustBeSeen(): boolean {
    return !this.#paused && this.#countdown === 0 && this.#session.match.simulation.mustBeSeen;
  }

  tick(): void {
    const session = this.#session;
    if (this.#paused) return;
    if (this.#ended) {
      return this.#playEnding(this.#ended.passed, "chapter");
    }
    if (this.#countdown > 0 && !session.over) {
      if (--this.#countdown % COUNT_FRAMES === 0) session.arcade.sound("count", this.#countdown);
      session.events.age(1);
      // This uses up any tap, so that only keys still held count when play starts.
      this.#readKeys();
      return;
    }
    session.frame(() => this.#readKeys());
    session.autosave(AUTOSAVE_TICKS);
    if (session.over) this.#playEnding(session.match.outcome !== "lost", "ended");
    else if (this.#currentRound() !== this.#round && !this.#ended) {
      session.arcade.sound("round");
      this.#round = this.#currentRound();
      this.#countdown = COUNTDOWN_FRAMES;
      if (steeringOf(session.arcade) === "latch") this.#keys.release();
    }
  }

  draw(picture: Picture): void {
    const session = this.#session;
    if (!this.#paused) {
      Object.assign(picture.outline, { steers: true, moving: true, stick: session.info.controls });
    }
    if (this.#ended) return session.drawAttempt(picture, this.#ended, this.#endingFrames);
    const { rounds, color } = session.info;
    const counting = this.#countdown > 0 && !session.over;
    session.draw(picture, {
      paused: this.#paused || (counting && session.match.simulation.mustBeSeen),
    });
    const [statusLine = ""] = wordsOn(picture);
    picture.outline.words = [statusLine];
    if (this.#paused) drawPanel(picture, pausePanel(session));
    else if (counting) {
      const count = Math.ceil(this.#countdown / COUNT_FRAMES);
      const lines = [[`${rounds[this.#round - 1] ?? "Get ready"}   ${count}`, WHITE]] as const;
      drawPanel(picture, { title: `Round ${this.#round}`, color, lines, place: "high" });
    }
  }

  #playEnding(won: boolean, exit: Exit): void {
    if (this.#endingFrames === 0) this.#session.arcade.sound(won ? "won" : "lost");
    if (++this.#endingFrames >= ENDING_FRAMES) this.#finish(exit);
  }

  #readKeys(): number {
    const [, , , x, y] = this.#session.match.simulation.vitals;
    return this.#keys.read(this.#stick, { x, y });
  }

  #pressWhilePaused({ name }: Key): void {
    const choice = pauseChoice(this.#session.arcade.settings.keys, name);
    if (choice === "resume") [this.#paused, this.#countdown] = [false, COUNTDOWN_FRAMES];
    else if (choice) this.#finish(choice);
  }

  #currentRound(): number {
    const { simulation } = this.#session.match;
    return simulation.chapter?.round ?? simulation.round;
  }

  /** The attempt that this screen was showing, once the campaign has gone on from it. */
  get #ended(): Attempt | undefined {
    const { chapterName, match } = this.#session;
    return chapterName === this.#chapter ? undefined : match.simulation.chapter?.previous;
  }
}
