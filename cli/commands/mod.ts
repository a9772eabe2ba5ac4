import type { Command } from "commander";
import { check } from "./check.ts";
import { compare } from "./compare.ts";
import { complete } from "./complete.ts";
import { list } from "./list.ts";
import { create } from "./new.ts";
import { play } from "./play.ts";
import { replay } from "./replay.ts";
import { report } from "./report.ts";
import { scores } from "./scores.ts";
import { serve } from "./serve.ts";
import { sim } from "./sim.ts";
import { web } from "./web.ts";

export const COMMANDS: readonly Command[] = [
  play,
  web,
  sim,
  compare,
  check,
  report,
  replay,
  serve,
  list,
  scores,
  create,
  complete,
];
