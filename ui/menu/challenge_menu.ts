// The challenge of the day: its row in the main menu, and its page.
import { setUpPlay } from "../../engine/setup.ts";
import { CYAN, WHITE, YELLOW } from "../../common/palette.ts";
import type { Arcade } from "../arcade.ts";
import {
  type Challenge,
  challengeOf,
  describeScore,
  describeStreak,
  type FinishedChallenge,
  finishedChallenges,
  streakOn,
} from "../challenge.ts";
import { playNewGame } from "../play/flow.ts";
import { whyUnranked } from "../runs/ranking.ts";
import type { RunStore, StoredRun } from "../runs/store.ts";
import type { Screen } from "../screen.ts";
import { today } from "../seeds.ts";
import { challengeLine } from "../share.ts";
import { dialog } from "../widgets/dialog.ts";
import { frameList, List } from "../widgets/list.ts";
import type { Item, Line } from "../picture.ts";
import type { FeaturedItem, Task } from "./preview_menu.ts";
import { continueRun, raceStored, watchStored } from "./runs_menu.ts";

const TITLE = "Daily challenge";

/** How the player stands on one day. */
interface Standing extends Challenge {
  readonly saved?: StoredRun;
  readonly best?: StoredRun;
  readonly streak: number;
  readonly past: readonly FinishedChallenge[];
}

/** Makes something of today's standing, and again after midnight, even while its menu is open. */
function daily<Made>(runs: RunStore, make: (standing: Standing) => Made): () => Made {
  let last: { day: string; made: Made } | undefined;
  return () => {
    const day = today();
    if (last?.day !== day) last = { day, made: make(standingOn(runs, day)) };
    return last.made;
  };
}

function standingOn(runs: RunStore, day: string): Standing {
  const challenge = challengeOf(day);
  const finished = finishedChallenges(runs);
  return {
    ...challenge,
    saved: runs.list(challenge.game.id, "saves")
      .find((run) => run.day === day && run.preset === challenge.preset && mayCount(runs, run)),
    best: finished.find((other) => other.day === day)?.best,
    streak: streakOn(runs, day),
    past: finished.filter((other) => other.day < day),
  };
}

/** A save that was taken over, or has changed rules, would earn no streak. */
function mayCount(runs: RunStore, saved: StoredRun): boolean {
  const replay = runs.tryOpen(saved);
  // A damaged one is named when the player continues it.
  return !replay || whyUnranked(replay) === "unfinished";
}

function playChallenge(arcade: Arcade, { game, preset, seed }: Challenge): Promise<unknown> {
  return playNewGame(arcade, { setup: setUpPlay(game, preset), seed, credits: {} });
}

export function challengeRow(arcade: Arcade, start: (task: Task) => void): () => FeaturedItem {
  return daily(arcade.platform.runs, (standing) => {
    const { day, game, preset, saved, best, streak, past } = standing;
    // A newcomer has no use for the page yet, and finds it on leaving the game.
    const startsAtOnce = !saved && !best && past.length === 0;
    const stands = best ? `Best ${describeScore(game, best)}` : `The game of ${day}`;
    return {
      label: TITLE,
      color: game.color,
      note: best
        ? `Done. Streak: ${streak}`
        : streak > 0
        ? `Streak to keep: ${streak}`
        : game.title,
      feature: { game, preset, standing: `${game.title}. ${stands}` },
      hints: [[["enter"], startsAtOnce ? "play" : "choose"]],
      choose: () =>
        start(async () => {
          if (startsAtOnce) await playChallenge(arcade, standing);
          for (
            let task;
            (task = await arcade.show<Task | undefined>((finish) => page(arcade, finish)));
          ) await task();
        }),
    };
  });
}

/** Today's game and result, and the days before. */
function page(arcade: Arcade, finish: (task: Task | undefined) => void): Screen {
  const shown = daily(arcade.platform.runs, (standing) => ({
    lines: describeStanding(standing),
    items: [
      ...todayItems(arcade, standing, finish),
      ...standing.past.map((past): Item => ({
        kind: "day",
        label: `${past.day}  ${past.game.title.padEnd(24)}${describeScore(past.game, past.best)}`,
        color: past.game.color,
        choose: () => arcade.spawn(showPastDay(arcade, past, finish)),
      })),
    ],
  }));
  return new List(() => arcade.settings.keys, {
    items: () => shown().items,
    back: () => finish(undefined),
    decorate: (picture) => frameList(picture, TITLE, CYAN, 60, shown().lines),
  });
}

function describeStanding({ day, game, best, streak }: Standing): Line[] {
  const toPlay = streak > 0
    ? `Finish it, won or lost, to keep your streak of ${streak}.`
    : "Finish it, won or lost, to begin a streak.";
  return [
    [`${game.title}: everyone's game on ${day}`, game.color],
    ...best
      ? [
        [`Your best: ${describeScore(game, best)}`, WHITE] as const,
        [describeStreak(streak), YELLOW] as const,
      ]
      : [[toPlay, YELLOW] as const],
    "A new one comes at midnight UTC.",
  ];
}

function todayItems(arcade: Arcade, standing: Standing, finish: (task: Task) => void): Item[] {
  const { game, saved, best } = standing;
  const task = (label: string, run: Task): Item => ({ label, choose: () => finish(run) });
  const items = [
    saved && task("Continue", () => continueRun(arcade, game, saved)),
    best && {
      label: "Share today's result",
      choose: () => arcade.spawn(shareDay(arcade, { ...standing, best })),
    },
    task(best || saved ? "Play again" : "Play", () => playChallenge(arcade, standing)),
    best && task("Race your best", () => raceStored(arcade, best)),
    best && task("Watch your best", () => watchStored(arcade, best)),
  ].filter((item) => item !== undefined);
  // The last has a gap under it, before the past days.
  return items.map((item, i) => ({
    ...item,
    kind: i === 0 ? "main" : undefined,
    color: game.color,
    note: item === items.at(-1) ? "" : undefined,
  }));
}

async function showPastDay(
  arcade: Arcade,
  past: FinishedChallenge,
  finish: (task: Task) => void,
): Promise<void> {
  const { day, game, best } = past;
  const lines = [`${game.title}: ${describeScore(game, best)}`];
  const choice = await arcade.show(dialog(
    { title: day, color: game.color, lines },
    [
      [["enter", "v"], "watch", "watch"],
      [["c"], "share result", "share"],
      [[...arcade.settings.keys.quit, "escape"], "back", "back"],
    ] as const,
  ));
  if (choice === "watch") finish(() => watchStored(arcade, best));
  if (choice === "share") await shareDay(arcade, past);
}

async function shareDay(arcade: Arcade, { day, best }: FinishedChallenge): Promise<void> {
  arcade.notify(await arcade.platform.copy(challengeLine(arcade, day, best)));
}
