import { basename, join } from "node:path";
import { printable } from "../engine/text.ts";
import { removeUnlessHeld } from "../storage/held_files.ts";
import { checkOutput, type OutputKind, writeCheckedOutput } from "../storage/outputs.ts";
import type { Class, HandIn, Skipped } from "./class/hand_ins.ts";

/** Without it, Excel takes UTF-8 for the local code page. */
const BYTE_ORDER_MARK = "\ufeff";
const MAX_FOLDER_NAME_LENGTH = 60;
/** Windows takes no folder of such a name. */
const WINDOWS_DEVICES = ["con", "prn", "aux", "nul"]
  .concat(..."123456789".split("").map((digit) => [`com${digit}`, `lpt${digit}`]));

/** What a student's folder may hold. */
const FILES = {
  "feedback.txt": "feedback",
  "log.jsonl": "log",
  "best.json": "replay",
  "worst.json": "replay",
  "failure.json": "replay",
} as const;

export type FeedbackFiles = Partial<Record<keyof typeof FILES, string>>;

/** The folder of `--out`. The constructor throws if it holds files of another kind. */
export class MarksFolder {
  readonly #path: string;
  readonly #kind: OutputKind;
  readonly #folders = new Map<HandIn | Skipped, string>();
  readonly #skipped: readonly Skipped[];
  #writing = Promise.resolve();

  constructor(folder: string, kind: OutputKind, { handIns, skipped }: Class) {
    checkOutput(this.#path = join(folder, "marks.csv"), this.#kind = kind);
    this.#skipped = skipped.filter(({ advice }) => advice);
    const taken = new Set(WINDOWS_DEVICES);
    for (const work of [...handIns, ...this.#skipped]) {
      const own = join(folder, folderName(work.name, taken));
      this.#folders.set(work, own);
      for (const [name, kind] of Object.entries(FILES)) checkOutput(join(own, name), kind);
    }
  }

  writeMarks(csv: string): Promise<void> {
    const text = `${BYTE_ORDER_MARK}${csv}\n`.replaceAll("\n", "\r\n");
    return this.#writing = this.#writing.then(() =>
      writeCheckedOutput(this.#path, this.#kind, text)
    );
  }

  /** Replaces all that an earlier run gave this student. */
  async writeFeedback(work: HandIn | Skipped, files: FeedbackFiles): Promise<void> {
    for (const [name, kind] of Object.entries(FILES)) {
      const path = join(this.#folders.get(work) as string, name);
      const text = files[name as keyof typeof FILES];
      if (text !== undefined) await writeCheckedOutput(path, kind, text);
      else await removeUnlessHeld(path);
    }
  }

  async tellSkipped(): Promise<void> {
    for (const skipped of this.#skipped) {
      const text = feedbackText(skipped, [
        printable(`Your work could not be run: ${skipped.reason}.`),
        printable(`${skipped.advice} Then ask your teacher whether you may hand it in again.`),
      ]);
      await this.writeFeedback(skipped, { "feedback.txt": text });
    }
  }
}

/** A student's feedback, from those of its paragraphs that are not empty. */
export function feedbackText(work: HandIn | Skipped, paragraphs: readonly unknown[]): string {
  const note = "file" in work && work.note && printable(`About your files: ${work.note}.`);
  const all = [printable(`Feedback for ${work.name}`), ...paragraphs, note];
  return `${all.filter(Boolean).join("\n\n")}\n`;
}

/** A name that every file system takes, and that is new even where letter case does not count. */
function folderName(name: string, taken: Set<string>): string {
  const own = name.startsWith("exec:") ? name : basename(name);
  const safe = [...own.replace(/[^\p{L}\p{M}\p{N} _-]/gu, "_").trim()]
    .slice(0, MAX_FOLDER_NAME_LENGTH).join("") || "_";
  let unique = safe;
  for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${safe}_${copy}`;
  taken.add(unique.toLowerCase());
  return unique;
}
