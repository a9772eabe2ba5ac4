// The one way in which `compare` and `check` mark a class.
import { availableParallelism } from "node:os";
import type { Sandbox } from "../bots/spec.ts";
import { makeScratch } from "../headless/reaper.ts";
import { CannotMark } from "../headless/sandbox/lacks.ts";
import { atOnce } from "../marking/at_once.ts";
import { type Class, type HandIn, skippedFor } from "../marking/class/hand_ins.ts";
import { describeChoices, listClass } from "../marking/class/listing.ts";
import { MarksFolder } from "../marking/folder/marks_folder.ts";
import { openClass } from "../marking/folder/opening.ts";
import { studentsIn } from "../marking/folder/record.ts";
import { Gradebook } from "../marking/gradebook/gradebook.ts";
import { chooseSandbox } from "../marking/machine.ts";
import type { Marker } from "../marking/marker.ts";
import { Roster } from "../marking/roster.ts";
import { isWithin } from "../storage/trees.ts";
import { checkFlags, type ClassFlags } from "./class_flags.ts";
import { untilInterrupted } from "./interruption.ts";
import { print, tell, writeStderr } from "./output.ts";
import { showTimeLeft } from "./progress.ts";

interface MarkedClass<Result>
  extends Pick<Roster<HandIn, Result>, "marked" | "skipped" | "record"> {
  /** What confined the hand-ins of this run, if it had any. */
  readonly sandbox?: string;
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
    const earlier = flags.out === undefined ? [] : studentsIn(flags.out);
    const found = withoutMarks(await marker.find(scratch, earlier), sources, flags.out);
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
    const cores = flags.workers ?? availableParallelism();
    await markEach(marker, roster, runnable, cores, sandbox, signal);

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

/** The folder of marks may lie within the class's, and is nobody's hand-in. */
function withoutMarks<Work>(
  found: Class<Work>,
  sources: readonly string[],
  out?: string,
): Class<Work> {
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
