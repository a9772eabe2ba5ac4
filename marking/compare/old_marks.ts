// A mark that release 1 wrote is read back from the student's log.
import { join } from "node:path";
import { Tally } from "../../bots/summary.ts";
import { type LogHeader, readLog } from "../../storage/episode_lines.ts";
import { stat } from "../../storage/files.ts";
import { readSource } from "../../storage/projects.ts";
import type { OldMark } from "../marker.ts";
import type { Result } from "./marks.ts";

export async function readOldMark(
  { failure, grade, dropped }: Readonly<Record<string, string>>,
  folder: string | undefined,
): Promise<OldMark<Result> | undefined> {
  if (!folder || !stat(join(folder, "log.jsonl"))) return undefined;
  const path = join(folder, "log.jsonl");
  const tally = new Tally();
  const [wins, scores]: number[][] = [[], []];
  let first: LogHeader & { seed: number } | undefined;
  const file = Deno.openSync(path);
  await readLog(path, (buffer) => file.read(buffer), (header, result) => {
    first ??= { ...header, seed: result.seed };
    tally.add(result);
    wins.push(Number(result.outcome === "won"));
    scores.push(result.score);
  }).finally(() => file.close());
  if (!first) return undefined;
  const { game, bot, conditions: rules, code, seed } = first;
  const replay = readSource(join(folder, "best.json"));
  const preset = /"preset": ?"(.+?)"/.exec(replay)?.[1];
  const run = {
    ...tally.summary(),
    // No times were kept.
    seconds: 0,
    ticksPerSecond: 0,
    dropped: /^true$/i.test(dropped),
    failure: failure || undefined,
    grade: grade || undefined,
  };
  const conditions = {
    command: "compare",
    game,
    // A bot's own lag is part of the hash.
    ...!/@\d+$/.test(bot) && { rules },
    ...preset && { "--preset": preset },
    "--episodes": tally.episodes,
  };
  return { result: { run, wins, scores }, conditions, seed, work: code };
}
