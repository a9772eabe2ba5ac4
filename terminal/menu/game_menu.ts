import type { Game } from "../../engine/game.ts";
import { setUpPlay } from "../../env/setup.ts";
import type { Arcade } from "../arcade.ts";
import { playNewGame } from "../play/flow.ts";
import { cycle, type Item } from "../ui/list.ts";
import { marquee } from "./marquee.ts";
import { continueRun, runsMenu } from "./runs_menu.ts";

type Errand = () => Promise<unknown>;

/** The player's best score in a game, and whether they have one to continue. */
export function standing({ disk: { runs } }: Arcade, game: Game): string {
  const [best] = runs.list(game.id, "scores");
  const saved = runs.list(game.id, "saves").length > 0 ? "Saved game to continue. " : "";
  return saved + (best ? `Your best: ${best.score}` : "No score yet");
}

/** One game's page: continue, start with a preset and a round, and look at stored runs. */
export async function gameMenu(arcade: Arcade, game: Game): Promise<void> {
  const presets = Object.keys(game.presets);
  const rounds = "startRound" in game.ruleBook ? game.rounds.map((_, i) => i + 1) : [];
  let preset = presets[0];
  let round = 1;

  function start(): Promise<unknown> {
    const setup = setUpPlay(game, preset, round > 1 ? { startRound: round } : {});
    return playNewGame(arcade, { setup, credits: {} });
  }

  function pick(): Promise<Errand | undefined> {
    const [saved, ...older] = arcade.disk.runs.list(game.id, "saves");
    const best = standing(arcade, game);
    return arcade.show((finish) => {
      const errand = (label: string, run: Errand, note?: string): Item => (
        { label, note, color: game.color, choose: () => finish(run) }
      );
      const items = (): Item[] =>
        [
          saved && errand("Continue", () => continueRun(arcade, saved), `at ${saved.score} points`),
          errand("New game", start, game.title),
          presets.length > 1 && {
            label: `Preset ◀ ${preset} ▶`,
            adjust: (step: number) => preset = cycle(presets, preset, step),
          },
          rounds.length > 0 && {
            label: `Start at round ◀ ${round} ▶`,
            note: round > 1 ? "practice is not ranked" : "",
            adjust: (step: number) => round = cycle(rounds, round, step),
          },
          errand("High scores", () => runsMenu(arcade, game, "scores")),
          errand("Recent runs", () => runsMenu(arcade, game, "recent")),
          older.length > 0 && errand("All saved games", () => runsMenu(arcade, game, "saves")),
          { label: "Back", choose: () => finish(undefined) },
        ].filter((item) => typeof item === "object");
      return marquee(arcade, {
        items,
        selected: 0,
        back: () => finish(undefined),
        backDoes: "back",
        feature: () => [game, presets.length > 1 ? game.presets[preset].about : best],
      });
    });
  }

  for (let errand; (errand = await pick());) await errand();
}
