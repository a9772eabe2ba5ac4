import { basename, dirname, join } from "node:path";
import { Command } from "commander";
import { GAME_ID } from "../../engine/check_definition.ts";
import { InputError, matchName, quote } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { shellQuote } from "../../headless/text/commands.ts";
import { starterBot } from "../../starters/mod.ts";
import { stat, writeFile } from "../../storage/files.ts";
import { loadGame } from "../../storage/game_files.ts";
import { withExamples } from "../options.ts";
import { print } from "../output.ts";
import { TEMPLATES } from "../templates.ts";

/** What goes before a command: "npx " in a project that has installed the arcade for itself. */
function launcher(folder = Deno.cwd()): string {
  if (stat(join(folder, "node_modules/.bin/arcade"))) return "npx ";
  return dirname(folder) === folder ? "" : launcher(dirname(folder));
}

function printCommands(commands: readonly string[]): void {
  for (const command of commands) print(`  ${launcher()}${command}`);
}

const game = new Command("game")
  .description("write a small working game, with its tests, into a new folder")
  .argument("<name>", "the folder, whose name is the game's id")
  .option("--from <example>", "rain, which moves freely, or snake, on a grid", "rain")
  .action(async (folder: string, { from }: { from: string }) => {
    const template = TEMPLATES[matchName("example", from, Object.keys(TEMPLATES))];
    const id = basename(folder).toLowerCase();
    if (!GAME_ID.test(id)) {
      throw new InputError(
        `${quote(id)} cannot be a game's id: use up to 40 of a-z, 0-9, - and _, a letter first`,
      );
    }
    if (ALL_GAMES.some((game) => game.id === id)) throw new InputError(`${id} is a built-in game`);
    const existing = stat(folder);
    if (existing && (!existing.isDirectory || [...Deno.readDirSync(folder)].length > 0)) {
      throw new InputError(`${folder} already exists, and is left as it is`);
    }
    const title = id[0].toUpperCase() + id.slice(1).replace(/[-_]/g, " ");
    for (const [name, text] of Object.entries(template)) {
      const renamed = text.replace(/id: "\w+"/, `id: "${id}"`).replace(
        /title: "\w+"/,
        `title: "${title}"`,
      );
      await writeFile(join(folder, name), renamed);
    }
    const path = shellQuote(join(folder, "mod.ts"));
    print(`Wrote the game ${id}. Its logic is in ${join(folder, "schedule.ts")}. Now try:`);
    printCommands([`arcade play ${path}`, `arcade sim ${path}`, `deno test ${shellQuote(folder)}`]);
  });

const bot = new Command("bot")
  .description("write a working bot, with the game's observation explained")
  .argument("<game>", "a game's id, course code or PATH/mod.ts")
  .argument("<file>", "its ending chooses the language: .ts, .js, .py, .c, .cpp or .java")
  .action(async (name: string, file: string) => {
    const commands = ["play", "sim"].map((command) =>
      printable(`arcade ${command} ${shellQuote(name)} --bot ${shellQuote(file)}`)
    );
    const text = starterBot(await loadGame(name), file, commands);
    if (stat(file)?.size) throw new InputError(`${file} already exists, and is left as it is`);
    await writeFile(file, text);
    print(`Wrote ${printable(file)}. Your idea goes in its act. Now try:`);
    printCommands(commands);
  });

export const create: Command = new Command("new")
  .description("write a working start for something of your own")
  .addCommand(withExamples(game, "new game comets", "new game maze --from snake"))
  .addCommand(withExamples(bot, "new bot coins my_bot.py"));

withExamples(create, "new bot coins my_bot.py", "new game comets");
