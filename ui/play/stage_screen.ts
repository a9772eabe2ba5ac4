import { toTicks } from "../../ecs/runner.ts";
import { boundHint, type KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Picture, wordsOn } from "../picture.ts";
import type { Screen } from "../screen.ts";
import { bindingOf } from "../settings.ts";
import { drawBanner, drawCount, roundBanner } from "./countdown.ts";
import { type Interlude, interludeAfter, type Place, placeOf } from "./interlude.ts";
import { KeyGuard } from "./key_guard.ts";
import { type LiveInput, liveInput } from "./live_input.ts";
import { drawPause, type Exit, pauseChoice, pauseHints } from "./pause.ts";
import type { Session } from "./session.ts";

const COUNT_FRAMES = 30;
const COUNTDOWN_FRAMES = 3 * COUNT_FRAMES;
/** A banner hides nothing, so it stays on into play for long enough to be read. */
const BANNER_FRAMES = COUNTDOWN_FRAMES + toTicks(2);
const AUTOSAVE_TICKS = toTicks(5);

/** A real-time game in play, with its round banners, tallies, ending and pause. */
export class StageScreen implements Screen {
  readonly tracksReleases = true;
  readonly #session: Session;
  readonly #finish: (exit: Exit) => void;
  readonly #input: LiveInput;
  #countdown = COUNTDOWN_FRAMES;
  #bannerFrames = BANNER_FRAMES;
  #paused = false;
  #interlude: Interlude | undefined;
  #guard = new KeyGuard();

  constructor(session: Session, finish: (exit: Exit) => void) {
    this.#session = session;
    this.#finish = finish;
    this.#input = liveInput(session);
    this.#paused = session.opensPaused();
  }

  hints(): KeyHint[] {
    if (this.#paused) return pauseHints(this.#session);
    if (!this.#interlude) return this.#input.hints();
    const goOn: KeyHint = [["enter"], "go on", "Any key"];
    const { quit } = this.#input.bindings;
    // A finger finds Pause where it was, and leaves by way of it.
    if (this.#session.arcade.display.touch) {
      return this.#isEnding ? [goOn] : [goOn, [["escape"], "pause"]];
    }
    return quit.length > 0 ? [goOn, boundHint(quit, "leave")] : [goOn];
  }

  get ownKeys(): readonly string[] {
    return this.#paused ? [] : this.#input.ownKeys;
  }

  isToggle({ name }: Key): boolean {
    const binding = bindingOf(this.#input.bindings, name);
    return name === "escape" || binding === "pause" || binding === "restart" ||
      this.#input.isToggle(binding);
  }

  press(key: Key): void {
    const binding = key.name === "escape" ? "pause" : bindingOf(this.#input.bindings, key.name);
    if (key.phase === "release") this.#input.press(key, undefined);
    else if (this.#paused) {
      if (key.phase === "press") this.#pressWhilePaused(key);
    } else if (binding === "quit") {
      if (key.phase === "press") this.#finish("quit");
    } else if ((binding === "pause" || binding === "restart") && !this.#isEnding) {
      if (key.phase === "press") this.interrupt();
    } else {
      this.#input.press(key, binding);
      if (this.#interlude && this.#guard.admit() && key.phase === "press") {
        this.#skip(this.#interlude);
      }
    }
  }

  interrupt(): void {
    if (this.#isEnding) return;
    this.#paused = true;
    this.#input.release();
    this.#session.autosave(1);
  }

  isStill(): boolean {
    return this.#paused;
  }

  mustBeSeen(): boolean | undefined {
    const playing = !this.#paused && !this.#interlude && this.#countdown === 0;
    return playing && this.#session.match.simulation.mustBeSeen;
  }

  tick(): void {
    if (this.#paused) return;
    if (!this.#interlude) this.#play();
    if (this.#interlude) this.#playInterlude(this.#interlude);
  }

  draw(picture: Picture, isCovered = false): void {
    const session = this.#session;
    const { outline } = picture;
    if (!this.#paused) {
      const { controls } = session.info;
      const stick = controls.kind === "stick" ? controls : undefined;
      const steers = { buttons: this.#input.buttons };
      Object.assign(outline, { playing: true, steers, moving: true, stick });
      if (this.#interlude) return this.#drawInterlude(picture, this.#interlude);
      outline.click = (cell) => picture.press(this.#input.keyAt(picture, cell));
    }
    const counting = this.#countdown > 0;
    session.draw(picture, {
      paused: this.#paused || (counting && session.match.simulation.mustBeSeen === true),
    });
    const [statusLine = ""] = wordsOn(picture);
    outline.words = [statusLine, ...session.notes];
    if (this.#paused) return isCovered ? undefined : drawPause(picture, session);
    if (counting) {
      drawCount(picture, Math.ceil(this.#countdown / COUNT_FRAMES), session.arcade.surface.ascii);
    }
    if (this.#bannerFrames === 0) return;
    const banner = roundBanner(session.info, this.#place.round);
    drawBanner(picture, banner, session.info.color);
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
    session.frame(() => this.#input.read());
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
    this.#input.beginRound();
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
    this.#input.read();
  }

  #countDown(): void {
    [this.#countdown, this.#bannerFrames] = [COUNTDOWN_FRAMES, BANNER_FRAMES];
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
    return placeOf(setup, simulation);
  }

  /** The game or its stage is over, and cannot be paused. */
  get #isEnding(): boolean {
    return this.#interlude !== undefined && this.#interlude.occasion !== "round";
  }
}
