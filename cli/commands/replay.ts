import { Command } from "commander";
import { Canvas, LARGE_SCREEN, SCREEN } from "../../engine/canvas.ts";
import { InputError, quote } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { checkSite, isLink, MAX_LINK_LENGTH, runFragment } from "../../replay/link.ts";
import { MAX_TICKS, type Replay } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import { loadGame } from "../../storage/game_files.ts";
import { holds, writeOutput } from "../../storage/outputs.ts";
import { readFileOrLink, runOf } from "../../storage/replay_files.ts";
import { toCast } from "../../terminal/cast.ts";
import { stopAsOneJob } from "../../terminal/job.ts";
import { writeGif } from "../../ui/replay/gif.ts";
import { Playback } from "../../ui/replay/playback.ts";
import { toSvg } from "../../ui/replay/svg.ts";
import { complete } from "../../ui/widgets/progress.ts";
import { integerFrom, withExamples } from "../options.ts";
import { print, tell } from "../output.ts";
import { showLink } from "../playing.ts";

interface ReplayOptions {
  readonly game?: string;
  readonly verify?: boolean;
  readonly link?: string;
  readonly export?: string;
  readonly tick?: number;
  readonly from?: number;
  readonly to?: number;
  readonly large?: boolean;
  readonly ascii?: boolean;
}

export const replay: Command = new Command("replay")
  .description("watch, verify or export a recorded game")
  .argument("<file>", "a replay file, or a link")
  .option("--game <path>", "the mod.ts of its game, if that is not built in")
  .option("--verify", "play it again without a screen, and exit 1 if it differs from its record")
  .option("--link <base>", "print the run as a link to the site at this address", checkSite)
  .option("--export <file>", "write an animation (.gif or .cast), or one frame as a picture (.svg)")
  .option(
    "--tick <n>",
    "open paused here; for an SVG, the frame (default: the last)",
    tickFrom("--tick"),
  )
  .option("--from <n>", "the tick at which a GIF starts", tickFrom("--from"))
  .option("--to <n>", "the tick at which it ends", tickFrom("--to"))
  .option("--large", "draw the GIF at twice the size")
  .option("--ascii", "send nothing but ASCII")
  .action(async (given: string, options: ReplayOptions) => {
    const watching = !options.verify && options.export === undefined && options.link === undefined;
    if (!watching) stopAsOneJob();
    if (options.game !== undefined) await loadGame(options.game);
    if (holds(given, "log")) {
      throw new InputError(`${given} is an episode log, for report; sim --record writes replays`);
    }
    const link = readFileOrLink(given);
    if ("replay" in link) checkTicks(link.replay, options);
    if (watching) return await showLink(link, options);
    const replay = runOf(link);
    const name = isLink(given) ? "the link" : printable(given);
    const mismatch = findMismatch(replay);
    const fault = mismatch && `${name} does not verify: ${mismatch}`;
    if (fault && (options.verify || options.link !== undefined)) throw new Error(fault);
    if (options.link !== undefined) print(options.link + fragmentOf(replay));
    else if (options.verify) {
      const { outcome, score, ticks } = replay.result;
      const ending = outcome === "playing" ? "unfinished" : outcome;
      print(`${name} verifies: ${replay.game.id}, ${ending}, score ${score}, ${ticks} ticks`);
    }
    if (options.export !== undefined) await exportAs(options.export, replay, options);
    if (fault) tell(`${fault}. The export shows how it plays now`);
  });

withExamples(
  replay,
  "replay run.json",
  "replay run.json --verify",
  "replay run.json --link https://example.org/arcade/",
  "replay run.json --export run.gif --from 600 --to 1200",
  "replay run.json --export run.svg --tick 600",
);

function fragmentOf(replay: Replay): string {
  const fragment = runFragment(replay);
  if (fragment) return fragment;
  throw new InputError(
    `a link holds at most an hour of play in ${MAX_LINK_LENGTH} characters; send this run as its file`,
  );
}

function tickFrom(flag: string): (text: string) => number {
  return integerFrom(flag, 0, MAX_TICKS);
}

function checkTicks({ result: { ticks } }: Replay, options: ReplayOptions): void {
  for (const flag of ["tick", "from", "to"] as const) {
    if ((options[flag] ?? 0) <= ticks) continue;
    throw new InputError(`--${flag} is ${options[flag]}, but the replay ends at ${ticks}`);
  }
  if ((options.from ?? 0) > (options.to ?? ticks)) throw new InputError("--from comes after --to");
  const forGif = (["from", "to", "large"] as const).find((flag) => options[flag] !== undefined);
  if (forGif && !/\.gif$/i.test(options.export ?? "")) {
    throw new InputError(`--${forGif} is for --export FILE.gif`);
  }
}

async function exportAs(path: string, replay: Replay, options: ReplayOptions): Promise<void> {
  const { from = 0, to = replay.result.ticks, tick = replay.result.ticks } = options;
  const playback = new Playback(replay);
  if (/\.cast$/i.test(path)) await writeOutput(path, "cast", toCast(replay));
  else if (/\.svg$/i.test(path)) {
    playback.seek(tick);
    await writeOutput(path, "svg", toSvg(playback));
  } else if (/\.gif$/i.test(path)) {
    const { width, height } = options.large ? LARGE_SCREEN : SCREEN;
    playback.seek(from);
    const { bytes, warning } = complete(writeGif(playback, to, new Canvas(width, height)));
    await writeOutput(path, "gif", bytes);
    if (warning) tell(warning);
  } else throw new InputError(`--export takes a .gif, .cast or .svg file, not ${quote(path)}`);
}
