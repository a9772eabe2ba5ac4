import { basename, join } from "node:path";
import { isWorseGame } from "../../bots/summary.ts";
import { printable } from "../../engine/text.ts";
import { lineWriter } from "../../headless/episode_log.ts";
import type { Job, Played } from "../../headless/job.ts";
import type { RunOptions } from "../../headless/options.ts";
import type { Run } from "../../headless/run.ts";
import { describeBotFault, describeDrop, showLog } from "../../headless/text/bot_messages.ts";
import { replayCommand } from "../../headless/text/commands.ts";
import { describeSummary } from "../../headless/text/summaries.ts";
import { stat } from "../../storage/files.ts";
import { checkOutput, writeOutput } from "../../storage/outputs.ts";

const KEPT_REPLAYS = ["best", "worst", "failure"] as const;
const MAX_FAILURES_SHOWN = 5;
const MAX_PRINTED = { inFeedback: 16_000, inBrief: 1000 };

export function checkFeedbackFolder(folder: string): void {
  checkOutput(join(folder, "feedback.txt"), "feedback");
  checkOutput(join(folder, "log.jsonl"), "log");
  for (const name of KEPT_REPLAYS) checkOutput(join(folder, `${name}.json`), "replay");
}

/** What one bot's author is told. Nothing is written until its run has finished. */
export class Feedback {
  readonly #job: Job;
  readonly #options: RunOptions;
  readonly #folder: string | undefined;
  readonly #toLine: (result: Played) => string;
  readonly #lines: string[] = [];
  readonly #kept: Partial<Record<typeof KEPT_REPLAYS[number], Played>> = {};
  readonly #failures: Played[] = [];
  #printed = "";

  constructor(job: Job, options: RunOptions, folder: string | undefined) {
    this.#job = job;
    this.#options = { ...options, lag: job.spec.lag || undefined };
    this.#folder = folder;
    this.#toLine = lineWriter(job);
  }

  log(text: string): void {
    this.#printed += text.slice(0, MAX_PRINTED.inFeedback + 1 - this.#printed.length);
  }

  add(result: Played): void {
    if (this.#folder !== undefined) this.#lines.push(this.#toLine(result));
    if (result.unplayed) return;
    const kept = this.#kept;
    if (result.fault === undefined) {
      if (!kept.best || result.score > kept.best.score) kept.best = result;
      if (isWorseGame(result, kept.worst)) kept.worst = result;
      return;
    }
    if (result.replay !== undefined) kept.failure ??= result;
    const failures = this.#failures;
    const isNew = failures.every(({ fault }) => fault !== result.fault);
    if (isNew && failures.length < MAX_FAILURES_SHOWN) failures.push(result);
  }

  /** For the one who runs the comparison: the start of what it printed, and how it failed. */
  inBrief({ failure = "", dropped }: Run): string {
    const { name, source, folder } = this.#job.spec;
    const [first] = this.#failures;
    const lines = [
      this.#printed &&
      `${printable(`bot ${name} printed:`)}\n${this.#prints(MAX_PRINTED.inBrief)}`,
      first &&
      (folder === undefined
        ? this.#describe(first, name)
        : printable(`in ${name}, `) + this.#describe(first, basename(source))),
      dropped && describeDrop(name, failure),
    ];
    return lines.map((line) => line ? `arcade: ${line}\n` : "").join("");
  }

  async write(run: Run): Promise<void> {
    const folder = this.#folder;
    if (folder === undefined) return;
    for (const name of KEPT_REPLAYS) {
      const [path, replay] = [join(folder, `${name}.json`), this.#kept[name]?.replay];
      if (replay !== undefined) await writeOutput(path, "replay", replay);
      else if (stat(path)) await Deno.remove(path);
    }
    await writeOutput(join(folder, "log.jsonl"), "log", this.#lines.join(""));
    await writeOutput(join(folder, "feedback.txt"), "feedback", this.#text(run));
  }

  #text(run: Run): string {
    const job = this.#job;
    const { name, kind, source } = job.spec;
    const own = kind === "exec" ? name : basename(source);
    const commands = KEPT_REPLAYS.flatMap((name) => {
      const result = this.#kept[name];
      return result ? `  ${name.padEnd(9)}${replayCommand(job, `${name}.json`, result)}` : [];
    });
    const failures = this.#failures.map((failure) => `  ${this.#describe(failure, own)}`);
    return [
      printable(`Feedback for ${name}`),
      describeSummary(`${job.game} (${job.preset})`, own, run),
      run.dropped && printable(`It was dropped, and lost what it had not played: ${run.failure}`),
      failures.length > 0 && `An episode that it fails scores nothing:\n${failures.join("\n")}`,
      commands.length > 0 && `To see how a game ended, in this folder:\n${commands.join("\n")}`,
      this.#printed && `It printed:\n${this.#prints(MAX_PRINTED.inFeedback)}`,
    ].filter(Boolean).join("\n\n") + "\n";
  }

  #describe(failure: Played, bot: string): string {
    return describeBotFault(this.#job.source, bot, failure, this.#options);
  }

  #prints(maxLength: number): string {
    const text = showLog(this.#printed.slice(0, maxLength)).trimEnd();
    return this.#printed.length > maxLength ? `${text}\n(and more)` : text;
  }
}
