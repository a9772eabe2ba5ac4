// The files that go into and out of the lab: a bot, and a backup.
import { InputError, messageOf } from "../../engine/errors.ts";
import { download, readFile } from "../files.ts";
import { MAX_BACKUP_BYTES, restoreBackup, writeBackup } from "./backup.ts";
import { storedDrafts } from "./draft.ts";
import { MAX_CODE_LENGTH } from "./editor.ts";
import { refusal } from "./kept.ts";
import { fileName, type Language } from "./languages.ts";
import { say } from "./status.ts";
import type { Task } from "./task.ts";

/** A character takes up to three bytes. */
const MAX_CODE_BYTES = 3 * MAX_CODE_LENGTH;

export interface Opener {
  code(language: Language, code: string): void;
  /** A backup has been added to the storage. */
  restored(): void;
}

export function downloadBot({ draft, language, command }: Task): void {
  say(`${download(fileName(language), draft.code)}. At a command line: ${command}`);
  draft.noteCopied();
}

export function backUp(): void {
  const name = `gambit-arcade-backup-${new Date().toISOString().slice(0, 10)}.json`;
  for (const draft of storedDrafts()) draft.noteCopied();
  say(`${download(name, writeBackup())}, with all your code, lessons and games. Open restores it.`);
}

export async function openFile(file: File, opener: Opener): Promise<void> {
  try {
    const ending = /\.(py|js|json)(\.txt)?$/i.exec(file.name)?.[1].toLowerCase();
    if (!ending) throw new InputError(`${file.name}: the lab opens .py and .js files, and backups`);
    if (ending !== "json") {
      return opener.code(ending as Language, await readFile(file, MAX_CODE_BYTES, checkCode));
    }
    const count = await readFile(file, MAX_BACKUP_BYTES, restoreBackup);
    opener.restored();
    if (refusal) throw new Error(`Some of ${file.name} lasts only until you leave: ${refusal}.`);
    say(
      count === 0
        ? `All of ${file.name} is here already.`
        : `Restored ${file.name}. Any code that it replaced is under Versions.`,
      "good",
    );
  } catch (error) {
    say(messageOf(error), "bad");
  }
}

function checkCode(code: string): string {
  if (code.length > MAX_CODE_LENGTH) {
    throw new Error(`larger than the limit of ${MAX_CODE_LENGTH} characters`);
  }
  const line = code.split("\n").findIndex((line) => line.includes("\ufffd")) + 1;
  if (line) throw new Error(`line ${line} is not UTF-8. Save it as UTF-8, and open it again`);
  return code;
}
