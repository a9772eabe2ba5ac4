import { Command } from "commander";
import { findMismatch } from "../../env/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { print } from "../output.ts";

export const replay: Command = new Command("replay")
  .argument("<file>")
  .option("--verify", "play it again without a screen, and exit 1 if it differs from its record")
  .action((path: string) => {
    const replay = readReplay(path);
    const mismatch = findMismatch(replay);
    if (mismatch) throw new Error(`${path} does not verify: ${mismatch}`);
    print(`${path} verifies`);
  });
