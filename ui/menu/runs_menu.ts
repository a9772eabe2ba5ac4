import type { Area } from "../../engine/canvas.ts";
import type { Game } from "../../engine/game.ts";
import { setUpPlay } from "../../engine/setup.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { GREY } from "../../common/palette.ts";
import type { Replay } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import type { Arcade } from "../arcade.ts";
import { letterOf } from "../challenge.ts";
import type { Item } from "../picture.ts";
import { type Leaving, play, playNewGame, raceAgainst, watch } from "../play/flow.ts";
import { OUTCOMES } from "../runs/describe.ts";
import type { StoredRun } from "../runs/store.ts";
import { dialog } from "../widgets/dialog.ts";
import { frameList, List } from "../widgets/list.ts";
import { outlinePanel } from "../widgets/panel.ts";

const TITLES = {
  scores: "High scores",
  recent: "Recent runs",
  saves: "Saved games",
};
const HEADING = "       Score  Grade  Result  Preset      When";
const CANNOT_OPEN = "Cannot open it";
const NO_RUNS = "Nothing here yet";

/** The local date and time, to the minute. */
export function formatTime(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

/** Shows one list of runs. A saved game is continued, and any other run is watched. */
export async function runsMenu(
  arcade: Arcade,
  game: Game,
  list: keyof typeof TITLES,
): Promise<void> {
  for (let run; (run = await pick(arcade, game, list));) {
    if (list === "saves") return void await continueRun(arcade, game, run);
    await watchStored(arcade, run);
  }
}

export async function watchStored(arcade: Arcade, run: StoredRun): Promise<void> {
  const replay = await openRun(arcade, run);
  if (replay) await watch(arcade, replay);
}

export async function raceStored(arcade: Arcade, run: StoredRun): Promise<void> {
  const replay = await openRun(arcade, run);
  if (replay) await playNewGame(arcade, raceAgainst(replay));
}

export async function continueRun(
  arcade: Arcade,
  game: Game,
  origin: StoredRun,
  paused = false,
): Promise<Leaving | undefined> {
  let replay;
  try {
    replay = readRun(arcade, origin);
  } catch (error) {
    // A built-in game never changes under its saves, so there the file is at fault.
    if (!ALL_GAMES.includes(game)) return offerNewGame(arcade, game, origin);
    return void await arcade.showError(CANNOT_OPEN, error);
  }
  const mismatch = replay.ghost && findMismatch(replay.ghost);
  if (mismatch) await arcade.showError("Its ghost does not verify, and is left out", mismatch);
  return await play(arcade, {
    replay,
    origin,
    paused,
    ticks: replay.result.ticks,
    credits: replay.credits,
    ghost: mismatch ? undefined : replay.ghost,
  });
}

/** For a save that its game no longer plays. The save is kept, since the change may be undone. */
async function offerNewGame(arcade: Arcade, game: Game, saved: StoredRun): Promise<Leaving> {
  const lines = ["The game has changed since you saved it, so that run cannot go on."];
  const isWanted = await arcade.show(dialog({ title: game.title, color: game.color, lines }, [
    [["enter", "n"], "new game", true],
    [[...arcade.settings.keys.quit, "escape"], "leave", false],
  ]));
  if (!isWanted) return "quit";
  const preset = saved.preset in game.presets ? saved.preset : undefined;
  return playNewGame(arcade, { setup: setUpPlay(game, preset), credits: {} });
}

/** Offers a game's latest save, if it has one. Undefined if the player is to have a new game. */
export async function offerSave(arcade: Arcade, game: Game): Promise<Leaving | undefined> {
  const [saved] = arcade.platform.runs.list(game.id, "saves");
  if (!saved) return undefined;
  const lines = [`You left a game at ${saved.score} points, on ${formatTime(saved.time)}.`];
  const choice = await arcade.show(dialog(
    { title: game.title, color: game.color, lines },
    [
      [["enter"], "continue", "continue"],
      [["n"], "new game", undefined],
      [[...arcade.settings.keys.quit, "escape"], "leave", "quit"],
    ] as const,
  ));
  return choice === "continue" ? continueRun(arcade, game, saved) : choice;
}

export async function openRun(arcade: Arcade, run: StoredRun): Promise<Replay | undefined> {
  try {
    return readRun(arcade, run);
  } catch (error) {
    await arcade.showError(CANNOT_OPEN, error);
    return undefined;
  }
}

/** Throws unless the run can be read, and verifies. */
function readRun(arcade: Arcade, run: StoredRun): Replay {
  const replay = arcade.platform.runs.open(run);
  const mismatch = findMismatch(replay);
  if (mismatch) throw new Error(`${run.path} does not verify: ${mismatch}`);
  return replay;
}

function pick(
  arcade: Arcade,
  game: Game,
  list: keyof typeof TITLES,
): Promise<StoredRun | undefined> {
  const runs = arcade.platform.runs.list(game.id, list);
  const groups = list === "scores"
    ? [...Map.groupBy(runs, ({ preset }) => preset).values()]
    : [runs];
  return arcade.show((finish) => {
    const items = groups.flatMap((group) =>
      group.map((run, i): Item => ({
        kind: "run",
        label: `${String(i + 1).padStart(3)}  ${String(run.score).padStart(7)}  ` +
          `${(list === "scores" && letterOf(arcade.platform.runs, game, run) || "").padEnd(7)}` +
          `${OUTCOMES[run.outcome].padEnd(6)}  ${run.preset.padEnd(10)}  ${formatTime(run.time)}`,
        color: game.color,
        choose: () => finish(run),
      }))
    );
    return new List(() => arcade.settings.keys, {
      items: () => items,
      back: () => finish(undefined),
      decorate(picture): Area {
        const [title, color] = [`${game.title}: ${TITLES[list]}`, game.color];
        const area = frameList(picture, title, color, 60);
        const [x, y, text] = runs.length > 0
          ? [area.left + 2, area.top, HEADING]
          : [(picture.width - NO_RUNS.length) >> 1, (picture.height >> 1) - 1, NO_RUNS];
        picture.text.write(x, y, text, GREY);
        if (runs.length === 0) outlinePanel(picture, { title, color, lines: [NO_RUNS] });
        return { ...area, top: area.top + picture.scale, height: area.height - picture.scale };
      },
    });
  });
}
