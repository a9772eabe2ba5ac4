// Plays the benchmark for a policy in another process, which acts in a batch of envs at once.
import * as v from "valibot";
import { createPlayer, type EpisodeResult } from "../../bots/episode.ts";
import { completeResult, type Job } from "../../bots/job.ts";
import { type BotSpec, plainSpec } from "../../bots/spec.ts";
import { hashText } from "../../ecs/hash.ts";
import { OBSERVATION_TYPES } from "../../env/options.ts";
import { VectorEnv } from "../../env/vector.ts";
import { findGame } from "../../games/list.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import type { LoggedRun } from "../logs/logged_run.ts";
import type { SeedRange } from "../seeds.ts";
import type { Entrant } from "./result.ts";
import type { Contestant, TakeResult } from "./run.ts";
import { PRESET, SUITE_ID } from "./stages.ts";

/** The limits of Python's `evaluate`. */
const MAX_FRAME_STACK = 64;
const MAX_PIXELS_PER_CELL = 6;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const Evaluation = v.strictObject({
  op: v.literal("evaluate"),
  bot: v.string(),
  observation: v.picklist(OBSERVATION_TYPES),
  cell: v.optional(v.strictObject({ width: count, height: count })),
  frameStack: v.optional(count),
  count,
  episodes: count,
  stage: v.optional(v.string()),
  seed: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  preset: v.optional(v.string()),
  out: v.optional(v.string()),
  resume: v.optional(v.boolean()),
  force: v.optional(v.boolean()),
  record: v.optional(v.string()),
});

export type Evaluation = v.InferOutput<typeof Evaluation>;

export interface PolicyPipes {
  /** Writes a line of JSON. Arrays follow it, with a line feed after the last. */
  say(message: object, ...arrays: ArrayBufferView[]): void;
  /** It blocks, and what it returns is valid until the next call. */
  readActions(count: number): Uint8Array;
}

function conditionsOf(
  { saw, frameStack, pixelsPerCell }: Omit<Entrant, "bot" | "lag">,
  ...otherRules: unknown[]
): string {
  const seeing = { saw, lag: 0, frameStack, pixelsPerCell };
  return hashText(JSON.stringify([SUITE_ID, seeing, ...otherRules]));
}

/** Whether a log's conditions are the test's, for a policy that sees in any way. */
export function isPolicyOnTest(conditions: string): boolean {
  const upTo = (most: number): (number | undefined)[] =>
    Array.from({ length: most + 1 }, (_, i) => i || undefined);
  return OBSERVATION_TYPES.some((saw) =>
    upTo(MAX_FRAME_STACK).some((frameStack) =>
      upTo(MAX_PIXELS_PER_CELL).some((pixelsPerCell) =>
        conditions === conditionsOf({ saw, frameStack, pixelsPerCell })
      )
    )
  );
}

export class PolicyContestant implements Contestant {
  readonly spec: BotSpec;
  readonly entrant: Entrant;
  readonly #request: Evaluation;
  readonly #pipes: PolicyPipes;

  constructor(request: Evaluation, pipes: PolicyPipes) {
    const { bot, observation: saw, frameStack, cell } = this.#request = request;
    const pixelsPerCell = saw === "pixels" ? cell?.width ?? 1 : undefined;
    this.spec = plainSpec("policy", bot);
    this.entrant = { bot, saw, lag: 0, frameStack, pixelsPerCell };
    this.#pipes = pipes;
  }

  logHeader({ game, options: { preset, rules } }: Job): LogHeader {
    const otherRules = preset === PRESET ? [] : [rules];
    return { game, bot: this.entrant.bot, conditions: conditionsOf(this.entrant, ...otherRules) };
  }

  note(text: string): void {
    this.#pipes.say({ note: text });
  }

  play(job: Job, range: SeedRange, earlier: LoggedRun, each: TakeResult): Promise<void> {
    const seeds = earlier.seeds.gaps(range)
      .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, i) => from + i));
    return this.#play(job, seeds, this.#request.episodes, each);
  }

  async playAgain(job: Job, seeds: readonly number[]): Promise<EpisodeResult[]> {
    const results: EpisodeResult[] = [];
    await this.#play(job, seeds, seeds.length, (result) => {
      results[seeds.indexOf(result.seed)] = result;
      return undefined;
    });
    return results;
  }

  /** Each row takes the next seed when its episode ends, and stands still once there is none. */
  async #play(
    job: Job,
    seeds: readonly number[],
    episodes: number,
    each: TakeResult,
  ): Promise<void> {
    if (seeds.length === 0) return;
    const { observation, cell, count } = this.#request;
    const options = { ...job.options, observation, cell, autoreset: "disabled" as const };
    const vector = new VectorEnv(findGame(job.game), count, options);
    const starts = new Uint8Array(count).fill(1);
    const actions = new Uint8Array(count);
    const players = vector.envs.map((env, row) => createPlayer(env, { act: () => actions[row] }));
    const waiting = seeds.toReversed();
    const playing = new Set<number>();

    function begin(row: number): void {
      const seed = waiting.pop();
      playing.delete(row);
      if (seed === undefined) return;
      players[row].start(seed);
      vector.refresh(row);
      playing.add(row);
      starts[row] = 1;
    }

    for (let row = 0; row < count; row++) begin(row);
    for (let first = true; playing.size > 0; first = false) {
      const done = episodes - waiting.length - playing.size;
      const header = { stage: job.game, shape: vector.shape, first, done, episodes };
      this.#pipes.say(header, starts, vector.observations);
      actions.set(this.#pipes.readActions(count));
      starts.fill(0);
      for (const row of [...playing]) {
        const { env, playUntil, result } = players[row];
        playUntil(env.ticks + 1);
        vector.refresh(row);
        if (!env.done) continue;
        await each(completeResult(result(), job, env));
        begin(row);
      }
    }
  }
}
