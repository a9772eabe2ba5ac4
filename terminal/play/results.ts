import { Canvas } from "../../engine/canvas.ts";
import type { GameInfo } from "../../engine/presentation.ts";
import { createBot } from "../../env/bots.ts";
import { playEpisode } from "../../env/episode.ts";
import { whyUnranked } from "../../env/stored_runs.ts";
import { GREEN, GREY, RED, WHITE, YELLOW } from "../../games/common/palette.ts";
import { Playback } from "../replay/playback.ts";
import { type Answer, dialog } from "../ui/dialog.ts";
import type { Line, Panel } from "../ui/panel.ts";
import type { Opener } from "../ui/screen.ts";
import type { Session } from "./session.ts";

export type AfterGame = "again" | "watch" | "menu" | "quit";

/** A dialog over a picture of the game. */
function over<Result>(
  picture: Canvas,
  panel: Panel,
  answers: readonly Answer<Result>[],
): Opener<Result> {
  return (finish) => {
    const screen = dialog(panel, answers)(finish);
    const draw = (canvas: Canvas): void => {
      canvas.paste(0, 0, picture);
      screen.draw(canvas);
    };
    return { ...screen, overlay: false, draw };
  };
}

export function result(session: Session, place: number | undefined): Opener<AfterGame> {
  const { setup, seed, outcome, score } = session.match;
  const { game } = setup;
  const unranked = whyUnranked(session.toReplay());
  const lines: Line[] = [[`Score ${score}`, WHITE]];
  if (place) {
    lines.push([place === 1 ? "A new high score!" : `Number ${place} of your best`, YELLOW]);
  }
  if (game.turns?.isParBest) {
    const par = playEpisode(
      game.create(setup.rules),
      createBot("expert", setup),
      seed,
      game.maxTicks,
    );
    const proof = game.turns.isParBest(setup.rules) ? "the best possible" : "not proved best";
    lines.push(`The expert scores ${par.score} on this board: ${proof}`);
  }
  lines.push([`Seed ${seed}${unranked ? `. Not ranked: ${unranked}` : ""}`, GREY]);
  const title =
    { won: "YOU WIN", lost: "GAME OVER", playing: "THE LONGEST RUN THERE CAN BE" }[outcome];
  const picture = new Canvas();
  session.draw(picture);
  return over(picture, { title, color: outcome === "won" ? GREEN : RED, lines, place: "low" }, [
    [["enter"], "play again", "again"],
    [["v"], "watch the replay", "watch"],
    [["m"], "menu", "menu"],
    [[...session.arcade.settings.keys.quit, "escape"], "leave", "quit"],
  ]);
}

/** The end of one stage of a campaign, over its last frame. Its result is "go on?". */
export function stageResult(session: Session, stage: GameInfo): Opener<boolean> {
  const { arcade, match } = session;
  const passed = session.info !== stage;
  // The campaign has already moved on, so the picture comes from its replay.
  const playback = new Playback(session.toReplay());
  const picture = new Canvas();
  playback.seek(match.ticks - 1);
  playback.draw(picture, arcade.frame({}));
  const lines: Line[] = [
    [`${stage.course} ${stage.title}`, WHITE],
    `Campaign score ${match.score}`,
  ];
  const title = passed ? "PASSED" : "FAILED";
  return over(picture, { title, color: passed ? GREEN : RED, lines, place: "low" }, [
    [["enter"], passed ? "continue" : "retake it", true],
    [[...arcade.settings.keys.quit, "escape"], "save and leave", false],
  ]);
}
