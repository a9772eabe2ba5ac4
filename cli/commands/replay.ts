import { Command } from "commander";
import { InputError, quote } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { MOST_TICKS, type Replay } from "../../env/replay.ts";
import { findMismatch } from "../../env/verify.ts";
import { loadGame } from "../../storage/game_files.ts";
import { writeOutput } from "../../storage/outputs.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { mainMenu } from "../../terminal/menu/main_menu.ts";
import { watch } from "../../terminal/play/flow.ts";
import { toCast, toSvg } from "../../terminal/replay/export.ts";
import { Playback } from "../../terminal/replay/playback.ts";
import { inFullScreen } from "../full_screen.ts";
import { integerFrom, withExamples } from "../options.ts";
import { print } from "../output.ts";

interface ReplayOptions {
  readonly game?: string;
  readonly verify?: boolean;
  readonly export?: string;
  readonly tick?: number;
  readonly ascii?: boolean;
}

export const replay: Command = new Command("replay")
  .description("watch, verify or export a recorded game")
  .argument("<file>", "a replay file")
  .option("--game <path>", "the mod.ts of its game, if that is not built in")
  .option("--verify", "play it again without a screen, and exit 1 if it differs from its record")
  .option("--export <file>", "write it as an asciicast (.cast), or one frame as a picture (.svg)")
  .option(
    "--tick <n>",
    "the frame for an SVG; the last if left out",
    integerFrom("--tick", 0, MOST_TICKS),
  )
  .option("--ascii", "send nothing but ASCII")
  .action(async (path: string, options: ReplayOptions) => {
    if (options.game !== undefined) await loadGame(options.game);
    const replay = readReplay(path);
    const mismatch = findMismatch(replay);
    if (options.verify) {
      if (mismatch) throw new Error(`${path} does not verify: ${mismatch}`);
      const { outcome, score, ticks } = replay.result;
      const ending = outcome === "playing" ? "unfinished" : outcome;
      print(
        `${printable(path)} verifies: ${replay.game.id}, ${ending}, score ${score}, ${ticks} ticks`,
      );
    }
    if (options.export !== undefined) {
      const kind = /\.cast$/i.test(options.export) ? "cast" : "svg";
      await writeOutput(options.export, kind, render(replay, options.export, options.tick));
    } else if (!options.verify) {
      await inFullScreen(options, async (arcade) => {
        if (mismatch) await arcade.complain("This replay does not verify", `${path}: ${mismatch}`);
        if (await watch(arcade, replay) === "menu") await mainMenu(arcade, replay.game);
      });
    }
  });

withExamples(
  replay,
  "replay run.json",
  "replay run.json --verify",
  "replay run.json --export run.svg --tick 600",
);

function render(replay: Replay, path: string, tick = replay.result.ticks): string {
  if (/\.cast$/i.test(path)) return toCast(replay);
  if (!/\.svg$/i.test(path)) {
    throw new InputError(`--export takes a .cast or .svg file, not ${quote(path)}`);
  }
  if (tick > replay.result.ticks) {
    throw new InputError(`--tick is ${tick}, but the replay ends at ${replay.result.ticks}`);
  }
  const playback = new Playback(replay);
  playback.seek(tick);
  return toSvg(playback);
}
