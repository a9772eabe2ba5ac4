import { setUpPlay } from "../../engine/setup.ts";
import type { Arcade } from "../arcade.ts";
import { challengeOf, streakOn } from "../challenge.ts";
import { bestRun, describeBest } from "../goals.ts";
import { playNewGame } from "../play/flow.ts";
import { today } from "../seeds.ts";
import type { FeaturedItem, Task } from "./preview_menu.ts";
import { continueRun } from "./runs_menu.ts";

/** The challenge of the day, which changes at midnight even while the menu is open. */
export function challengeRow(arcade: Arcade, start: (task: Task) => void): () => FeaturedItem {
  let shown: { day: string; item: FeaturedItem } | undefined;
  return () => {
    const day = today();
    if (shown?.day !== day) shown = { day, item: itemFor(arcade, day, start) };
    return shown.item;
  };
}

function itemFor(arcade: Arcade, day: string, start: (task: Task) => void): FeaturedItem {
  const { runs } = arcade.platform;
  const { game, preset, seed } = challengeOf(day);
  const saved = runs.list(game.id, "saves").find((run) => run.day === day && run.preset === preset);
  const best = bestRun(runs, game, preset, seed);
  const streak = streakOn(runs, day);
  const setup = setUpPlay(game, preset);
  return {
    label: "Daily challenge",
    color: game.color,
    note: best ? `Done. Streak: ${streak}` : streak > 0 ? `Streak to keep: ${streak}` : game.title,
    feature: {
      game,
      preset,
      standing: `${game.title}. ${best ? describeBest(game, best) : `The game of ${day}`}`,
    },
    hints: [[["enter"], saved ? "continue" : "play"]],
    choose: () =>
      start(() =>
        saved ? continueRun(arcade, game, saved) : playNewGame(arcade, { setup, seed, credits: {} })
      ),
  };
}
