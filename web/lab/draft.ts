import type { Game } from "../../engine/game.ts";
import { starterBot } from "../../starters/mod.ts";
import { load, PREFIX, store } from "../storage.ts";
import { fileName, type Language } from "./languages.ts";

/** A student's code for one game in one language, as the browser keeps it. */
export class Draft {
  /** Its name in the storage. */
  readonly name: string;
  readonly file: string;
  readonly starter: string;

  constructor(game: Game, readonly language: Language) {
    this.file = fileName(language);
    this.name = `${PREFIX}/lab/${game.id}/${this.file}`;
    const commands = ["play", "sim"].map((command) =>
      `arcade ${command} ${game.id} --bot ${this.file}`
    );
    this.starter = starterBot(game, this.file, commands);
  }

  get saved(): string | undefined {
    return this.#read("");
  }

  /** Throws if the browser will not keep it. It then lasts until the page is closed. */
  save(code: string): void {
    this.#write("", code);
  }

  /** The last version to have finished a batch, other than this one. */
  versionBefore(code: string): string | undefined {
    return [this.#read(".last"), this.#read(".before")].find((other) =>
      other !== undefined && other !== code
    );
  }

  /** Notes that this version has finished a batch. */
  noteVersion(code: string): void {
    const before = this.versionBefore(code);
    if (before !== undefined) this.#write(".before", before);
    this.#write(".last", code);
  }

  #read(ending: string): string | undefined {
    return unstored.get(this.name + ending) ?? load(this.name + ending);
  }

  #write(ending: string, text: string): void {
    unstored.set(this.name + ending, text);
    store(this.name + ending, text);
    unstored.delete(this.name + ending);
  }
}

/** What the browser has refused to keep. */
export const unstored: Map<string, string> = new Map();
