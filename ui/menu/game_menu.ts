import type { Game } from "../../engine/game.ts";
import { infoOf, type Setup, setUpPlay } from "../../env/setup.ts";
import type { Arcade } from "../arcade.ts";
import { bestRun, gradeOfRun, latestPreset, nextPreset, presetsOf } from "../goals.ts";
import { playNewGame, raceAgainst } from "../play/flow.ts";
import { expertRun } from "../play/ghost.ts";
import type { StoredRun } from "../runs/store.ts";
import { dailySeed, dayOf, freshSeed } from "../seeds.ts";
import { cycle, type Item } from "../widgets/list.ts";
import { previewMenu } from "./preview_menu.ts";
import { continueRun, openRun, runsMenu } from "./runs_menu.ts";

type Task = () => Promise<unknown>;

/** One game's page: continue, start with a preset and a round, race, and look at stored runs. */
export async function gameMenu(arcade: Arcade, game: Game): Promise<void> {
  const { runs } = arcade.platform;
  let round = 1;
  let preset = latestPreset(runs, game);
  for (let task; (task = await pick());) {
    const before = latestPreset(runs, game);
    await task();
    const after = latestPreset(runs, game);
    if (after !== before) preset = after;
  }

  function pick(): Promise<Task | undefined> {
    const [saved, ...older] = runs.list(game.id, "saves");
    const presets = presetsOf(game);
    const today = dailySeed();
    let known = lookUp();

    /** Read when the preset changes, and not on each frame. */
    function lookUp(): { best?: StoredRun; daily?: StoredRun; next?: string; rounds: number[] } {
      const won = runs.list(game.id, "scores")
        .some((run) => run.preset === preset && run.outcome === "won");
      const length = roundsToPractise(setUpPlay(game, preset));
      round = Math.max(1, Math.min(round, length));
      return {
        best: bestRun(runs, game, preset),
        daily: bestRun(runs, game, preset, today),
        next: won ? nextPreset(game, preset) : undefined,
        rounds: Array.from({ length }, (_, i) => i + 1),
      };
    }

    const chosen = (): Setup => setUpPlay(game, preset, round > 1 ? { startRound: round } : {});
    const start = (setup: Setup, seed?: number): Promise<unknown> =>
      playNewGame(arcade, { setup, seed, credits: {} });

    return arcade.show((finish) => {
      const task = (label: string, run: Task, note?: string): Item => (
        { label, note, color: game.color, choose: () => finish(run) }
      );
      function items(): Item[] {
        const { best, daily, next, rounds } = known;
        return [
          saved && task("Continue", () => continueRun(arcade, saved), `at ${saved.score} points`),
          task("New game", () => start(chosen()), describeBest(game, best)),
          next && task(`Move up to ${next}`, () => start(setUpPlay(game, next))),
          presets.length > 1 && {
            label: `Preset ◀ ${preset} ▶`,
            adjust(step: number): void {
              preset = cycle(presets, preset, step);
              known = lookUp();
            },
          },
          rounds.length > 1 && {
            label: `Start at round ◀ ${round} ▶`,
            note: round > 1 ? "practice is not ranked" : "",
            adjust: (step: number) => round = cycle(rounds, round, step),
          },
          task(
            `Daily ${dayOf(today)}`,
            () => start(setUpPlay(game, preset), today),
            describeBest(game, daily),
          ),
          best && task("Race your best", () => raceStored(arcade, best)),
          task(
            "Race the expert",
            () => playNewGame(arcade, raceAgainst(expertRun(chosen(), freshSeed()))),
          ),
          task("High scores", () => runsMenu(arcade, game, "scores")),
          task("Recent runs", () => runsMenu(arcade, game, "recent")),
          older.length > 0 && task("All saved games", () => runsMenu(arcade, game, "saves")),
          { label: "Back", choose: () => finish(undefined) },
        ].filter((item) => typeof item === "object");
      }
      return previewMenu(arcade, {
        items,
        selected: 0,
        back: () => finish(undefined),
        backDoes: "back",
        feature: () => [game, game.presets[preset].about],
      });
    });
  }
}

/** A game without end offers the rounds that have banners. */
function roundsToPractise(setup: Setup): number {
  const { startRound, rounds } = setup.rules;
  return startRound ? Number(rounds) || infoOf(setup).rounds.length : 0;
}

function describeBest(game: Game, run: StoredRun | undefined): string {
  const grade = run && gradeOfRun(game, run);
  return run ? `best ${run.score}${grade ? `, grade ${grade.letter}` : ""}` : "no score yet";
}

async function raceStored(arcade: Arcade, run: StoredRun): Promise<void> {
  const replay = await openRun(arcade, run);
  if (replay) await playNewGame(arcade, raceAgainst(replay));
}
