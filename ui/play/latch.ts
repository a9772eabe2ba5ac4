import { toTicks } from "../../ecs/runner.ts";
import { REPEAT_MS } from "../key_queue.ts";
import type { Way } from "./nudges.ts";

/** Two arrows this close in time were pressed together. */
const CHORD_TICKS = 4;
const FIRST_REPEAT_TICKS = toTicks(0.5);
const NEXT_REPEAT_TICKS = toTicks(REPEAT_MS / 1000);

/** The direction that presses alone set, where the terminal reports no releases. */
export class Latch {
  stopped = false;
  #way: Way = [0, 0];
  #ticks = 0;
  #until = 0;
  #last: { way: Way; at: number; repeated: boolean } | undefined;

  /** Without `diagonals`, the later of two arrows always replaces the earlier. */
  constructor(readonly diagonals: boolean) {}

  clear(): void {
    this.#way = [0, 0];
    this.#last = undefined;
  }

  /** A latched direction stays. Otherwise it lasts until the key's next repeat is overdue. */
  press(way: Way, latched: boolean): void {
    const [last, now] = [this.#last, this.#ticks];
    const gap = last ? now - last.at : Infinity;
    // Only the later of two held keys repeats, so its repeats keep their diagonal.
    const repeated = last?.way === way && (latched ? gap <= NEXT_REPEAT_TICKS : now < this.#until);
    const across = last !== undefined && (last.way[0] === 0) !== (way[0] === 0);
    if (this.diagonals && across && gap <= CHORD_TICKS && !last.repeated) {
      this.#way = [last.way[0] + way[0], last.way[1] + way[1]];
    } else if (!repeated) this.#way = way;
    this.#until = latched ? Infinity : now + (repeated ? NEXT_REPEAT_TICKS : FIRST_REPEAT_TICKS);
    this.#last = { way, at: now, repeated };
    this.stopped = false;
  }

  /** The way to go on this tick. */
  read(): Way {
    return this.#ticks++ < this.#until && !this.stopped ? this.#way : [0, 0];
  }
}
