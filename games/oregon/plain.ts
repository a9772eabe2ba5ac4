import { counted, type PlainConsole, playTurn } from "gambit-arcade/kit";
import { nameOfDay } from "./calendar.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";
import { ending, help, interpret, journal, traveller, warning } from "./words.ts";

/** Prompts and whole lines, for pipes and screen readers. */
export async function playPlain(io: PlainConsole<Rules, Observation>): Promise<void> {
  const say = (...lines: readonly string[]): Promise<void> => io.print(`${lines.join("\n")}\n`);
  const match = io.start();
  const { rules } = match;
  await say("What is your name?");
  const name = await io.readLine() ?? "";
  await say(
    `Welcome, ${traveller(name)}. Oregon is ${counted(rules.miles, "mile")} from New York City.`,
    `It is 1 March, and you must arrive by 31 December. You have ${rules.food} lb of food.`,
    match.about,
    ...help(rules),
  );
  while (match.outcome === "playing") {
    const { day } = match.observe();
    const alarm = warning(match.observe(), rules);
    await say(...alarm ? [alarm] : [], "What will you do?");
    const command = interpret(await io.readLine() ?? "quit", match.observe(), rules);
    if (command === "quit") break;
    if ("reply" in command) {
      await say(...command.reply);
      continue;
    }
    playTurn(match, command.action);
    const seen = match.observe();
    await say(
      ...journal(match.drainEvents()).map(({ day, text }) => `${nameOfDay(day)}: ${text}`),
      `That took ${
        counted(seen.day - day, "day")
      }. Food: ${seen.food} lb. Health: ${seen.health}. ` +
        `Miles left: ${seen.milesLeft}.`,
    );
  }
  await say(ending(match.observe(), name), `Your score: ${match.score}`);
}
