import type { Game } from "../../engine/game.ts";
import { setUpPlay } from "../../engine/setup.ts";
import { CYAN } from "../../common/palette.ts";
import type { Arcade } from "../arcade.ts";
import { letterOf } from "../challenge.ts";
import { bestRun, describeBest } from "../goals.ts";
import type { KeyHint } from "../hints.ts";
import { playNewGame } from "../play/flow.ts";
import { latestPreset, presetsOf } from "../presets.ts";
import type { Screen } from "../screen.ts";
import { cycle } from "../widgets/list.ts";
import { challengeRow } from "./challenge_menu.ts";
import { CAMPAIGN, gameMenu } from "./game_menu.ts";
import { thumbnailOf } from "./preview.ts";
import { type FeaturedItem, previewMenu, type Task } from "./preview_menu.ts";
import { settingsMenu } from "./settings_menu.ts";

const ABOUT = "Quick games to play, share and race, and a new challenge every day";

/** The day's challenge and the games, until the player quits. It opens on `first`. */
export async function mainMenu(arcade: Arcade, first = arcade.platform.games[0]): Promise<void> {
  const games = [...new Set([...arcade.platform.games, first])];
  const { menuItems } = arcade.platform;
  let selected = 1 + games.indexOf(first);
  while (true) {
    arcade.platform.trackMenu?.(true);
    const task = await arcade.show(pick);
    if (!task) return;
    arcade.platform.trackMenu?.(false);
    await task();
  }

  function pick(finish: (task: Task | undefined) => void): Screen {
    const from = (row: number) => (task: Task): void => (selected = row, finish(task));
    const rows = [
      challengeRow(arcade, from(0)),
      ...games.map((game, i) => gameRow(arcade, game, from(1 + i))),
    ];
    const rest = [
      { label: "Settings", choose: () => finish(() => settingsMenu(arcade)) },
      ...menuItems ?? [{ label: "Quit", choose: () => finish(undefined) }],
    ];
    return previewMenu(arcade, {
      heading: { title: "Gambit Arcade", color: CYAN, lines: [ABOUT] },
      items: () => [...rows.map((row) => row()), ...rest],
      selected,
      back: menuItems ? undefined : () => finish(undefined),
      backDoes: "quit",
    });
  }
}

/** A game, whose preset Left and Right change. */
function gameRow(arcade: Arcade, game: Game, start: (task: Task) => void): () => FeaturedItem {
  const { runs } = arcade.platform;
  const presets = presetsOf(game);
  const saved = runs.list(game.id, "saves").length > 0;
  const isCampaign = game.id === CAMPAIGN;
  // A newcomer has no use for the campaign's page yet, and finds it on leaving the game.
  const startsAtOnce = isCampaign && !saved && runs.list(game.id, "recent").length === 0;

  function itemFor(preset: string): FeaturedItem {
    const run = bestRun(runs, game, preset);
    const grade = run && letterOf(runs, game, run);
    const best = describeBest(run, grade);
    const kind = isCampaign ? "The campaign" : game.course;
    const next = cycle(presets, preset, 1);
    const isOwn = next === "classic" && kind;
    const change: KeyHint = [["right"], isOwn ? "classic, the course's own rules" : next];
    return {
      label: game.title,
      color: game.color,
      note: kind && `${kind}, ${preset} ${grade ?? ""}`,
      thumbnail: () => thumbnailOf(game, preset),
      feature: { game, preset, standing: saved ? `Saved game to continue. ${best}` : best },
      hints: [[["enter"], startsAtOnce ? "play" : "choose"], ...next === preset ? [] : [change]],
      adjust: (step) => item = itemFor(cycle(presets, preset, step)),
      choose: () =>
        start(async () => {
          if (!startsAtOnce) return gameMenu(arcade, game, preset);
          await playNewGame(arcade, { setup: setUpPlay(game, preset), credits: {} });
          await gameMenu(arcade, game, latestPreset(runs, game, preset));
        }),
    };
  }

  let item = itemFor(latestPreset(runs, game));
  return () => item;
}
