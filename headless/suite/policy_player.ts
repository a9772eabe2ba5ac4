// Plays the benchmark for a policy in another process, which acts in a batch of envs at once.
import * as v from "valibot";
import type { EpisodeResult } from "../../bots/episode.ts";
import { hashText } from "../../ecs/hash.ts";
import { OBSERVATION_TYPES } from "../../env/encoders.ts";
import { replaySteps } from "../../env/steps.ts";
import { VectorEnv } from "../../env/vector.ts";
import { encodeReplay } from "../../replay/replay.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import type { Played } from "../job.ts";
import type { LoggedRun } from "../logs/logged_run.ts";
import type { Entrant } from "./result.ts";
import type { Player } from "./run.ts";
import { envOptionsOf, FIRST_SEED, type Stage, SUITE_ID } from "./stages.ts";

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
  out: v.optional(v.string()),
  resume: v.optional(v.boolean()),
  record: v.optional(v.string()),
});

export type Evaluation = v.InferOutput<typeof Evaluation>;

export interface PolicyPipes {
  /** Writes a line of JSON. Arrays follow it, with a line feed after the last. */
  say(message: object, ...arrays: ArrayBufferView[]): void;
  /** It blocks, and what it returns is valid until the next call. */
  readActions(count: number): Uint8Array;
}

export class PolicyPlayer implements Player {
  readonly entrant: Entrant;
  readonly #request: Evaluation;
  readonly #pipes: PolicyPipes;

  constructor(request: Evaluation, pipes: PolicyPipes) {
    const { bot, observation: saw, frameStack, cell } = this.#request = request;
    const pixelsPerCell = saw === "pixels" ? cell?.width ?? 1 : undefined;
    this.entrant = { bot, saw, lag: 0, frameStack, pixelsPerCell };
    this.#pipes = pipes;
  }

  logHeader({ game }: Stage): LogHeader {
    const { bot, ...seeing } = this.entrant;
    return { game, bot, terms: hashText(JSON.stringify([SUITE_ID, seeing])) };
  }

  note(text: string): void {
    this.#pipes.say({ note: text });
  }

  play(stage: Stage, earlier: LoggedRun, each: Parameters<Player["play"]>[2]): Promise<void> {
    const { episodes, record } = this.#request;
    const seeds = earlier.seeds.gaps({ from: FIRST_SEED, to: FIRST_SEED + episodes })
      .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, i) => from + i));
    return this.#play(stage, seeds, episodes, record !== undefined, each);
  }

  async playAgain(stage: Stage, seeds: readonly number[]): Promise<EpisodeResult[]> {
    const results: EpisodeResult[] = [];
    await this.#play(stage, seeds, seeds.length, false, (result) => {
      results[seeds.indexOf(result.seed)] = result;
      return undefined;
    });
    return results;
  }

  /** Each row takes the next seed when its episode ends, and stands still once there is none. */
  async #play(
    stage: Stage,
    seeds: readonly number[],
    episodes: number,
    record: boolean,
    each: Parameters<Player["play"]>[2],
  ): Promise<void> {
    if (seeds.length === 0) return;
    const { observation, cell, count } = this.#request;
    const options = { ...envOptionsOf(stage), observation, cell, autoreset: "disabled" as const };
    const vector = new VectorEnv(stage.setup.game, count, options);
    const starts = new Uint8Array(count).fill(1);
    const waiting = seeds.toReversed();
    /** By row, for those that are playing: the actions so far. */
    const playing = new Map<number, number[]>();

    function begin(row: number): void {
      playing.delete(row);
      if (waiting.length === 0) return;
      vector.restart(row, waiting.pop());
      playing.set(row, []);
      starts[row] = 1;
    }

    for (let row = 0; row < count; row++) begin(row);
    for (let first = true; playing.size > 0; first = false) {
      const done = episodes - waiting.length - playing.size;
      const header = { stage: stage.game, shape: vector.shape, first, done, episodes };
      this.#pipes.say(header, starts, vector.observations);
      const actions = this.#pipes.readActions(count);
      starts.fill(0);
      for (const [row, played] of [...playing]) {
        const env = vector.envs[row];
        env.step(actions[row]);
        played.push(actions[row]);
        vector.refresh(row);
        if (!env.done) continue;
        await each(this.#resultOf(vector, row, played, record));
        begin(row);
      }
    }
  }

  #resultOf(vector: VectorEnv, row: number, actions: readonly number[], record: boolean): Played {
    const { outcome, score, round, ticks, progress } = vector.envs[row];
    const seed = vector.seeds[row];
    const match = replaySteps(vector.config, seed, actions, ticks);
    const cause = match.simulation.cause || undefined;
    const replay = record ? encodeReplay(match.toReplay({ bot: this.entrant.bot })) : undefined;
    return { seed, outcome, score, round, ticks, progress, usedModel: false, cause, replay };
  }
}
