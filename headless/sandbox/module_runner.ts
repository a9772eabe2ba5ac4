// What runs a confined module. The game stays outside, so all that the module can learn or change
// is what crosses the pipe: observations and models come in, and actions go out.
import { Model } from "../../bots/model.ts";
import { adaptModule } from "../../bots/module.ts";
import { type BotInfo, readAnswer, type UserBot } from "../../bots/user_bot.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import type { Rules } from "../../engine/rules.ts";
import { findGame } from "../../games/list.ts";
import { writeAll } from "../../storage/files.ts";
import { moduleFile } from "../bots/module_file.ts";
import { captureConsole, printUncaughtErrors } from "../console.ts";
import { Inbox } from "../serve/inbox.ts";
import { MARK, type StepHeader, stepUnpacker } from "./packed_steps.ts";

type Message = StepHeader | { readonly type: "reset"; readonly seed: number };

// After the flag that main.ts looks for: the module, and the address of any game from outside.
const [, path, gameScript] = Deno.args;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const inbox = new Inbox((buffer) => Deno.stdin.readSync(buffer));
const read = (): string => decoder.decode(inbox.takeLine());
const print = (text: string): void => writeAll(Deno.stdout, encoder.encode(text));
const say = (message: string | number): void => print(`${MARK}${message}\n`);
const sayFailure = (error: unknown): void => say(JSON.stringify({ error: messageOf(error) }));
captureConsole(print);
printUncaughtErrors(print);

const { type: _type, protocol: _protocol, ...hello } = JSON.parse(read());
const info: BotInfo = hello;
const game: Game = gameScript ? (await import(gameScript)).default : findGame(info.game);
let model: Model | undefined;

function imagine(seed: number): Model {
  model ??= new Model({ game, rules: info.rules as Rules });
  say(`imagine ${seed}`);
  model.restore(inbox.take(model.bytes));
  return model;
}

async function play(bot: UserBot): Promise<void> {
  const unpack = stepUnpacker();
  let seed: number | undefined;
  say(JSON.stringify(bot.options));
  for (let line; (line = read()) !== "";) {
    const message: Message = JSON.parse(line);
    if (message.type === "reset") {
      seed = message.seed;
      continue;
    }
    const { observation, features, tick } = unpack(message, inbox.take(message.bytes));
    try {
      // A reset gets no answer, so it waits for the step, which can tell of its failure.
      if (seed !== undefined) bot.reset(seed);
      const answer = bot.act(bot.view(observation), features, tick);
      say(readAnswer(answer instanceof Promise ? await answer : answer, info.actions));
    } catch (error) {
      sayFailure(error);
    }
    seed = undefined;
  }
}

// A promise that never settles must run out of time, as it does in a host.
setInterval(() => {}, 60_000);
await adaptModule(moduleFile(path), { info, imagine }).then(play, sayFailure);
Deno.exit();
