import type { StickControls } from "../../engine/presentation.ts";
import type { Stick } from "../../engine/stick.ts";
import type { Point } from "../../systems/movement.ts";
import { boundHint, type KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Binding, type Bindings, DEFAULT_SETTINGS, steersByArrows } from "../settings.ts";
import { Latch } from "./latch.ts";
import { Nudges, type Way } from "./nudges.ts";
import { Taps } from "./taps.ts";

/** "timed" is holding on a terminal without releases: a key is down while its repeats come. */
export type Steering = "latch" | "hold" | "timed";

const WAYS: Partial<Record<Binding, Way>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** A tap of the action key lasts this long, which bridges the gaps between a held key's repeats. */
const TAP_TICKS = 4;

interface Held {
  readonly binding: Binding;
  released: boolean;
  /** It has counted for a tick, so it may now be let go. */
  counted: boolean;
}

/** Turns a person's keys into one action a tick. */
export class StickKeys {
  readonly #controls: StickControls;
  /** By the key's place, the latest last. */
  readonly #held = new Map<string, Held>();
  readonly #latch: Latch;
  readonly #fourWay: boolean;
  /** Only on a four-way stick. */
  readonly #arrows = new Taps<Way>();
  readonly #nudges = new Nudges();
  #autofire = false;
  /** Every arrow nudges, for terminals that cannot send it with Shift. */
  #fine = false;
  #tapTicks = 0;

  constructor(controls: StickControls) {
    this.#controls = controls;
    this.#fourWay = controls.stick.isFourWay;
    this.#latch = new Latch(!this.#fourWay);
  }

  /** Lets go of everything, so that no key is stuck after a pause. */
  release(): void {
    this.#held.clear();
    this.#latch.clear();
    this.#arrows.clear();
    this.#nudges.clear();
    this.#tapTicks = 0;
  }

  isToggle(binding: Binding | undefined, steering: Steering): boolean {
    return binding === "autofire" || binding === "fine" ||
      (binding === "stop" && !this.#spaceActs(steering));
  }

  /** A release needs no binding, since modifiers may have given its key another name. */
  press({ place, phase, shift }: Key, binding: Binding | undefined, steering: Steering): void {
    const meaning = binding === "stop" && this.#spaceActs(steering) ? "action" : binding;
    const held = this.#held.get(place);
    const way = meaning && WAYS[meaning];
    if (phase === "release") {
      if (held) held.released = true;
    } else if (meaning === undefined || held?.released === false) return;
    else if (meaning === "autofire") this.#autofire = !this.#autofire && !!this.#controls.shooter;
    else if (meaning === "fine") this.#fine = !this.#fine && !this.#fourWay;
    else if (meaning === "stop") this.#latch.stopped = !this.#latch.stopped;
    else if (meaning === "halt") this.#latch.stopped = true;
    else if (way && !this.#fourWay && (shift || this.#fine)) {
      this.#latch.stopped = true;
      this.#nudges.add(way);
    } else if (steering === "hold") {
      if (way) this.#turn(way);
      this.#held.delete(place);
      this.#held.set(place, { binding: meaning, released: false, counted: false });
    } else if (!way) this.#tapTicks = TAP_TICKS;
    else if (phase === "press") {
      this.#turn(way);
      this.#latch.press(way, steering === "latch");
    }
  }

  /** The action for this tick, for an avatar that is `at`. Of two opposite keys, the later wins. */
  read(stick: Stick, at: Point): number {
    let [dx, dy] = this.#latch.read();
    let pressed = this.#tapTicks-- > 0 || this.#autofire;
    for (const [place, held] of this.#held) {
      if (held.released && held.counted) {
        this.#held.delete(place);
        continue;
      }
      held.counted = true;
      const [x, y] = WAYS[held.binding] ?? [0, 0];
      if (x || y) [dx, dy] = this.#fourWay ? [x, y] : [x || dx, y || dy];
      pressed ||= held.binding === "action";
    }
    [dx, dy] = this.#arrows.take() ?? this.#nudges.read(at) ?? [dx, dy];
    return stick.encode(dx, dy, pressed);
  }

  hints(keys: Bindings, steering: Steering): KeyHint[] {
    const { button, shooter, stick } = this.#controls;
    const arrows = (["left", "up", "down", "right"] as const)
      .filter((way) => (way === "up" || way === "down" ? stick.dy : stick.dx).some(Boolean))
      .flatMap((way) => keys[way].slice(0, 1));
    const latched = steering === "latch";
    const hints: (KeyHint | false)[] = [
      this.#steers && [arrows, this.#fine ? "nudge" : latched ? "steer" : "move"],
      !!button && boundHint(this.#actionKeys(keys, steering), button),
      latched && this.#steers &&
      (shooter ? boundHint(keys.halt, "stop") : boundHint(keys.stop, "stop/go")),
      !!shooter && boundHint(keys.autofire, `autofire ${this.#autofire ? "on" : "off"}`),
    ];
    return hints.filter((hint) => hint !== false);
  }

  /** How to move by one cell, where that is offered. */
  nudgeHints(keys: Bindings): KeyHint[] {
    if (this.#fourWay || !this.#steers) return [];
    if (!steersByArrows(keys)) return [boundHint(keys.fine, "make every move a nudge")];
    return [[[], "nudge one cell", "Shift-arrow"], boundHint(keys.fine, "make every arrow nudge")];
  }

  /** A key that the player has chosen comes before the usual ones. */
  #actionKeys({ action, stop }: Bindings, steering: Steering): readonly string[] {
    const chosen = action.filter((key) => !DEFAULT_SETTINGS.keys.action.includes(key));
    return [...chosen, ...this.#spaceActs(steering) ? stop : [], ...action];
  }

  #turn(way: Way): void {
    this.#nudges.clear();
    if (this.#fourWay) this.#arrows.add(way);
  }

  #spaceActs(steering: Steering): boolean {
    return steering !== "latch" || this.#controls.shooter === true || !this.#steers;
  }

  /** A stick may have the action key alone. */
  get #steers(): boolean {
    return this.#controls.stick.dx.some(Boolean);
  }
}
