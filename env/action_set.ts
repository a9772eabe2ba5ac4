import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { FULL_STICK } from "../engine/stick.ts";
import type { ActionSetName } from "./options.ts";

/** The actions that an agent chooses from. */
export interface ActionSet {
  readonly names: readonly string[];
  /** By the agent's action: the game's. */
  readonly toGame: Uint8Array;
  /** By the game's action: the agent's. */
  readonly fromGame: Uint8Array;
}

/** "full" is eight directions and none, with and without the button. A game ignores what it lacks. */
export function actionSetOf({ id, actions, controls }: Game, name: ActionSetName): ActionSet {
  if (name === "own") {
    const same = Uint8Array.from(actions.keys());
    return { names: actions, toGame: same, fromGame: same };
  }
  if (controls.kind !== "stick") {
    throw new InputError(`${id} has named keys and no stick, so its only actionSet is "own"`);
  }
  const { actions: names, dx, dy } = FULL_STICK;
  return {
    names,
    toGame: Uint8Array.from(
      names.keys(),
      (action) => controls.stick.encode(dx[action], dy[action], FULL_STICK.isPressed(action)),
    ),
    fromGame: Uint8Array.from(actions, (name) => names.indexOf(name)),
  };
}
