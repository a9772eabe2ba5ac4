// One file with all that the site keeps in a browser: code, versions, lessons, saves and settings.
import * as v from "valibot";
import { parseJson, validate } from "../../encoding/json.ts";
import { InputError } from "../../engine/errors.ts";
import { Draft, isDraftName } from "./draft.ts";
import { namesStarting, read, write } from "./kept.ts";
import { Versions } from "./versions.ts";

/** A browser's storage holds about 5 million characters, and each takes up to 6 bytes here. */
export const MAX_BACKUP_BYTES = 64 * 1024 * 1024;

const FORMAT = "gambit-arcade-backup";
const VERSION = 1;

const Backup = v.object({ version: v.literal(VERSION), entries: v.record(v.string(), v.string()) });

/** It is all ASCII, so that no editor or mail program can change it by changing its encoding. */
export function writeBackup(): string {
  const entries = Object.fromEntries(namesStarting("").map((name) => [name, read(name)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1)
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * Adds a backup to what is here, and returns how many of its entries were new. Its code takes the
 * place of the code here, which stays as a version. Nothing else is replaced.
 */
export function restoreBackup(text: string): number {
  const backup = Object(parseJson(text));
  if (backup.format !== FORMAT) throw new InputError("it is no backup of the arcade");
  if (backup.version > VERSION) throw new InputError("it needs a newer release of the arcade");
  const news = Object.entries(validate(Backup, backup).entries)
    .filter(([name, text]) => isDraftName(name) ? read(name) !== text : read(name) === undefined);
  // Code goes first, in case there is no room for it all.
  const replaced = news.filter(([name]) => isDraftName(name)).map(([name, code]) => {
    const old = read(name);
    write(name, code);
    return { name, old };
  });
  for (const [name, text] of news) if (!isDraftName(name)) write(name, text);
  // Only now are the backup's versions here to be counted.
  for (const { name, old } of replaced) {
    if (old) new Versions(name, "").keep(old, "replaced by a backup");
    new Draft(name).noteCopied();
  }
  return news.length;
}
