import type { Game } from "../../engine/game.ts";
import { infoOf, type Setup, setUpPlay } from "../../engine/setup.ts";
import type { Arcade } from "../arcade.ts";
import { describeScore, isChallenge, letterOf } from "../challenge.ts";
import { beatenRungs, bestRun, describeBest } from "../goals.ts";
import { ladderOf, rungToBeat } from "../ladder.ts";
import type { Item } from "../picture.ts";
import { fullTitle } from "../play/briefing.ts";
import { playNewGame } from "../play/flow.ts";
import { latestPreset, nextPreset, presetsOf } from "../presets.ts";
import type { StoredRun } from "../runs/store.ts";
import { dailySeed, dayOf } from "../seeds.ts";
import { shareStage } from "../share.ts";
import { cycle } from "../widgets/list.ts";
import { type FeaturedItem, previewMenu, type Task } from "./preview_menu.ts";
import { continueRun, openRun, raceStored, runsMenu } from "./runs_menu.ts";

export const CAMPAIGN = "gambit";

/** What the stored runs and the rules say of one preset. */
interface Known {
  readonly best?: StoredRun;
  readonly grade?: string;
  readonly daily?: StoredRun;
  readonly next?: string;
  readonly rounds: readonly number[];
  readonly ladder: readonly string[];
  readonly beaten: readonly string[];
}

/** One game's page: continue, start with a preset and a round, race, and look at stored runs. */
export async function gameMenu(arcade: Arcade, game: Game, preset: string): Promise<void> {
  const { runs } = arcade.platform;
  let round = 1;
  for (let task; (task = await pick());) {
    const before = latestPreset(runs, game);
    await task();
    const after = latestPreset(runs, game);
    if (after !== before) preset = after;
  }

  function pick(): Promise<Task | undefined> {
    const [saved, ...older] = runs.list(game.id, "saves");
    const [recent] = runs.list(game.id, "recent");
    const latest = recent && !(saved?.time > recent.time) ? recent : saved;
    const presets = presetsOf(game);
    const today = dailySeed();
    let rival: string;
    let known = lookUp();

    /** Read when the preset changes, and not on each frame. */
    function lookUp(): Known {
      const won = runs.list(game.id, "scores")
        .some((run) => run.preset === preset && run.outcome === "won");
      const length = roundsToPractise(setUpPlay(game, preset));
      round = Math.max(1, Math.min(round, length));
      const [ladder, beaten] = [ladderOf(game, preset), beatenRungs(runs, game, preset)];
      rival = rungToBeat(ladder, beaten);
      const best = bestRun(runs, game, preset);
      return {
        ladder,
        beaten,
        best,
        grade: best && letterOf(runs, game, best),
        daily: bestRun(runs, game, preset, today),
        next: won ? nextPreset(game, preset) : undefined,
        rounds: Array.from({ length }, (_, i) => i + 1),
      };
    }

    const chosen = (): Setup => setUpPlay(game, preset, round > 1 ? { startRound: round } : {});
    const start = (setup: Setup, seed?: number, ghost?: string): Promise<unknown> =>
      playNewGame(arcade, { setup, seed, ghost, credits: {} });

    return arcade.show((finish) => {
      const task = (label: string, run: Task, note?: string): Item => (
        { label, note, color: game.color, choose: () => finish(run) }
      );
      function items(): FeaturedItem[] {
        const { best, grade, daily, next, rounds, ladder, beaten } = known;
        const rung = `Ghost ${ladder.indexOf(rival) + 1} of ${ladder.length}`;
        const playToday = (): Promise<unknown> => start(setUpPlay(game, preset), today);
        return [
          saved &&
          task("Continue", () => continueRun(arcade, game, saved), `At ${saved.score} points`),
          task("New game", () => start(chosen()), describeBest(best, grade)),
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
            note: round > 1 ? "Practice is not ranked" : "",
            adjust: (step: number) => round = cycle(rounds, round, step),
          },
          isChallenge(game, { preset, day: dayOf(today) })
            ? task(
              "Daily challenge",
              playToday,
              daily ? `Best ${describeScore(game, daily)}` : "Counts for your streak",
            )
            : task(
              "Today's seed",
              playToday,
              daily ? `No streak. Best ${daily.score}` : "Earns no streak",
            ),
          best && task("Race your best", () => raceStored(arcade, best)),
          {
            ...task(`Race ◀ ${rival} ▶`, () => start(chosen(), undefined, rival)),
            note: beaten.includes(rival) ? `${rung}, beaten` : rung,
            hints: [[["enter"], "race"], [["left", "right"], "change the ghost"]] as const,
            adjust: (step: number) => rival = cycle(ladder, rival, step),
          },
          game.id === CAMPAIGN && latest &&
          task("Share a stage", () => shareStoredStage(arcade, latest)),
          task("High scores", () => runsMenu(arcade, game, "scores")),
          task("Recent runs", () => runsMenu(arcade, game, "recent")),
          older.length > 0 && task("All saved games", () => runsMenu(arcade, game, "saves")),
          !arcade.display.touch && { label: "Back", choose: () => finish(undefined) },
        ].filter((item) => typeof item === "object")
          .map((item, i) => ({
            ...item,
            kind: i === 0 ? "main" : undefined,
            feature: { game, preset, standing: game.title },
          }));
      }
      return previewMenu(arcade, {
        heading: { title: fullTitle(game), color: game.color, lines: [] },
        items,
        selected: 0,
        back: () => finish(undefined),
        backDoes: "back",
      });
    });
  }
}

/** A game without end offers the rounds that have banners. */
function roundsToPractise(setup: Setup): number {
  const { startRound, rounds } = setup.rules;
  return startRound ? Number(rounds) || infoOf(setup).rounds.length : 0;
}

async function shareStoredStage(arcade: Arcade, run: StoredRun): Promise<void> {
  const replay = await openRun(arcade, run);
  if (replay) await shareStage(arcade, replay);
}
