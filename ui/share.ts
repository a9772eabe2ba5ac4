// Ways for a run to leave the arcade: as a link, a file or a picture.
import { Canvas } from "../engine/canvas.ts";
import { messageOf } from "../engine/errors.ts";
import { meter } from "../common/gauges.ts";
import { CYAN } from "../common/palette.ts";
import { setUpPlay } from "../engine/setup.ts";
import { checkSite, gameFragment, runFragment } from "../replay/link.ts";
import { encodeReplay, type Replay } from "../replay/replay.ts";
import { stageRuns } from "../replay/stages.ts";
import type { Arcade } from "./arcade.ts";
import { challengeOf, describeScore, streakOn } from "./challenge.ts";
import type { Score } from "./goals.ts";
import { stageMenu } from "./menu/stage_menu.ts";
import type { FileKind } from "./platform.ts";
import { type Gif, writeGif } from "./replay/gif.ts";
import { Playback } from "./replay/playback.ts";
import { describeRun } from "./runs/describe.ts";
import { dialog } from "./widgets/dialog.ts";
import { askLine } from "./widgets/line_editor.ts";
import { PROSE_WIDTH } from "./widgets/panel.ts";
import { progress, type Steps } from "./widgets/progress.ts";

/** Asks for the address that links lead to, and stores it. */
export async function askSite(arcade: Arcade): Promise<void> {
  const question = "The address of the arcade's site, such as http://127.0.0.1:8000/";
  const asked = {
    title: "Site for links",
    color: CYAN,
    question,
    does: "keep it",
    width: PROSE_WIDTH,
  };
  for (let text: string | undefined = arcade.settings.site;;) {
    text = await arcade.show(askLine({ ...asked, text }));
    if (text === undefined) return;
    try {
      const site = text.trim() && checkSite(text.trim());
      return arcade.changeSettings((settings) => ({ ...settings, site }));
    } catch (error) {
      await arcade.showError("Not an address", error);
    }
  }
}

export async function copyLink(arcade: Arcade, fragment: string, about: string): Promise<void> {
  const site = (): string => arcade.platform.site ?? arcade.settings.site;
  if (!site()) await askSite(arcade);
  if (site()) arcade.notify(await arcade.platform.copy(site() + fragment, about));
}

/** A day's result to paste to a friend, with a link to the same game if there is a site. */
export function challengeLine({ platform, settings }: Arcade, day: string, best: Score): string {
  const { game, preset, seed } = challengeOf(day);
  const days = streakOn(platform.runs, day);
  const streak = days > 1 ? `, ${days} days in a row` : "";
  const site = platform.site ?? settings.site;
  const link = site && ` ${site}${gameFragment(setUpPlay(game, preset), seed)}`;
  return `Gambit Arcade ${day}: ${describeScore(game, best, ` in ${game.title}`)}${streak}${link}`;
}

/** Copies a link that holds the whole run, or offers its file, or a stage of it. */
export async function shareRun(arcade: Arcade, replay: Replay): Promise<undefined> {
  const fragment = runFragment(replay);
  if (fragment) return void await copyLink(arcade, fragment, `${describeRun(replay)}. Race it:`);
  const lines = ["This run is too long to paste as a link.", "Its file opens in any arcade."];
  const choice = await arcade.show(dialog({ title: "A long run", color: CYAN, lines }, [
    [["enter"], "save the file", saveReplay],
    ..."stage" in replay.game.create(replay.rules)
      ? [[["s"], "share a stage", shareStage] as const]
      : [],
    [["escape", "q"], "back", undefined],
  ]));
  await choice?.(arcade, replay);
}

/** Shares the stage of a campaign that the player picks, as a run of that stage's own game. */
export async function shareStage(arcade: Arcade, campaign: Replay): Promise<void> {
  const stage = await arcade.show(stageMenu(stageRuns(campaign), arcade.settings.keys));
  if (stage) await shareRun(arcade, stage);
}

export function saveReplay(arcade: Arcade, replay: Replay): Promise<void> {
  const { score, ticks } = replay.result;
  return saveFile(arcade, replay, `-${score}-${ticks}.json`, "replay", () => encodeReplay(replay));
}

/** Saves the ticks from `from` to `to`, unless the player gives up waiting. */
export async function saveGif(
  arcade: Arcade,
  replay: Replay,
  from: number,
  to: number,
): Promise<void> {
  const playback = new Playback(replay);
  playback.seek(from);
  function* writing(): Steps<Gif | undefined> {
    try {
      return yield* writeGif(playback, to, new Canvas());
    } catch (error) {
      return void arcade.notify(messageOf(error));
    }
  }
  const status = (): string => meter((playback.tick - from) / (to - from) || 0, 30);
  const gif = await arcade.show(progress(arcade.display.clock, "Making a GIF", status, writing()));
  if (!gif) return;
  await saveFile(arcade, replay, `-${from}-${to}.gif`, "gif", () => gif.bytes);
  if (gif.warning) await arcade.showError("Letters are missing", gif.warning);
}

/** The file is named after the run's game and seed, and then `ending`. */
export async function saveFile(
  arcade: Arcade,
  { game, seed }: Replay,
  ending: string,
  kind: FileKind,
  content: () => string | Uint8Array,
): Promise<void> {
  try {
    arcade.notify(await arcade.platform.saveFile(`${game.id}-${seed}${ending}`, kind, content()));
  } catch (error) {
    arcade.notify(messageOf(error));
  }
}
