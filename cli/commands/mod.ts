import type { Command } from "commander";
import { replay } from "./replay.ts";

export const COMMANDS: readonly Command[] = [
  replay,
];
