import type { Canvas } from "../../engine/canvas.ts";
import type { EventLog } from "../../ecs/events.ts";
import type { Outcome, Simulation, Vitals } from "../../engine/game.ts";
import { deriveSeed } from "../../ecs/hash.ts";
import type { Chapter, Frame } from "../../engine/presentation.ts";
import { drawReportCard } from "./report_card.ts";
import { type Observation, type Rules, STAGE_ACTIONS, STAGE_IDS, STAGES } from "./stages.ts";
import { RETAKE_STORY, STORY } from "./story.ts";

// A snapshot is these numbers, then the current stage's bytes.
const SEED = 0;
const STAGE = 1;
const BANKED = 2;
const SCORES = 3;
const ATTEMPTS = SCORES + STAGES.length;
const LEDGER_LENGTH = ATTEMPTS + STAGES.length;

/** Seeds for stages start here, clear of those for bots and sticky actions. */
const STAGE_STREAMS = 100;

/** Five simulations in a row, behind the contract of one. */
export class Campaign implements Simulation<Observation> {
  readonly snapshotBytes: number;
  readonly #retakes: boolean;
  readonly #events: EventLog | undefined;
  readonly #stages: readonly Simulation[];
  readonly #ledger = new Float64Array(LEDGER_LENGTH);
  readonly #ledgerBytes = new Uint8Array(this.#ledger.buffer);
  readonly #seen = { stage: STAGE_IDS[0], attempt: 0, observation: {} as unknown };
  #index = 0;
  #stage: Simulation;

  constructor(rules: Rules, events?: EventLog) {
    this.#retakes = rules.retakes;
    this.#events = events;
    this.#stages = STAGES.map((stage, i) => stage.create(rules[STAGE_IDS[i]], events));
    this.#stage = this.#stages[0];
    const largest = Math.max(...this.#stages.map((stage) => stage.snapshotBytes));
    this.snapshotBytes = this.#ledgerBytes.length + largest;
  }

  /** A stage that does not end the campaign is replaced on the tick that it ends. */
  get outcome(): Outcome {
    return this.#stage.outcome;
  }

  get score(): number {
    return this.#ledger[BANKED] + this.#stage.score;
  }

  /** The campaign's rounds are its stages. */
  get round(): number {
    return this.#index + 1;
  }

  get vitals(): Vitals {
    const [, , health, x, y] = this.#stage.vitals;
    return [this.round, this.score, health, x, y];
  }

  get mustBeSeen(): boolean {
    return this.#stage.mustBeSeen;
  }

  get chapter(): Chapter {
    const attempt = this.#ledger[ATTEMPTS + this.#index];
    const story = attempt > 1 ? RETAKE_STORY : STORY[this.#index];
    return { info: STAGES[this.#index], attempt, round: this.#stage.round, story };
  }

  reset(seed: number): void {
    this.#ledger.fill(0);
    this.#ledger[SEED] = seed;
    this.#begin(0);
  }

  advance(action: number): boolean {
    this.#stage.advance(STAGE_ACTIONS[this.#index][action]);
    const { outcome } = this.#stage;
    if (outcome === "lost" && this.#retakes) this.#begin(this.#index);
    else if (outcome === "won" && this.round < STAGES.length) {
      this.#ledger[SCORES + this.#index] = this.#stage.score;
      this.#ledger[BANKED] += this.#stage.score;
      this.#begin(this.#index + 1);
    }
    return false;
  }

  observe(): Observation {
    const seen = this.#seen;
    seen.stage = STAGE_IDS[this.#index];
    seen.attempt = this.#ledger[ATTEMPTS + this.#index];
    seen.observation = this.#stage.observe();
    return seen as Observation;
  }

  draw(canvas: Canvas, frame: Frame): void {
    if (this.outcome === "playing") return this.#stage.draw(canvas, frame);
    const results = STAGES.map((stage, i) => ({
      stage,
      attempts: this.#ledger[ATTEMPTS + i],
      score: i === this.#index ? this.#stage.score : this.#ledger[SCORES + i],
      passed: i < this.#index || this.outcome === "won",
    }));
    drawReportCard(canvas, results);
  }

  save(into: Uint8Array): void {
    const start = this.#ledgerBytes.length;
    into.set(this.#ledgerBytes);
    into.fill(0, start + this.#stage.snapshotBytes);
    this.#stage.save(into.subarray(start, start + this.#stage.snapshotBytes));
  }

  load(from: Uint8Array): void {
    const start = this.#ledgerBytes.length;
    this.#ledgerBytes.set(from.subarray(0, start));
    this.#select(this.#ledger[STAGE]);
    this.#stage.load(from.subarray(start, start + this.#stage.snapshotBytes));
  }

  reseed(seed: number): void {
    this.#ledger[SEED] = seed;
    this.#stage.reseed(this.#stageSeed());
  }

  audit(): string | undefined {
    return this.#stage.audit();
  }

  #begin(index: number): void {
    this.#select(index);
    this.#ledger[ATTEMPTS + index]++;
    this.#events?.drain();
    this.#stage.reset(this.#stageSeed());
  }

  #select(index: number): void {
    this.#ledger[STAGE] = this.#index = index | 0;
    this.#stage = this.#stages[this.#index];
  }

  #stageSeed(): number {
    const attempt = this.#ledger[ATTEMPTS + this.#index];
    return deriveSeed(this.#ledger[SEED], STAGE_STREAMS + attempt * STAGES.length + this.#index);
  }
}
