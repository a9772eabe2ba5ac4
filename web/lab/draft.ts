import { hashText } from "../../ecs/hash.ts";
import { namesStarting, read, remove, write } from "./kept.ts";
import { Versions } from "./versions.ts";

/** A student's file, as the browser keeps it. */
export class Draft {
  readonly versions: Versions;

  /** `name` is its name in the storage, such as `lab/coins/my_bot.py`. */
  constructor(readonly name: string, readonly starter = "") {
    this.versions = new Versions(name, starter);
  }

  get code(): string {
    return read(this.name) ?? this.starter;
  }

  /** The starter itself is not stored, so it follows the preset. */
  save(code: string): void {
    if (code === this.starter) remove(this.name);
    else write(this.name, code);
  }

  /** Puts other code in its place, and keeps what it held. `cause` is for that version's note. */
  replace(code: string, cause: string): void {
    if (code !== this.code && this.code !== "") {
      this.versions.keep(this.code, `replaced by ${cause}`);
    }
    this.save(code);
  }

  /** It has work in it that no download or backup holds. */
  get isOnlyHere(): boolean {
    return this.code !== this.starter && read(`${this.name}.copied`) !== hashText(this.code);
  }

  noteCopied(): void {
    write(`${this.name}.copied`, hashText(this.code));
  }
}

export function isDraftName(name: string): boolean {
  return /^lab\/.*\/my_bot\.(py|js)$/.test(name);
}

export function storedDrafts(): Draft[] {
  return namesStarting("lab/").filter(isDraftName).map((name) => new Draft(name));
}
