import type { Replay } from "../../env/replay.ts";
import type { Setup } from "../../env/setup.ts";
import type { Arcade } from "../arcade.ts";
import { viewer, type Viewing } from "../replay/viewer.ts";
import { briefing, story } from "./briefing.ts";
import type { Exit } from "./exits.ts";
import { askName, askRules } from "./questions.ts";
import { result, stageResult } from "./results.ts";
import { freshSeed, Session, type Start } from "./session.ts";
import { StageScreen } from "./stage_screen.ts";
import { TurnScreen } from "./turn_screen.ts";

/** Where the player wants to be after a game. */
export type Leaving = "quit" | "menu";

export interface NewGame extends Pick<Start, "bot" | "credits"> {
  readonly setup: Setup;
  /** A given seed is kept when the player goes again. */
  readonly seed?: number;
  /** Gets each run as it ends. */
  readonly record?: (replay: Replay) => Promise<void>;
}

/** Asks what the game asks before it starts, and plays it. */
export async function playNewGame(arcade: Arcade, game: NewGame): Promise<Leaving> {
  let { setup, credits } = game;
  const asks = game.bot ? undefined : setup.game.turns;
  if (asks?.asksRules) {
    const chosen = await arcade.show(askRules(setup, arcade.settings.keys));
    if (!chosen) return "quit";
    setup = chosen;
  }
  if (asks?.asksName) {
    const name = await arcade.show(askName(setup));
    if (name === undefined) return "quit";
    credits = { name };
  }
  return play(arcade, { setup, credits, bot: game.bot, seed: game.seed ?? freshSeed() }, game);
}

/** Plays a run, and then more of the same game, until the player leaves. */
export async function play(
  arcade: Arcade,
  first: Start,
  options: Partial<NewGame> = {},
): Promise<Leaving> {
  for (let start = first;;) {
    const session = new Session(arcade, start);
    let exit: Exit = "quit";
    let place: number | undefined;
    try {
      exit = await playSession(session, start === first && "setup" in start);
    } finally {
      place = await session.keep(exit === "restart");
      await options.record?.(session.toReplay());
    }
    let next = exit === "ended" ? await arcade.show(result(session, place)) : exit;
    while (next === "watch") {
      next = await watch(arcade, session.toReplay()) ?? await arcade.show(result(session, place));
    }
    if (next === "quit" || next === "menu") return next;
    const credits = { ...session.credits, takenOver: undefined };
    start = {
      setup: session.match.setup,
      seed: options.seed ?? freshSeed(),
      credits,
      bot: start.bot,
    };
  }
}

async function playSession(session: Session, introduce: boolean): Promise<Exit> {
  const { arcade, match, watching } = session;
  for (;; introduce = true) {
    const { chapter } = match.simulation;
    if (introduce && !watching) {
      if (chapter) await arcade.show(story(chapter));
      if (!await arcade.show(briefing(session))) return "quit";
    }
    const Screen = match.setup.game.turns ? TurnScreen : StageScreen;
    const exit = await arcade.show<Exit>((finish) => new Screen(session, finish));
    if (exit !== "chapter" || !chapter) return exit;
    session.autosave(1);
    if (!watching && !await arcade.show(stageResult(session, chapter.info))) return "quit";
  }
}

/** Shows a replay. If the player takes it over, plays on, and says where they went after that. */
export async function watch(
  arcade: Arcade,
  shown: Replay,
  viewing: Viewing = {},
): Promise<Leaving | undefined> {
  const ticks = await arcade.show(viewer(arcade, shown, viewing));
  if (ticks === undefined) return undefined;
  viewing.live?.stop();
  const replay = viewing.live?.match.toReplay() ?? shown;
  return play(arcade, { replay, ticks, credits: { name: replay.credits.name, takenOver: true } });
}
