import type { StickControls } from "../../engine/presentation.ts";
import { toTicks } from "../../ecs/runner.ts";
import type { Stick } from "../../engine/stick.ts";
import type { Key } from "../io/keys.ts";
import type { Binding, Bindings } from "../settings.ts";
import { keyLabel } from "../ui/panel.ts";
import type { KeyHint } from "../ui/screen.ts";

/** "timed" is holding on a terminal without releases: a key is down while its repeats come. */
export type Steering = "latch" | "hold" | "timed";

const DIRECTIONS: Partial<Record<Binding, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** A tap of the action key lasts this long, which bridges the gaps between a held key's repeats. */
const TAP_TICKS = 4;
const FIRST_REPEAT_TICKS = toTicks(0.5);
const NEXT_REPEAT_TICKS = toTicks(0.1);

interface Held {
  readonly binding: Binding;
  ticksLeft: number;
  /** It has counted for a tick, so it may now be let go. */
  counted: boolean;
}

/** Turns a person's keys into one action a tick. */
export class StickKeys {
  autofire = false;
  readonly #controls: StickControls;
  /** By key name, the latest last. */
  readonly #held = new Map<string, Held>();
  #latched: Binding | undefined;
  #stopped = false;
  #tapTicks = 0;
  #sawRelease = false;

  constructor(controls: StickControls) {
    this.#controls = controls;
  }

  /** Lets go of everything, so that no key is stuck after a pause. */
  release(): void {
    this.#held.clear();
    this.#latched = undefined;
    this.#tapTicks = 0;
  }

  isToggle(binding: Binding | undefined, steering: Steering): boolean {
    return binding === "autofire" || (binding === "stop" && !this.#spaceActs(steering));
  }

  press({ name, phase }: Key, binding: Binding, steering: Steering): void {
    const meaning = binding === "stop" && this.#spaceActs(steering) ? "action" : binding;
    const held = this.#held.get(name);
    if (phase === "release") {
      this.#sawRelease = true;
      if (held) held.ticksLeft = 0;
    } else if (meaning === "autofire") this.autofire = !this.autofire && !!this.#controls.shooter;
    else if (meaning === "stop") this.#stopped = !this.#stopped;
    else if (meaning === "halt") this.#stopped = true;
    else if (steering === "hold" || (steering === "timed" && this.#sawRelease)) {
      if (!held?.ticksLeft) this.#hold(name, meaning, Infinity);
    } else if (meaning === "action") this.#tapTicks = TAP_TICKS;
    else if (steering === "latch") [this.#latched, this.#stopped] = [meaning, false];
    else {
      this.#held.clear();
      this.#hold(name, meaning, held ? NEXT_REPEAT_TICKS : FIRST_REPEAT_TICKS);
    }
  }

  /** The action for this tick. Of two opposite keys, the later wins. */
  read(stick: Stick): number {
    let [dx, dy] = (!this.#stopped && this.#latched && DIRECTIONS[this.#latched]) || [0, 0];
    let pressed = this.#tapTicks-- > 0 || this.autofire;
    for (const [name, held] of this.#held) {
      if (held.ticksLeft-- <= 0 && held.counted) {
        this.#held.delete(name);
        continue;
      }
      held.counted = true;
      const [x, y] = DIRECTIONS[held.binding] ?? [0, 0];
      [dx, dy] = [x || dx, y || dy];
      pressed ||= held.binding === "action";
    }
    return stick.encode(dx, dy, pressed);
  }

  hints(keys: Bindings, steering: Steering): KeyHint[] {
    const { button, shooter } = this.#controls;
    const label = (binding: Binding): string => keyLabel(keys[binding][0]);
    const latched = steering === "latch";
    const hints: (KeyHint | false)[] = [
      [(["left", "up", "down", "right"] as const).map(label).join(""), latched ? "steer" : "move"],
      !!button && [label(this.#spaceActs(steering) ? "stop" : "action"), button],
      latched && (shooter ? [label("halt"), "stop"] : [label("stop"), "stop/go"]),
      !!shooter && [label("autofire"), `autofire ${this.autofire ? "on" : "off"}`],
    ];
    return hints.filter((hint) => hint !== false);
  }

  #hold(name: string, binding: Binding, ticksLeft: number): void {
    this.#held.delete(name);
    this.#held.set(name, { binding, ticksLeft, counted: false });
  }

  #spaceActs(steering: Steering): boolean {
    return steering !== "latch" || this.#controls.shooter === true;
  }
}
