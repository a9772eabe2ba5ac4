// Limits on time count the processor's, so that a busy machine fails nobody.
import { poll } from "./clock.ts";
import type { Usage } from "./usage.ts";

/** A program that sleeps or is blocked may take this many times its limit by the clock. */
const CLOCK_TIMES = 4;
/** Each second of work may take this many by the clock, as on a machine with that load. */
const MAX_LOAD = 25;
/** Usage is read this many times within a limit, so a program may overrun it by a tenth. */
const READINGS = 20;
const MAX_READING_GAP_SECONDS = 0.5;

/** The time that something has taken. */
export interface Spent {
  cpu: number;
  clock: number;
}

/** A limit of 0 is none. */
export function isOver(
  { cpu, clock }: Spent,
  seconds: number,
  asleep = CLOCK_TIMES * seconds,
): boolean {
  return seconds > 0 && (cpu >= seconds || clock >= asleep + MAX_LOAD * cpu);
}

/** What a program is being asked. */
export interface Question {
  /** It tells one question from the next. */
  readonly id: number;
  /** The time for its answer. With 0 it may take for ever. */
  readonly seconds: number;
  /** How long it may sleep, in place of CLOCK_TIMES its time. */
  readonly asleep?: number;
}

export interface Watched {
  /** Where the system does not say, the clock stands in. */
  usage(): Promise<Usage | undefined> | Usage;
  question(): Question;
  readonly memoryMiB?: number;
  outOfTime(): void;
  /** Gets the reason, as a bot's failure. */
  outOfMemory?(why: string): void;
  /** Gets the processor's seconds since its last call. */
  worked?(seconds: number): void;
}

/** Holds a program to its limits. It reads the usage now and then, which costs an answer nothing. */
export class Limits {
  readonly stop: () => void;
  readonly #watched: Watched;
  #id: number;
  /** On the present question. */
  #spent: Spent = { cpu: 0, clock: 0 };
  #lastSeconds = 0;
  #sinceReading = 0;
  #reading: Promise<void> | undefined;
  #isStopped = false;

  constructor(watched: Watched) {
    this.#watched = watched;
    this.#id = watched.question().id;
    const stopPolling = poll((elapsed) => {
      const { seconds } = watched.question();
      const gap = Math.min(MAX_READING_GAP_SECONDS, seconds / READINGS || Infinity);
      if ((this.#sinceReading += elapsed) >= gap) this.read();
    });
    this.stop = (): void => {
      this.#isStopped = true;
      stopPolling();
    };
  }

  /** Brings what has been spent up to date. */
  read(): Promise<void> {
    return this.#reading ??= this.#read().finally(() => this.#reading = undefined);
  }

  async #read(): Promise<void> {
    const watched = this.#watched;
    const askedBefore = watched.question().id;
    const usage = await watched.usage();
    if (this.#isStopped) return;
    const clock = this.#sinceReading;
    // The total falls when a program is replaced.
    const cpu = usage ? Math.max(0, usage.seconds - this.#lastSeconds) : clock;
    [this.#lastSeconds, this.#sinceReading] = [usage?.seconds ?? 0, 0];
    watched.worked?.(cpu);
    const { memoryMiB = Infinity } = watched;
    if (usage && usage.bytes > memoryMiB * 2 ** 20) {
      return watched.outOfMemory?.(`it used more than ${memoryMiB} MiB of memory`);
    }
    const { id, seconds, asleep } = watched.question();
    const spent = this.#spent;
    this.#spent = id === this.#id
      ? { cpu: spent.cpu + cpu, clock: spent.clock + clock }
      : { cpu: 0, clock: 0 };
    // If the question changed during this reading, its time counts from the next one.
    this.#id = id === askedBefore ? id : NaN;
    if (!isOver(this.#spent, seconds, asleep)) return;
    this.#id = NaN;
    watched.outOfTime();
  }
}
