import { InputError, type PlainConsole, quote } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { ACTIONS, ruleBook, type Rules, WAIT } from "./rules.ts";

const RULER = "-".repeat(72);
const WORDS = [...ACTIONS.slice(1), "exit"];

/** The course assignment's form, which is fixed byte for byte. */
export async function playPlain(io: PlainConsole<Rules, Observation>): Promise<void> {
  let lineNumber = 0;

  function readLine(): Promise<string | undefined> {
    lineNumber++;
    return io.readLine();
  }

  async function readSize(name: "x" | "y" | "g"): Promise<number> {
    let text: string | undefined = "";
    while (text === "") text = (await readLine())?.trim();
    const { accepts, expects } = ruleBook[name];
    if (text === undefined) throw new InputError(`the input ended before ${name}, ${expects}`);
    if (/^[+-]?\d+$/.test(text) && accepts(Number(text))) return Math.abs(Number(text));
    throw new InputError(`line ${lineNumber}: ${name} must be ${expects}, not ${quote(text)}`);
  }

  async function readAction(): Promise<number | "exit"> {
    const word = (await readLine())?.toLowerCase();
    if (word === undefined) io.note("the input ended before the game did, which counts as exit");
    else if (word !== word.trim() && WORDS.includes(word.trim())) {
      io.note(`line ${lineNumber}: ${quote(word)} has stray blanks, so it is an unknown action`);
    }
    return word === undefined || word === "exit" ? "exit" : Math.max(WAIT, ACTIONS.indexOf(word));
  }

  const size = { x: await readSize("x"), y: await readSize("y"), g: await readSize("g") };
  const match = io.start({ ...size, varied: false });
  while (match.outcome === "playing") {
    const lines = boardLines(match.observe());
    await io.print(`${frame(lines)}Choose your action!\n`);
    const action = await readAction();
    if (action === "exit") break;
    while (match.advance(action)) await io.print(frame(withLaser(lines, match.observe())));
  }
  const ending = { won: "YOU WON!\n", lost: "GAME OVER\n", playing: "" }[match.outcome];
  await io.print(`${ending}${frame(boardLines(match.observe()))}YOUR SCORE: ${match.score}\n`);
}

function boardLines({ x, y, g, ship, descents, heights }: Observation): string[] {
  const blank = " ".repeat(y);
  const field = Array.from({ length: x + g }, (_, line) => {
    const row = line - descents;
    if (row < 0 || row >= x) return blank;
    return Array.from(heights, (height) => row < height ? "*" : " ").join("");
  });
  return [...field, overwrite(blank, ship, "@")];
}

function withLaser(lines: string[], { laser, ship }: Observation): string[] {
  return lines.with(laser, overwrite(lines[laser], ship, "|"));
}

function overwrite(line: string, column: number, glyph: string): string {
  return line.slice(0, column) + glyph + line.slice(column + 1);
}

function frame(lines: readonly string[]): string {
  return `${lines.join("\n")}\n${RULER}\n`;
}

/** The board in sentences, for a screen reader. */
export function describe(seen: Observation): string[] {
  const heights = [...seen.heights.slice(0, seen.y)];
  const room = seen.x + seen.g - seen.descents - Math.max(...heights);
  return [
    `Score ${seen.score} of ${seen.x * seen.y}. The ship is in column ${seen.ship + 1}.`,
    `Asteroids in each column: ${heights.join(", ")}.`,
    `Turns to the next descent: ${seen.turnsToDescent}. Free lines below the lowest: ${room}.`,
  ];
}
