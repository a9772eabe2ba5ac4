import { TICKS_PER_SECOND, toTicks } from "../ecs/runner.ts";
import { Canvas, SCREEN } from "../engine/canvas.ts";
import { InputError } from "../engine/errors.ts";
import type { Replay } from "../replay/replay.ts";
import { LIVELY, Playback } from "../ui/replay/playback.ts";
import { CSI, ScreenDiff } from "./diff.ts";

const MAX_CAST_MINUTES = 60;
const FRAMES_PER_PICTURE = 2;

/** The whole run in the asciicast v2 format, at 30 pictures a second. */
export function toCast(replay: Replay): string {
  if (replay.result.ticks > toTicks(60 * MAX_CAST_MINUTES)) {
    throw new InputError(`an asciicast can be at most ${MAX_CAST_MINUTES} minutes long`);
  }
  const playback = new Playback(replay);
  const canvas = new Canvas();
  const diff = new ScreenDiff({ depth: "256", ascii: false, left: 0, top: 0 });
  const title = `${replay.game.title}, seed ${replay.seed}`;
  const lines: unknown[] = [{ version: 2, ...SCREEN, title }, [0, "o", `${CSI}?25l${CSI}?7l`]];
  let frame = 0;
  const seconds = (): number => Number((frame / TICKS_PER_SECOND).toFixed(3));
  for (let linger = TICKS_PER_SECOND; linger > 0; frame++, playback.frame()) {
    if (playback.ended) linger--;
    if (frame % FRAMES_PER_PICTURE !== 0) continue;
    canvas.clear();
    playback.draw(canvas, LIVELY);
    const text = diff.render(canvas);
    if (text) lines.push([seconds(), "o", text]);
  }
  lines.push([seconds(), "o", `${CSI}m${CSI}?7h${CSI}?25h${CSI}${SCREEN.height}H`]);
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}
