import { Command } from "commander";
import { matchName } from "../../engine/errors.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { withExamples } from "../options.ts";

const SHELLS = ["bash", "zsh", "fish", "powershell"];

export const complete: Command = new Command("complete")
  .description("print a script that gives a shell completions")
  .argument("<shell...>", SHELLS.join(", "))
  .action(async (words: string[]) => {
    const { default: tab } = await import("@bomb.sh/tab/commander");
    const program = complete.parent as Command;
    // The library adds a command of its own, so it gets a program without this one.
    const described = new Command(program.name());
    for (const command of program.commands) if (command !== complete) described.addCommand(command);
    const completions = tab(described);
    for (const command of completions.commands.values()) {
      const game = command.arguments.get("game");
      if (game) game.handler = (offer) => ALL_GAMES.forEach(({ id, title }) => offer(id, title));
    }
    // The script asks for suggestions as `arcade complete -- WORDS`.
    if (Deno.args[1] === "--") completions.parse(words);
    else completions.setup(program.name(), program.name(), matchName("shell", words[0], SHELLS));
  });

withExamples(complete, "complete bash > ~/.arcade.bash  # then source that file in ~/.bashrc");
