import { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import { MAX_FRAME_SKIP } from "../../env/options.ts";
import type { GameOptions } from "../../headless/options.ts";
import { readMaxTicks } from "../../headless/run.ts";
import { serveEvaluation } from "../../headless/serve/evaluation.ts";
import { serveEnv } from "../../headless/serve/server.ts";
import { STAGE_OPTIONS, stageOfId, SUITE_ID } from "../../headless/suite/stages.ts";
import { MAX_TICKS } from "../../replay/replay.ts";
import { loadGame } from "../../storage/game_files.ts";
import { integerFrom, numberFrom, readSetup, withExamples, withGameOptions } from "../options.ts";
import { writeBytes } from "../output.ts";

interface ServeOptions extends GameOptions {
  readonly maxTicks?: number;
  readonly frameSkip?: number;
  readonly sticky?: number;
}

export const serve: Command = new Command("serve")
  .description("offer a game's environment on standard input and output, for any language")
  .argument("<game>", "a game's id, course code or PATH/mod.ts, or a stage such as suite-boss-v2")
  .option("--max-ticks <n>", "cut an episode off here", integerFrom("--max-ticks", 1, MAX_TICKS))
  .option(
    "--frame-skip <n>",
    "ticks for each step",
    integerFrom("--frame-skip", 1, MAX_FRAME_SKIP),
  )
  .option("--sticky <p>", "the chance that the last action repeats", numberFrom("--sticky", 0, 1))
  .action(async (name: string, options: ServeOptions) => {
    // What a game from outside prints must not be taken for a reply.
    console.log = console.info = console.debug = console.error;
    const read = (buffer: Uint8Array): number | null => Deno.stdin.readSync(buffer);
    if (name.toLowerCase() === SUITE_ID) {
      if (Object.keys(options).length > 0) throw new InputError(`serve ${SUITE_ID} takes no flags`);
      return await serveEvaluation({ read, write: writeBytes });
    }
    const stage = stageOfId(name);
    // A preset takes the place of a stage's own rules, and any other flag that of its option.
    const setup = stage && options.preset === undefined
      ? readSetup(stage.setup.game, { ...options, preset: stage.setup.preset }, stage.setup.rules)
      : readSetup(stage?.setup.game ?? await loadGame(name), options);
    const { game, preset, rules } = setup;
    if (options.maxTicks !== undefined) readMaxTicks(setup, options.maxTicks);
    const { set: _, ...flags } = options;
    const envOptions = { ...stage && STAGE_OPTIONS, ...flags, preset, rules };
    serveEnv(game, envOptions, { read, write: writeBytes });
  });

withGameOptions(serve, "the first episode's seed (default: 0)");
withExamples(
  serve,
  "serve bounce --frame-skip 4",
  "serve oregon --preset frontier < requests.jsonl",
);
