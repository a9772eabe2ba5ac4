import { sep } from "node:path";
import type { Job, Played } from "../../bots/job.ts";
import { isWorseGame } from "../../bots/summary.ts";
import { printable } from "../../engine/text.ts";
import { logHeaderOf } from "../../headless/logs/header.ts";
import type { RunOptions } from "../../headless/options.ts";
import type { Run } from "../../headless/run.ts";
import { describeBotFault, describeDrop, showLog } from "../../headless/text/bot_messages.ts";
import { replayCommand } from "../../headless/text/commands.ts";
import { figure } from "../../headless/text/figures.ts";
import { describeSummary } from "../../headless/text/summaries.ts";
import { lineWriter } from "../../storage/episode_lines.ts";
import type { HandIn } from "../class/hand_ins.ts";
import { FEEDBACK_FILE, feedbackText } from "../feedback_text.ts";
import { adviceOn } from "./advice.ts";
import type { Mark } from "./marks.ts";

const KEPT_REPLAYS = ["best", "worst", "failure"] as const;
const MAX_FAILURES_SHOWN = 5;
const MAX_PRINTED = { inFeedback: 16_000, inBrief: 1000 };

/** What one bot's author is told. */
export class Feedback {
  readonly #job: Job;
  readonly #options: RunOptions;
  readonly #handIn: HandIn;
  readonly #keepsLog: boolean;
  readonly #toLine: (result: Played) => string;
  readonly #lines: string[] = [];
  readonly #kept: Partial<Record<typeof KEPT_REPLAYS[number], Played>> = {};
  readonly #failures: Played[] = [];
  #printed = "";

  constructor(job: Job, handIn: HandIn, options: RunOptions & { readonly out?: string }) {
    this.#job = job;
    this.#options = { ...options, lag: job.spec.lag || undefined };
    this.#handIn = handIn;
    this.#keepsLog = options.out !== undefined;
    this.#toLine = lineWriter(logHeaderOf(job));
  }

  log(text: string): void {
    this.#printed += text.slice(0, MAX_PRINTED.inFeedback + 1 - this.#printed.length);
  }

  add(result: Played): void {
    if (this.#keepsLog) this.#lines.push(this.#toLine(result));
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
    const { name, file, folders } = this.#handIn;
    const [first] = this.#failures;
    const lines = [
      this.#printed &&
      `${printable(`bot ${name} printed:`)}\n${this.#prints(MAX_PRINTED.inBrief)}`,
      first &&
      (folders === undefined
        ? this.#describe(first, name)
        : printable(`in ${name}, `) + this.#describe(first, file)),
      dropped && describeDrop(name, failure),
    ];
    return lines.map((line) => line ? `arcade: ${line}\n` : "").join("");
  }

  files(mark: Mark): Record<string, string> {
    const replays = KEPT_REPLAYS.map((name) => [`${name}.json`, this.#kept[name]?.replay])
      .filter(([, replay]) => replay !== undefined);
    const log = this.#lines.join("");
    return { ...Object.fromEntries(replays), "log.jsonl": log, [FEEDBACK_FILE]: this.#text(mark) };
  }

  #text(mark: Mark): string {
    const job = this.#job;
    const own = this.#handIn.file || this.#handIn.name;
    const commands = KEPT_REPLAYS.flatMap((name) => {
      const result = this.#kept[name];
      return result ? `  ${name.padEnd(9)}${replayCommand(job, `${name}.json`, result)}` : [];
    });
    const failures = this.#failures.map((failure) => `  ${this.#describe(failure, own)}`);
    const played = commands.length > 0 || failures.length > 0;
    return feedbackText(this.#handIn, [
      this.#lead(mark, own),
      failures.length > 0 && `An episode that it fails scores nothing:\n${failures.join("\n")}`,
      commands.length > 0 && `To see how a game ended, in this folder:\n${commands.join("\n")}`,
      played && describeSummary(`${job.game} (${job.options.preset})`, own, mark),
      this.#printed && `It printed:\n${this.#prints(MAX_PRINTED.inFeedback)}`,
    ]);
  }

  /** The result in a sentence, and the first thing to work on. */
  #lead(
    { episodes, wins, meanScore, grade, failed, failure, lostBecause }: Mark,
    own: string,
  ): string {
    const [cause, count] = Object.entries(lostBecause).sort(([, a], [, b]) => b - a).at(0) ?? [];
    const games = `${episodes} game${episodes === 1 ? "" : "s"}`;
    const lines = [
      `${own} scored ${figure(meanScore)} on average in ${games}` +
      `${wins > 0 ? `, and won ${wins}` : ""}.${grade ? ` That is grade ${grade}.` : ""}`,
      failure && `Mend this first, as ${failed} of them scored nothing: ${failure}`,
      failure ? adviceOn(failure) : cause && `Its commonest loss, in ${count} of them: ${cause}.`,
    ];
    return lines.flatMap((line) => line ? printable(line) : []).join("\n");
  }

  #describe(failure: Played, bot: string): string {
    return describeBotFault(this.#job.source, bot, failure, this.#options);
  }

  #prints(maxLength: number): string {
    const { folders } = this.#handIn;
    const start = this.#printed.slice(0, maxLength);
    // A traceback names the hand-in's temporary folder, which means nothing to its author.
    const text = showLog(folders ? start.replaceAll(folders.root + sep, "") : start).trimEnd();
    return this.#printed.length > maxLength ? `${text}\n(and more)` : text;
  }
}
