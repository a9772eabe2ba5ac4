// The versions of a student's file. Each has a key of its own, so no tab overwrites another's.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate/browser";
import * as v from "valibot";
import { hashText } from "../../ecs/hash.ts";
import { namesStarting, read, remove, write } from "./kept.ts";

/** In characters, for the versions of all files. It leaves room for the code and for saved games. */
const MAX_STORED = 1_000_000;

const Version = v.looseObject({
  /** From 1. The starter, which is not stored, is 0. */
  number: v.number(),
  code: v.string(),
  /** This and `soundAt` are in milliseconds since 1970. */
  time: v.number(),
  /** What became of it, beyond being run. A version with a note is never dropped. */
  notes: v.array(v.string()),
  /** When it last finished a batch with no failure. */
  soundAt: v.optional(v.number()),
});
export type Version = v.InferOutput<typeof Version>;

export function nameOf({ number }: Version): string {
  return number === 0 ? "The starter" : `Version ${number}`;
}

export class Versions {
  readonly #starter: Version;

  /** `file` is the name under which the code itself is kept. */
  constructor(readonly file: string, starter: string) {
    this.#starter = { number: 0, code: starter, time: 0, notes: [] };
    // Release 1.2 kept the last two versions to have finished a batch.
    for (const code of [read(`${file}.before`), read(`${file}.last`)]) {
      if (code !== undefined && !this.find(code)) this.keep(code, "played a batch", true);
    }
  }

  /** The newest first, and so the starter last. */
  list(): Version[] {
    const stored = namesStarting(`${this.file}.versions/`).flatMap((name) => open(name) ?? []);
    return [...stored.sort((a, b) => b.number - a.number || b.time - a.time), this.#starter];
  }

  find(code: string): Version | undefined {
    return code === this.#starter.code ? this.#starter : open(this.#nameFor(code));
  }

  /** Makes this code a version, unless it is one, and adds to what is known of it. */
  keep(code: string, note?: string, isSound = false): Version {
    const known = this.find(code);
    if (known === this.#starter) return known;
    const list = this.list();
    const version = known ?? { number: list[0].number + 1, code, time: Date.now(), notes: [] };
    if (note && !version.notes.includes(note)) version.notes.push(note);
    if (isSound) version.soundAt = Math.max(Date.now(), (lastSound(list)?.soundAt ?? 0) + 1);
    makeRoom();
    write(this.#nameFor(code), strFromU8(deflateSync(strToU8(JSON.stringify(version))), true));
    return version;
  }

  /** The version that the student has chosen to beat. */
  get chosen(): Version | undefined {
    const choice = read(`${this.file}.to-beat`);
    return choice === "starter" ? this.#starter : open(`${this.file}.versions/${choice}`);
  }

  set chosen(version: Version | undefined) {
    if (!version) remove(`${this.file}.to-beat`);
    else {
      const { number, code } = this.keep(version.code, "chosen to beat");
      write(`${this.file}.to-beat`, number === 0 ? "starter" : hashText(code));
    }
  }

  /** What this code is compared with: the chosen version, the last sound one, or the starter. */
  toBeat(code: string): Version | undefined {
    const others = this.list().filter((version) => version.code !== code);
    return [this.chosen, lastSound(others), this.#starter]
      .find((version) => version && version.code !== code);
  }

  #nameFor(code: string): string {
    return `${this.file}.versions/${hashText(code)}`;
  }
}

function lastSound(versions: readonly Version[]): Version | undefined {
  return versions.filter(({ soundAt }) => soundAt)
    .sort((a, b) => Number(b.soundAt) - Number(a.soundAt))[0];
}

/** A cache of unpacked versions, by their stored texts, since every run lists them all. */
const opened = new Map<string, Version>();

/** One that is damaged is passed over, and stays where it is. */
function open(name: string): Version | undefined {
  const text = read(name) ?? "";
  try {
    const version = opened.get(text) ??
      v.parse(Version, JSON.parse(strFromU8(inflateSync(strToU8(text, true)))));
    opened.set(text, version);
    return { ...version, notes: [...version.notes] };
  } catch {
    return undefined;
  }
}

/** Drops the oldest versions that were only run. */
function makeRoom(): void {
  const names = namesStarting("lab/").filter((name) => name.includes(".versions/"));
  const sizeOf = (name: string): number => name.length + (read(name)?.length ?? 0);
  let excess = names.reduce((sum, name) => sum + sizeOf(name), -MAX_STORED);
  if (excess <= 0) return;
  const plain = names.flatMap((name) => {
    const version = open(name);
    return version?.notes.length === 0 ? [{ name, time: version.time }] : [];
  });
  for (const { name } of plain.sort((a, b) => a.time - b.time)) {
    if (excess <= 0) return;
    excess -= sizeOf(name);
    remove(name);
  }
}
