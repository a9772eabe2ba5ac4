// Ways for a run to leave the arcade: as a link, a file or a picture.
import { Canvas } from "../engine/canvas.ts";
import { messageOf } from "../engine/errors.ts";
import { meter } from "../common/gauges.ts";
import { CYAN } from "../common/palette.ts";
import { checkSite, runFragment } from "../replay/link.ts";
import { encodeReplay, type Replay } from "../replay/replay.ts";
import type { Arcade } from "./arcade.ts";
import type { FileKind } from "./platform.ts";
import { type Gif, writeGif } from "./replay/gif.ts";
import { Playback } from "./replay/playback.ts";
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

export async function copyLink(arcade: Arcade, fragment: string): Promise<void> {
  const site = (): string => arcade.platform.site ?? arcade.settings.site;
  if (!site()) await askSite(arcade);
  if (site()) arcade.notify(await arcade.platform.copy(site() + fragment));
}

/** Copies a link that holds the whole run, or offers its file. */
export async function shareRun(arcade: Arcade, replay: Replay): Promise<undefined> {
  const fragment = runFragment(replay);
  const lines = ["This run is too long to paste as a link.", "Its file opens in any arcade."];
  const offer = dialog({ title: "A long run", color: CYAN, lines }, [
    [["enter"], "save the file", true],
    [["escape", "q"], "back", false],
  ]);
  if (fragment) await copyLink(arcade, fragment);
  else if (await arcade.show(offer)) await saveReplay(arcade, replay);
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
