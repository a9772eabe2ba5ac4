// The one way in which `compare` and `check` mark a class.
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import type { Sandbox } from "../bots/spec.ts";
import { InputError, quote } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { makeScratch } from "../headless/reaper.ts";
import { atOnce } from "../marking/at_once.ts";
import {
  type Class,
  type ClassOptions,
  type HandIn,
  isClass,
  skippedFor,
} from "../marking/class/hand_ins.ts";
import { describeChoices, listClass } from "../marking/class/listing.ts";
import { MarksFolder } from "../marking/folder/marks_folder.ts";
import { openClass } from "../marking/folder/opening.ts";
import { Gradebook, type GradebookOptions } from "../marking/gradebook/gradebook.ts";
import { chooseSandbox } from "../marking/machine.ts";
import { CannotMark, type Marker, type Scale } from "../marking/marker.ts";
import { Roster } from "../marking/roster.ts";
import { stat } from "../storage/files.ts";
import { isWithin } from "../storage/trees.ts";
import { untilInterrupted } from "./interruption.ts";
import { note, print, writeStderr } from "./output.ts";
import { showTimeLeft } from "./progress.ts";

export interface ClassFlags extends ClassOptions, GradebookOptions {
  readonly seed?: number;
  readonly workers?: number;
  readonly trust?: boolean;
  readonly dryRun?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

interface MarkedClass<Result>
  extends Pick<Roster<HandIn, Result>, "marked" | "skipped" | "record"> {
  /** What confined the hand-ins of this run, if it had any. */
  readonly sandbox?: string;
}

export function withClassFlags(command: Command): Command {
  return command
    .option("--dry-run", "list each hand-in with its student and its main file, and run none")
    .option("--trust", "run a class's hand-ins without a sandbox")
    .option("--plain-names", "take each file or folder for one student's, whatever its name")
    .option("--zip-encoding <name>", "of names in a zip that does not say, such as shift_jis")
    .option(
      "--gradebook <file>",
      "fill in this sheet from Moodle or Canvas, in the folder of --out",
    )
    .option("--scale <low,high>", "the scores that get no marks and full marks in it", parseScale)
    .option("--column <name>", "the assignment to fill in, where Canvas's sheet has several");
}

/** Marks those of `sources` that need it. Returns the whole class, unless this is a dry run. */
export async function markClass<Work extends HandIn, Result>(
  marker: Marker<Work, Result>,
  sources: readonly string[],
  flags: ClassFlags,
): Promise<MarkedClass<Result> | undefined> {
  checkFlags(sources, flags);
  const signal = untilInterrupted();
  const { path: scratch, remove: removeScratch } = makeScratch();
  let folder: MarksFolder<Result> | undefined;
  try {
    const found = withoutMarks(await marker.find(scratch), sources, flags.out);
    const hasClass = found.handIns.some(({ folders }) => folders);
    if (flags.dryRun) {
      print(listClass(found, flags));
      if (hasClass && marker.forecast) tell(marker.forecast(found.handIns));
      if (flags.gradebook) new Gradebook(flags, [...found.handIns, ...found.skipped]);
      return undefined;
    }
    describeChoices(found).forEach(tell);

    if (flags.out !== undefined) folder = new MarksFolder(flags.out, marker, tell);
    const record = await openClass(marker.conditions, folder, found, flags.seed, tell);
    const seed = record.seed ?? 0;
    const roster = new Roster(marker, record, folder, tell);
    const waiting = roster.enrol(found, sources);
    const gradebook = flags.gradebook === undefined
      ? undefined
      : new Gradebook(flags, record.entries, record.gradebook);
    const scale = gradebook && (gradebook.scale ?? await marker.usualScale(seed, signal));
    const unchanged = found.handIns.length - waiting.length;
    if (unchanged > 0) tell(`${unchanged} of ${found.handIns.length} hand-ins need no new mark`);

    const secrets = [...sources, flags.out, flags.gradebook].filter((path) => path !== undefined);
    const needsSandbox = waiting.some(({ folders }) => folders);
    let sandbox: Sandbox | undefined;
    if (needsSandbox && !flags.trust) sandbox = await chooseSandbox(scratch, secrets, tell);
    else if (needsSandbox) tell("hand-ins run with no sandbox, and with all your rights (--trust)");
    const obstacles = await marker.prepare(waiting, scratch, sandbox);
    for (const one of found.skipped) await roster.skip(one, one);
    for (const [handIn, obstacle] of obstacles) await skip(roster, handIn, obstacle);
    await roster.save();
    if (hasClass) {
      tell(`the class plays --seed ${seed}; keep it from anyone who has yet to hand in`);
    }
    const runnable = waiting.filter((handIn) => !obstacles.has(handIn));
    if (hasClass && runnable.length > 0 && marker.forecast) tell(marker.forecast(runnable));
    await markEach(
      marker,
      roster,
      runnable,
      flags.workers ?? availableParallelism(),
      sandbox,
      signal,
    );

    if (folder && gradebook && scale && !signal.aborted) {
      (await gradebook.fill(folder, record, marker.scoreColumn, scale)).forEach(tell);
    } else if (record.gradebook && runnable.length > 0) {
      tell("gradebook.csv and feedback.zip are as they were; --gradebook fills them again");
    }
    const { marked, skipped } = roster;
    return { marked, skipped, record, sandbox: needsSandbox ? nameOf(sandbox) : undefined };
  } finally {
    folder?.close();
    await removeScratch();
  }
}

function nameOf(sandbox: Sandbox | undefined): string {
  return sandbox?.bubblewrap ? "bubblewrap" : sandbox ? "deno" : "none";
}

function checkFlags(
  sources: readonly string[],
  { out, gradebook, scale, column }: ClassFlags,
): void {
  if (gradebook === undefined && (scale ?? column) !== undefined) {
    throw new InputError(`${scale ? "--scale" : "--column"} needs --gradebook FILE`);
  }
  if (out === undefined) {
    if (gradebook !== undefined) throw new InputError("--gradebook needs --out FOLDER");
  } else if (sources.length === 0 && !stat(out)) {
    throw new InputError(`there are no marks in ${out}`);
  } else if (
    sources.some((path) => isClass(path, {}) && isWithin(out, path) && isWithin(path, out))
  ) {
    throw new InputError(`${out} is the class, which is never changed; give --out another folder`);
  }
}

/** The folder of marks may lie within the class's, and is nobody's hand-in. */
function withoutMarks<Found extends Class>(
  found: Found,
  sources: readonly string[],
  out?: string,
): Found {
  if (out === undefined || !sources.some((source) => isWithin(out, source))) return found;
  return { ...found, skipped: found.skipped.filter(({ name }) => !isWithin(name, out)) };
}

async function markEach<Work extends HandIn, Result>(
  marker: Marker<Work, Result>,
  roster: Roster<Work, Result>,
  handIns: readonly Work[],
  cores: number,
  sandbox: Sandbox | undefined,
  interrupted: AbortSignal,
): Promise<void> {
  const shares = handIns.map(() => 0);
  const done = (): number => shares.reduce((sum, share) => sum + share, 0);
  const endProgress = showTimeLeft(String(marker.conditions.game), done, handIns.length);
  const run = {
    seed: roster.record.seed ?? 0,
    sandbox,
    workers: Math.ceil(cores / handIns.length),
  };
  let finished = 0;
  await atOnce(handIns, cores, interrupted, async (handIn, i, signal) => {
    const progress = (share: number): void => void (shares[i] = share);
    try {
      const outcome = await marker.mark(handIn, { ...run, signal, progress, tell: writeStderr });
      if (!outcome) return;
      await roster.add(handIn, outcome);
    } catch (error) {
      if (!(error instanceof CannotMark)) throw error;
      await skip(roster, handIn, error);
      await roster.save();
    }
    progress(1);
    finished++;
  }).finally(endProgress);
  if (!interrupted.aborted) return;
  tell(`interrupted; ${finished} of ${handIns.length} had finished`);
  Deno.exitCode = 1;
}

function skip<Work extends HandIn>(
  roster: Pick<Roster<Work, unknown>, "skip">,
  handIn: Work,
  obstacle: CannotMark,
): Promise<void> {
  const skipped = skippedFor(handIn, obstacle);
  tell(`skipped ${handIn.name}: ${skipped.reason}`);
  return roster.skip(handIn, skipped);
}

function parseScale(text: string): Scale {
  const [, low, high] = /^(-?\d*\.?\d+), ?(-?\d*\.?\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (low < high) return [low, high];
  throw new InputError(`--scale takes a low score and a higher, as in 0,5000, not ${quote(text)}`);
}

function tell(line: string): void {
  note(printable(`arcade: ${line}`));
}
