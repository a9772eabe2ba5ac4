import { figure } from "./figures.ts";

const MAX_SHOWN = { lines: 40, length: 4000 };

/** Lets the start of what a bot prints through, and counts the rest. */
export class FirstPrints {
  #lines = 0;
  #length = 0;
  #hidden = 0;

  /** The part of `text` to show. */
  take(text: string): string {
    return text.split(/(?<=\n)/).map((line) => {
      const room = this.#lines++ < MAX_SHOWN.lines ? MAX_SHOWN.length - this.#length : 0;
      this.#length += Math.min(room, line.length);
      if (line.length <= room) return line;
      this.#hidden++;
      return room > 0 ? `${line.slice(0, room)}\n` : "";
    }).join("");
  }

  /** Says how much was held back, if anything was. */
  get rest(): string | undefined {
    if (this.#hidden === 0) return undefined;
    return `${figure(this.#hidden)} more of the bot's printed lines are not shown. --all-prints ` +
      "shows them all, and `arcade play` shows each tick's beside the game";
  }
}
