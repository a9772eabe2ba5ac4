import { Command } from "commander";
import { matchName } from "../../engine/errors.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { withExamples } from "../options.ts";
import { print } from "../output.ts";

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
    if (Deno.args[1] === "--") return offerFilesToo(completions).parse(words);
    const shell = matchName("shell", words[0], SHELLS);
    completions.setup(program.name(), program.name(), shell);
    if (shell === "bash") print("complete -o default -F __arcade_complete arcade");
  });

/** The library would end each answer with the directive that keeps a shell from offering files. */
function offerFilesToo<Completions>(completions: Completions): Completions {
  return Object.defineProperty(completions, "directive", { get: () => 0, set: () => {} });
}

withExamples(complete, "complete bash > ~/.arcade.bash  # then source that file in ~/.bashrc");
