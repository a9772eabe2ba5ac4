// How a real-time game reads its player: through a stick, or through the keys that it names.
import type { Canvas } from "../../engine/canvas.ts";
import type { KeyControls, StickControls } from "../../engine/presentation.ts";
import type { Point } from "../../systems/movement.ts";
import type { Arcade } from "../arcade.ts";
import { boundHint, hintLabel, type KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Binding, type Bindings, padKey } from "../settings.ts";
import { NamedKeys } from "./named_keys.ts";
import type { Session } from "./session.ts";
import { type Steering, StickKeys } from "./stick.ts";
import { Taps } from "./taps.ts";

export interface LiveInput {
  /** The keys that the game has taken for itself, and the bindings that are left. */
  readonly ownKeys: readonly string[];
  readonly bindings: Bindings;
  /** The keys that a gamepad's buttons stand for. */
  readonly buttons: readonly string[];
  hints(): KeyHint[];
  isToggle(binding: Binding | undefined): boolean;
  press(key: Key, binding: Binding | undefined): void;
  /** The key that a click on this cell of the game stands for. */
  keyAt(canvas: Canvas, cell?: Point): string;
  /** The action for this tick. */
  read(): number;
  /** Lets go of everything. */
  release(): void;
  /** Lets go of all but the keys that are known to be down. */
  beginRound(): void;
}

export function steeringOf({ settings: { controls }, display }: Arcade): Steering {
  if (controls === "latch") return "latch";
  return display.reportsReleases ? "hold" : controls === "hold" ? "timed" : "latch";
}

export function liveInput(session: Session): LiveInput {
  const { controls } = session.info;
  return controls.kind === "stick"
    ? stickInput(session, controls)
    : keyInput(session, controls as KeyControls);
}

function stickInput({ arcade, match }: Session, controls: StickControls): LiveInput {
  const keys = new StickKeys(controls);
  // A campaign has one stick for all its stages.
  const { stick } = match.setup.game.controls as StickControls;
  const bindings = arcade.settings.keys;
  return {
    ownKeys: [],
    bindings,
    buttons: [padKey("action"), padKey("autofire")],
    hints(): KeyHint[] {
      const pause = boundHint([...bindings.pause, "escape"], "pause");
      const steering = keys.hints(bindings, steeringOf(arcade));
      // A touch screen has its own stick and button.
      if (arcade.display.touch) {
        return [pause, ...steering.filter(([[key]]) => bindings.autofire.includes(key))];
      }
      const twice = `${hintLabel(boundHint(bindings.restart, ""))} twice`;
      return [
        ...steering,
        pause,
        boundHint(bindings.quit, "leave"),
        [bindings.restart.slice(0, 1), "restart", twice],
        ...keys.nudgeHints(bindings),
      ];
    },
    isToggle: (binding) => keys.isToggle(binding, steeringOf(arcade)),
    press: (key, binding) => keys.press(key, binding, steeringOf(arcade)),
    keyAt: () => controls.button ? padKey("action") : "escape",
    read(): number {
      const [, , , x, y] = match.simulation.vitals;
      return keys.read(stick, { x, y });
    },
    release: () => keys.release(),
    beginRound(): void {
      if (steeringOf(arcade) === "latch") keys.release();
    },
  };
}

function keyInput({ arcade, match }: Session, controls: KeyControls): LiveInput {
  const keys = new NamedKeys(controls, arcade.settings.keys);
  const taps = new Taps<number>();
  return {
    ownKeys: keys.own,
    bindings: keys.bindings,
    buttons: keys.buttons,
    hints: () => [...keys.hints(), ...keys.exitHints(arcade.display.touch)],
    isToggle: () => false,
    press({ name, phase }): void {
      const action = match.setup.game.actions.indexOf(keys.actionOf(name) ?? "");
      const counts = phase === "press" || (phase === "repeat" && taps.empty);
      if (action >= 0 && counts) taps.add(action);
    },
    keyAt: (canvas, cell) => keys.keyAt(canvas, cell),
    read: () => taps.take() ?? 0,
    release: () => taps.clear(),
    beginRound: () => taps.clear(),
  };
}
