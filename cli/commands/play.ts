import { Command, Option } from "commander";
import { MAX_TICKS } from "../../replay/replay.ts";
import { ABOUT_BOT, withBotFlags } from "../bot_flags.ts";
import { integerFrom, withExamples, withGameOptions } from "../options.ts";
import { playGame } from "../playing.ts";

export const play: Command = new Command("play")
  .description("play a game, or open the menu")
  .argument("[game]", "a game's id, course code or PATH/mod.ts, or a link")
  .option("--bot <bot>", `watch a bot: ${ABOUT_BOT}`)
  .option("--tick <n>", "open the bot's game paused here", integerFrom("--tick", 0, MAX_TICKS))
  .addOption(
    new Option("--daily", "today's seed, the same for everyone, with its own best score")
      .conflicts("seed"),
  )
  .addOption(
    new Option(
      "--ghost <run>",
      "race a run: best, a built-in bot such as casual or expert@16, a replay file or a link",
    )
      .conflicts("bot"),
  )
  .option("--record <file>", "also write the replay here")
  .option("--plain", "lines of text instead of the full screen, for asteroids and oregon")
  .option("--ascii", "send nothing but ASCII")
  .addOption(
    new Option("--controls <mode>", "move while a key is held, or keep the last direction")
      .choices(["hold", "latch"]),
  )
  .action(playGame);

withGameOptions(withBotFlags(play), "the seed; a fresh one if left out");
withExamples(
  play,
  "play",
  "play bounce",
  "play coins --daily --ghost expert",
  "play boss --preset normal --ghost expert@24",
  "play boss --set startRound=7 --bot expert",
  "play asteroids < moves.txt",
);
