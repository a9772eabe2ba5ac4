import { gameFragment } from "../../replay/link.ts";
import { stageRuns } from "../../replay/stages.ts";
import { copyLink, shareRun } from "../share.ts";
import { briefing, story } from "./briefing.ts";
import type { Exit } from "./pause.ts";
import { stageResult } from "./results.ts";
import type { Session } from "./session.ts";
import { StageScreen } from "./stage_screen.ts";
import { TurnScreen } from "./turn_screen.ts";

/** Why a run's screens closed. "rules" is a wish to edit them. */
export type SessionExit = Exclude<Exit, "chapter"> | "rules";

/** Takes a run through its story, briefing and play, and a campaign through those of each stage. */
export async function playSession(
  session: Session,
  introduce: boolean,
): Promise<SessionExit> {
  const { arcade, match } = session;
  for (;;) {
    const { chapter } = match.simulation;
    if (introduce) {
      if (chapter) await arcade.show(story(chapter));
      let choice;
      while ((choice = await arcade.show(briefing(session))) === "link") {
        await copyLink(
          arcade,
          gameFragment(match.setup, match.seed),
          `Play ${match.setup.game.title}:`,
        );
      }
      if (choice !== "begin") return choice;
    }
    const Screen = match.setup.game.turns ? TurnScreen : StageScreen;
    const exit = await arcade.show<Exit>((finish) => new Screen(session, finish));
    introduce = exit === "chapter";
    if (exit === "restart" && session.restartChapter()) continue;
    const ended = match.simulation.chapter?.previous;
    if (exit !== "chapter") return exit;
    if (!ended) return "quit";
    let choice;
    while ((choice = await arcade.show(stageResult(session, ended))) === "link") {
      const stage = stageRuns(session.toReplay()).find(({ end }) => end === match.ticks);
      if (stage) await shareRun(arcade, stage.replay);
      else arcade.notify("Under these rules, a retake cannot be played by itself.");
    }
    if (choice === "quit") return "quit";
  }
}
