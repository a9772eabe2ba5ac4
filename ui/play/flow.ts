import { gameFragment, type Link } from "../../env/link.ts";
import type { Replay } from "../../env/replay.ts";
import { type Setup, setUpPlay } from "../../env/setup.ts";
import { findMismatch } from "../../env/verify.ts";
import type { Arcade } from "../arcade.ts";
import { nextPreset } from "../goals.ts";
import { viewer, type Viewing } from "../replay/viewer.ts";
import { dayOf, freshSeed } from "../seeds.ts";
import { copyLink, shareRun } from "../share.ts";
import { briefing, story } from "./briefing.ts";
import type { Exit } from "./pause.ts";
import { askName, askRules } from "./questions.ts";
import { result, stageResult } from "./results.ts";
import { Session, type Start } from "./session.ts";
import { StageScreen } from "./stage_screen.ts";
import { TurnScreen } from "./turn_screen.ts";

/** Where the player wants to be after a game. */
export type Leaving = "quit" | "menu";

export interface NewGame extends Pick<Start, "credits" | "ghost"> {
  readonly setup: Setup;
  /** A given seed is kept when the player goes again. */
  readonly seed?: number;
  /** The rules are not the player's to change. */
  readonly fixed?: boolean;
  /** Gets each run as it ends. */
  readonly record?: (replay: Replay) => Promise<void>;
}

/** A race, on the seed and under the rules of a recorded run. */
export function raceAgainst(ghost: Replay): NewGame {
  const { game, preset, rules, seed } = ghost;
  return { setup: { game, preset, rules }, seed, ghost, fixed: true, credits: {} };
}

/** Asks what the game asks before it starts, and plays it. */
export async function playNewGame(arcade: Arcade, game: NewGame): Promise<Leaving> {
  let { setup, credits } = game;
  const { ghost, seed = freshSeed() } = game;
  const asks = setup.game.turns;
  if (asks?.asksRules && !game.fixed && !dayOf(seed)) {
    const chosen = await arcade.show(askRules(setup, arcade.settings.keys));
    if (!chosen) return "quit";
    setup = chosen;
  }
  if (asks?.asksName) {
    const name = await arcade.show(askName(setup));
    if (name === undefined) return "quit";
    credits = { name };
  }
  return play(arcade, { setup, credits, ghost, seed }, game);
}

/** Plays a run, and then more of the same game, until the player leaves. */
export async function play(
  arcade: Arcade,
  first: Start,
  options: Partial<NewGame> = {},
): Promise<Leaving> {
  let introduce = "setup" in first;
  for (let start = first;;) {
    const session = new Session(arcade, start);
    let exit: Exit = "quit";
    let place: number | undefined;
    try {
      exit = await playSession(session, introduce);
    } finally {
      place = await session.keep(exit === "restart");
      await options.record?.(session.toReplay());
    }
    let next = exit === "ended" ? await arcade.show(result(session, place)) : exit;
    while (next === "watch" || next === "link") {
      const aside = next === "watch" ? watch : shareRun;
      next = await aside(arcade, session.toReplay()) ?? await arcade.show(result(session, place));
    }
    if (next === "quit" || next === "menu") {
      arcade.platform.track?.(undefined);
      return next;
    }
    const { setup, seed } = session.match;
    introduce = next === "next";
    start = {
      setup: introduce ? setUpPlay(setup.game, nextPreset(setup.game, setup.preset)) : setup,
      seed: options.seed ?? (dayOf(seed) ? seed : freshSeed()),
      credits: { ...session.credits, takenOver: undefined },
      ghost: introduce ? undefined : start.ghost,
    };
  }
}

async function playSession(session: Session, introduce: boolean): Promise<Exit> {
  const { arcade, match } = session;
  for (;;) {
    const { chapter } = match.simulation;
    if (introduce) {
      if (chapter) await arcade.show(story(chapter));
      let choice;
      while ((choice = await arcade.show(briefing(session))) === "link") {
        await copyLink(arcade, gameFragment(match.setup, match.seed));
      }
      if (choice === "leave") return "quit";
    }
    const Screen = match.setup.game.turns ? TurnScreen : StageScreen;
    const exit = await arcade.show<Exit>((finish) => new Screen(session, finish));
    introduce = exit === "chapter";
    if (exit === "restart" && session.restartChapter()) continue;
    const ended = match.simulation.chapter?.previous;
    if (exit !== "chapter" || !ended) return exit;
    session.autosave(1);
    if (!await arcade.show(stageResult(session, ended))) return "quit";
  }
}

/** Shows a replay. If the player races it or takes it over, plays, and says where they went after that. */
export async function watch(
  arcade: Arcade,
  shown: Replay,
  viewing: Viewing = {},
): Promise<Leaving | undefined> {
  const ticks = await arcade.show(viewer(arcade, shown, viewing));
  if (ticks === undefined) return undefined;
  viewing.live?.stop();
  const replay = viewing.live?.match.toReplay() ?? shown;
  if (ticks === "race") return playNewGame(arcade, raceAgainst(replay));
  return play(arcade, { replay, ticks, credits: { name: replay.credits.name, takenOver: true } });
}

/** Shows the run of a link or a file, or plays the game that a link names. */
export async function openLink(
  arcade: Arcade,
  link: Link,
  viewing?: Viewing,
): Promise<Leaving | undefined> {
  if (!("replay" in link)) return playNewGame(arcade, { ...link, fixed: true, credits: {} });
  const mismatch = findMismatch(link.replay);
  if (mismatch) await arcade.showError("This replay does not verify", mismatch);
  return watch(arcade, link.replay, viewing);
}
