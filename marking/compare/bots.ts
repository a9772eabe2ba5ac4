import { BUILT_IN_BOTS } from "../../bots/built_in.ts";
import { helloMessage } from "../../bots/protocol.ts";
import { type BotSpec, runsInHost } from "../../bots/spec.ts";
import { InputError } from "../../engine/errors.ts";
import type { Setup } from "../../engine/setup.ts";
import { programOf } from "../../headless/bots/programs.ts";
import { BOT_ENDINGS } from "../../headless/bots/spec.ts";
import type { Program } from "../../headless/processes.ts";
import { addModuleRunner } from "../../headless/sandbox/tools.ts";
import { sourceOf } from "../../storage/game_files.ts";
import {
  type Class,
  type ClassOptions,
  type HandIn,
  isClass,
  readClass,
  standalone,
} from "../class/hand_ins.ts";
import type { Assignment } from "../class/main_file.ts";
import type { Running } from "../machine.ts";
import { requireWork } from "../marker.ts";

const MAX_BOTS = 500;

/** A bot's entry point in Python, in a module, and in C, C++ or Java. */
const DEFINES =
  /^(def act\b|act *=)|\bexport\b.*\bdefault\b|\bexports?\b([\s=]*\{[^}]*|.*)\bact\b|\b(int|void)\s+main\s*\(/m;
const BOT: Assignment = {
  endings: BOT_ENDINGS,
  main: new RegExp(`${DEFINES.source}|^from .* import .*\\bact\\b`, "m"),
  aboutMain: "defines act, or main in C, C++ and Java",
  defines: DEFINES,
};

export interface Bot extends HandIn {
  readonly spec: BotSpec;
}

type SpecOf = (name: string) => BotSpec;

/** The bots that these names stand for. A class's folder or zip stands for all its hand-ins. */
export async function findBots(
  names: readonly string[],
  specOf: SpecOf,
  scratch: string,
  options: ClassOptions,
): Promise<Class<Bot>> {
  const bots: Class<Bot> = { handIns: [], skipped: [] };
  for (const name of names) {
    if (BUILT_IN_BOTS.includes(name) || !isClass(name, options)) {
      const spec = specOf(name);
      bots.handIns.push({ ...standalone(spec.name, spec.source), spec });
      continue;
    }
    const { handIns, skipped } = await readClass(name, BOT, scratch, options);
    requireWork(name, { handIns, skipped }, "bot", options.out);
    bots.skipped.push(...skipped);
    for (const handIn of handIns) {
      const spec = { ...specOf(handIn.path), name: handIn.name };
      bots.handIns.push({ ...handIn, spec });
    }
  }
  if (bots.handIns.length <= MAX_BOTS) return bots;
  throw new InputError(`at most ${MAX_BOTS} bots can be compared`);
}

/** How bots are run, for a trial of their languages. */
export function runningOf({ game, rules }: Setup, specOf: SpecOf): Running {
  const source = sourceOf(game);
  return {
    async programOf(path, handIn, output): Promise<Program | undefined> {
      const spec = { ...specOf(path), handIn };
      return runsInHost(spec) ? undefined : await programOf(spec, () => output);
    },
    input: helloMessage({ game: game.id, rules, actions: game.actions, lag: 0, featureCount: 0 }),
    addJavaScript: (sandbox) => addModuleRunner(sandbox, source === game.id ? undefined : source),
  };
}
