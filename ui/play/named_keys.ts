import { type Canvas, ROWS_PER_COLUMN } from "../../engine/canvas.ts";
import { BOUND_KEYS, type KeyControls } from "../../engine/presentation.ts";
import type { Point } from "../../systems/movement.ts";
import { boundHint, type KeyHint } from "../hints.ts";
import { type Binding, BINDINGS, type Bindings, DEFAULT_SETTINGS, padKey } from "../settings.ts";
import { fieldOf } from "./clearing.ts";

/** The keys that a game names, laid over the player's bindings. Where they clash, the game wins. */
export class NamedKeys {
  /** Those that the game names by their own character or name. */
  readonly own: readonly string[];
  /** The player's bindings, without those. */
  readonly bindings: Bindings;
  readonly #actions: readonly (readonly [keys: readonly string[], action: string, name: string])[];

  constructor({ keys }: KeyControls, bindings: Bindings) {
    const named = Object.entries(keys).filter((pair): pair is [string, string] => !!pair[1]);
    this.own = named.map(([key]) => key).filter((key) => !BOUND_KEYS.includes(key));
    const free = (binding: Binding, of = bindings): string[] =>
      of[binding].filter((key) => !this.own.includes(key));
    const left = BINDINGS.map((binding) => [binding, free(binding)]);
    this.bindings = Object.fromEntries(left);
    this.#actions = named.map(([key, action]) => {
      if (this.own.includes(key)) return [[key], action, key];
      const bound = [...free(key as Binding), ...key === "action" ? free("stop") : []];
      return [bound.length > 0 ? bound : free(key as Binding, DEFAULT_SETTINGS.keys), action, key];
    });
  }

  /** The name of the action that a key plays, if it plays one. */
  actionOf(key: string): string | undefined {
    return this.#actions.find(([keys, , name]) => keys.includes(key) || key === padKey(name))?.[1];
  }

  /** The keys that a gamepad's buttons stand for: the action key first, if the game has one. */
  get buttons(): string[] {
    const hasAction = this.actionOf(padKey("action")) !== undefined;
    return [...hasAction ? [padKey("action")] : [], ...this.own];
  }

  /**
   * The key that a click on a cell stands for: the arrow that leads there from the player, or else
   * the action key. Empty if the game has neither.
   */
  keyAt(canvas: Canvas, cell?: Point): string {
    if (!cell) return "";
    const keyOf = (name: string): string | undefined =>
      this.#actions.find(([, , named]) => named === name)?.[0][0];
    const { left, top, width, height } = canvas.player ?? fieldOf(canvas);
    const [dx, dy] = [cell.x - left - width / 2, cell.y - top - height / 2];
    const across = keyOf(dx < 0 ? "left" : "right");
    const upright = keyOf(dy < 0 ? "up" : "down");
    const hasRows = keyOf("up") && keyOf("down");
    const reach = hasRows ? Math.abs(dy) / ROWS_PER_COLUMN : (canvas.player?.width ?? 0) / 2;
    const arrow = Math.abs(dx) > reach ? across : hasRows && upright;
    return arrow ?? keyOf("action") ?? "";
  }

  hints(): KeyHint[] {
    return this.#actions.map(([keys, action]) => boundHint(keys, action));
  }

  /** How to pause and to leave, by whichever keys the game has left free. */
  exitHints(touch: boolean): KeyHint[] {
    const { pause, quit } = this.bindings;
    const leave = touch || quit.length === 0 ? [] : [boundHint(quit, "leave")];
    return [boundHint([...pause, "escape"], "pause"), ...leave];
  }
}
