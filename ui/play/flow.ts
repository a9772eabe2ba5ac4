import { type Setup, setUpPlay } from "../../engine/setup.ts";
import type { Link } from "../../replay/link.ts";
import type { Replay } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import type { Arcade } from "../arcade.ts";
import { nextRung } from "../ladder.ts";
import { nextPreset } from "../presets.ts";
import { viewer, type Viewing } from "../replay/viewer.ts";
import { describeRun } from "../runs/describe.ts";
import { dayOf, freshSeed } from "../seeds.ts";
import { shareRun, shareStage } from "../share.ts";
import { type ChallengeResult, challengeResult } from "./challenge_result.ts";
import { makeGhost } from "./ghost.ts";
import { playSession, type SessionExit } from "./play_session.ts";
import { askName, askRules } from "./questions.ts";
import { type AfterGame, result } from "./results.ts";
import { Session, type Start } from "./session.ts";
import { playsOnUnsaved } from "./unsaved.ts";

/** Where the player wants to be after a game. */
export type Leaving = "quit" | "menu";

export interface NewGame extends Pick<Start, "credits"> {
  readonly setup: Setup;
  /** A given seed is kept when the player goes again. */
  readonly seed?: number;
  /** A run of this setup and seed, or the name of a built-in bot that is to play one. */
  readonly ghost?: Replay | string;
  /** Gets each run as it ends. */
  readonly record?: (replay: Replay) => Promise<void>;
}

/** A race, on the seed and under the rules of a recorded run. */
export function raceAgainst(ghost: Replay): NewGame {
  const { game, preset, rules, seed } = ghost;
  return { setup: { game, preset, rules }, seed, ghost, credits: {} };
}

/** Asks what the game asks before it starts, and plays it. */
export async function playNewGame(arcade: Arcade, game: NewGame): Promise<Leaving> {
  const { setup, seed = freshSeed() } = game;
  let { credits, ghost } = game;
  if (setup.game.turns?.asksName) {
    const name = await arcade.show(askName(setup));
    if (name === undefined) return "quit";
    credits = { name };
  }
  if (typeof ghost === "string") {
    ghost = await makeGhost(arcade, ghost, setup, seed);
    if (!ghost) return "quit";
  }
  return play(arcade, { setup, credits, ghost, seed }, game);
}

/** Plays a run, and then more of the same game, until the player leaves. */
export async function play(
  arcade: Arcade,
  first: Start,
  options: Pick<NewGame, "seed" | "record"> = {},
): Promise<Leaving> {
  for (let start = first, introduce = true;;) {
    const session = new Session(arcade, start);
    const next = await playToResult(session, introduce && session.isAtStart, options.record);
    const following = next === "quit" || next === "menu"
      ? undefined
      : await startAfter(session, next, options.seed);
    if (!following) {
      arcade.platform.track?.(undefined);
      return next === "menu" ? "menu" : "quit";
    }
    // A campaign goes again from another stage than the one that it ended in.
    introduce = next === "again" ? !!session.match.simulation.chapter : next !== "restart";
    start = following;
  }
}

/** What the player wants once a run is behind them. */
type Next = Exclude<AfterGame, "watch" | "link" | "stage" | "copy"> | "restart" | "rules";

/** Plays a run, keeps it, and shows its result if it has ended. */
async function playToResult(
  session: Session,
  introduce: boolean,
  record: NewGame["record"],
): Promise<Next> {
  const { arcade } = session;
  let exit: SessionExit | undefined;
  let place;
  try {
    exit = await playSession(session, introduce);
  } finally {
    place = await session.keep(exit === "restart");
    const isTooLateToAsk = exit === undefined || (exit !== "ended" && session.over);
    if (session.whyUnsaved && isTooLateToAsk) {
      arcade.notify(`Your game was not saved: ${session.whyUnsaved}.`);
    }
    noteChallenge(session);
    await record?.(session.toReplay());
  }
  if (exit === "ended") return showResult(session, place);
  const wouldLoseIt = (exit === "quit" || exit === "menu") && session.whyUnsaved && !session.over;
  if (!wouldLoseIt || !await playsOnUnsaved(session)) return exit;
  return playToResult(session, session.isAtStart, record);
}

/** Its line is said on leaving. That changes if the player names a site in order to copy a link. */
function noteChallenge(session: Session): ChallengeResult | undefined {
  const challenge = challengeResult(session);
  if (challenge) session.arcade.platform.sayOnLeaving?.(challenge.line);
  return challenge;
}

async function showResult(session: Session, place: number | undefined): Promise<Next> {
  const { arcade } = session;
  for (;;) {
    const challenge = noteChallenge(session);
    const next = await arcade.show(result(session, place, challenge));
    if (next === "copy") arcade.notify(await arcade.platform.copy(challenge?.line ?? ""));
    else if (next === "link") await shareRun(arcade, session.toReplay());
    else if (next === "stage") await shareStage(arcade, session.toReplay());
    else if (next !== "watch") return next;
    else {
      const leaving = await watch(arcade, session.toReplay());
      if (leaving) return leaving;
    }
  }
}

/** How the next run begins. Undefined if the player gives up waiting for its ghost. */
async function startAfter(
  session: Session,
  next: Exclude<Next, Leaving>,
  givenSeed: number | undefined,
): Promise<Start | undefined> {
  const { arcade, match: { setup, seed: lastSeed } } = session;
  const credits = { ...session.credits, takenOver: undefined };
  const seed = givenSeed ?? (dayOf(lastSeed) ? lastSeed : freshSeed());
  if (next === "rules") {
    const chosen = await arcade.show(askRules(setup, arcade.settings.keys));
    return { setup: chosen ?? setup, seed: lastSeed, credits };
  }
  if (next === "next") {
    return { setup: setUpPlay(setup.game, nextPreset(setup.game, setup.preset)), seed, credits };
  }
  const rung = next === "rival" && nextRung(session.toRace());
  const ghost = rung ? await makeGhost(arcade, rung, setup, seed) : session.ghost?.replay;
  return rung && !ghost ? undefined : { setup, seed: ghost?.seed ?? seed, credits, ghost };
}

/** Shows a replay. If the player races it or takes it over, plays, and says where they went after that. */
export async function watch(
  arcade: Arcade,
  shown: Replay,
  viewing: Viewing = {},
): Promise<Leaving | undefined> {
  const ticks = await arcade.show(viewer(arcade, shown, viewing));
  if (ticks === undefined) return undefined;
  viewing.stop?.();
  const replay = viewing.live?.toReplay() ?? shown;
  if (ticks === "race") return playNewGame(arcade, raceAgainst(replay));
  return play(arcade, { replay, ticks, credits: { name: replay.credits.name, takenOver: true } });
}

/** Shows the run of a link or a file, or plays the game that a link names. */
export async function openLink(
  arcade: Arcade,
  link: Link,
  viewing?: Viewing,
): Promise<Leaving | undefined> {
  if (!("replay" in link)) return playNewGame(arcade, { ...link, credits: {} });
  const mismatch = findMismatch(link.replay);
  if (mismatch) await arcade.showError("This replay does not verify", mismatch);
  const caption = `${describeRun(link.replay)}. Race it!`;
  return watch(arcade, link.replay, { ...viewing, caption });
}
