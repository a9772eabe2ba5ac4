import { toTicks } from "../../ecs/runner.ts";
import type { StickControls } from "../../engine/presentation.ts";
import type { Stick } from "../../engine/stick.ts";
import type { Arcade } from "../arcade.ts";
import { boundHint, hintLabel, type KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Picture, wordsOn } from "../picture.ts";
import type { Screen } from "../screen.ts";
import { bindingOf } from "../settings.ts";
import { drawBanner, drawCount } from "./countdown.ts";
import { type Interlude, interludeAfter, type Place, placeOf } from "./interlude.ts";
import { KeyGuard } from "./key_guard.ts";
import { drawPause, type Exit, pauseChoice, pauseHints } from "./pause.ts";
import type { Session } from "./session.ts";
import { nudgeHints, type Steering, StickKeys } from "./stick.ts";

const COUNT_FRAMES = 30;
const COUNTDOWN_FRAMES = 3 * COUNT_FRAMES;
/** A banner hides nothing, so it stays on into play for long enough to be read. */
const BANNER_FRAMES = COUNTDOWN_FRAMES + toTicks(2);
const AUTOSAVE_TICKS = toTicks(5);

export function steeringOf({ settings: { controls }, display }: Arcade): Steering {
  if (controls === "latch") return "latch";
  return display.reportsReleases ? "hold" : controls === "hold" ? "timed" : "latch";
}

/** A real-time game in play, with its round banners, tallies, ending and pause. */
export class StageScreen implements Screen {
  readonly tracksReleases = true;
  readonly #session: Session;
  readonly #finish: (exit: Exit) => void;
  readonly #stick: Stick;
  readonly #keys: StickKeys;
  #countdown = COUNTDOWN_FRAMES;
  #bannerFrames = BANNER_FRAMES;
  #paused = false;
  #interlude: Interlude | undefined;
  #guard = new KeyGuard();

  constructor(session: Session, finish: (exit: Exit) => void) {
    this.#session = session;
    this.#finish = finish;
    this.#stick = (session.match.setup.game.controls as StickControls).stick;
    this.#keys = new StickKeys(session.info.controls as StickControls);
    this.#paused = session.opensPaused();
  }

  hints(): KeyHint[] {
    const { arcade } = this.#session;
    const { keys } = arcade.settings;
    if (this.#paused) return pauseHints(this.#session);
    if (this.#interlude) return [[["enter"], "go on", "Any key"], boundHint(keys.quit, "leave")];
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
    } else if (binding === "quit") {
      if (key.phase === "press") this.#finish("quit");
    } else if ((binding === "pause" || binding === "restart") && !this.#isEnding) {
      if (key.phase === "press") this.interrupt();
    } else {
      this.#keys.press(key, binding, steeringOf(arcade));
      if (this.#interlude && this.#guard.admit() && key.phase === "press") {
        this.#skip(this.#interlude);
      }
    }
  }

  interrupt(): void {
    if (this.#isEnding) return;
    this.#paused = true;
    this.#keys.release();
    this.#session.autosave(1);
  }

  isStill(): boolean {
    return this.#paused;
  }

  mustBeSeen(): boolean {
    const playing = !this.#paused && !this.#interlude && this.#countdown === 0;
    return playing && this.#session.match.simulation.mustBeSeen;
  }

  tick(): void {
    if (this.#paused) return;
    if (!this.#interlude) this.#play();
    if (this.#interlude) this.#playInterlude(this.#interlude);
  }

  draw(picture: Picture): void {
    const session = this.#session;
    const { outline } = picture;
    if (!this.#paused) {
      Object.assign(outline, { steers: true, moving: true, stick: session.info.controls });
      if (this.#interlude) return this.#drawInterlude(picture, this.#interlude);
    }
    const counting = this.#countdown > 0;
    session.draw(picture, {
      paused: this.#paused || (counting && session.match.simulation.mustBeSeen),
    });
    const [statusLine = ""] = wordsOn(picture);
    outline.words = [statusLine, ...session.notes];
    if (this.#paused) return drawPause(picture, session);
    if (counting) {
      drawCount(picture, Math.ceil(this.#countdown / COUNT_FRAMES), session.arcade.surface.ascii);
    }
    if (this.#bannerFrames === 0) return;
    const { rounds, color } = session.info;
    const { round } = this.#place;
    const banner = [`Round ${round}`, ...rounds.slice(round - 1, round)].join(" - ");
    drawBanner(picture, banner, color);
    outline.words = [...outline.words, banner];
  }

  #play(): void {
    const session = this.#session;
    if (this.#bannerFrames > 0) this.#bannerFrames--;
    if (this.#countdown > 0) {
      if (--this.#countdown % COUNT_FRAMES === 0) session.arcade.sound("count", this.#countdown);
      return this.#standStill();
    }
    const before = this.#place;
    session.frame(() => this.#readKeys());
    this.#interlude = interludeAfter(before, session.match.simulation, session.events);
    session.autosave(this.#interlude ? 1 : AUTOSAVE_TICKS);
    if (this.#interlude) {
      session.arcade.sound(this.#interlude.occasion);
      this.#guard = new KeyGuard();
    } else if (session.over) this.#finish("ended");
  }

  #playInterlude(interlude: Interlude): void {
    interlude.tick();
    this.#guard.tick();
    this.#standStill();
    // A key that is still being mashed would answer the result, so that waits until it stops.
    if (interlude.done && (this.#guard.quiet || !this.#isEnding)) this.#leave(interlude);
  }

  #skip(interlude: Interlude): void {
    interlude.skip();
    if (interlude.done) this.#leave(interlude);
  }

  #leave({ attempt }: Interlude): void {
    if (this.#isEnding) return this.#finish(attempt ? "chapter" : "ended");
    this.#interlude = undefined;
    this.#countDown();
    if (steeringOf(this.#session.arcade) === "latch") this.#keys.release();
  }

  #drawInterlude(picture: Picture, interlude: Interlude): void {
    const session = this.#session;
    interlude.draw(picture, session.arcade.frame({}), (parts) => session.draw(picture, parts));
    const [statusLine = ""] = wordsOn(picture);
    const { words } = interlude;
    Object.assign(picture.outline, {
      words: words.length > 0 ? words : [statusLine],
      moving: words.length === 0,
      click: () => picture.press("enter"),
    });
  }

  #standStill(): void {
    this.#session.events.age(1);
    // This uses up any tap, so that only keys still held count when play starts.
    this.#readKeys();
  }

  #countDown(): void {
    [this.#countdown, this.#bannerFrames] = [COUNTDOWN_FRAMES, BANNER_FRAMES];
  }

  #readKeys(): number {
    const [, , , x, y] = this.#session.match.simulation.vitals;
    return this.#keys.read(this.#stick, { x, y });
  }

  #pressWhilePaused({ name }: Key): void {
    const choice = pauseChoice(this.#session.arcade.settings.keys, name);
    if (choice === "resume") {
      this.#paused = false;
      this.#countDown();
    } else if (choice) this.#finish(choice);
  }

  get #place(): Place {
    const { setup, simulation } = this.#session.match;
    return placeOf(setup.game, simulation);
  }

  /** The game or its stage is over, and cannot be paused. */
  get #isEnding(): boolean {
    return this.#interlude !== undefined && this.#interlude.occasion !== "round";
  }
}
