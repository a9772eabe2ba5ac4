import { BotFault } from "../../bots/episode.ts";
import { nearTheEnd } from "../../bots/summary.ts";
import { messageOf } from "../../engine/errors.ts";
import { checkSeed } from "../../engine/setup.ts";
import { BotRun } from "../../ui/replay/bot_run.ts";
import { create, element } from "../dom.ts";
import { explain } from "./advice.ts";
import type { Arena, Ghost } from "./arena.ts";
import { playBatch, specOf } from "./batch.ts";
import type { Editor } from "./editor.ts";
import { rivalOf } from "./lessons/lesson.ts";
import { say, sayResult, showTab } from "./status.ts";
import type { Task } from "./task.ts";
import { type Listener, playGame } from "./worker_client.ts";

/** A single game keeps far more prints than a replay does, since it is watched from its start. */
const MAX_PRINTED_IN_A_RUN = 32 * 1024 * 1024;

/** Plays the student's bot for one game or a batch, and shows how it did. A run stops the last. */
export class Runs {
  readonly #seed = element<HTMLInputElement>("#seed");
  #running: AbortController | undefined;

  /** `changed` hears that the versions or the lessons passed may have changed. */
  constructor(readonly editor: Editor, readonly arena: Arena, readonly changed: () => void) {}

  playOne(task: Task): Promise<void> {
    return this.#begin(task, async (code, listener) => {
      const { setup, language, lesson } = task;
      const seed = checkSeed(this.#seed.valueAsNumber || 0);
      const game = new BotRun(setup, seed, MAX_PRINTED_IN_A_RUN);
      const rival = rivalOf(lesson);
      const ghost = rival && { name: rival.name, game: new BotRun(setup, seed) };
      showTab("tick");
      if (rival && ghost) await playGame(rival, ghost.game, listener);
      this.arena.show({ game, ghost });
      await playGame(specOf(language, code), game, listener);
      if (game.result?.fault) this.#open(task, game, code);
      else sayResult(game);
    });
  }

  playBatch(task: Task): Promise<void> {
    // An earlier game, lost by other code, would seem to be this batch's.
    this.arena.wait(task.setup, task.language);
    return this.#begin(task, (code, listener) =>
      playBatch(task, code, {
        ...listener,
        open: (game, spec, ghost) => this.#open(task, game, spec.source, ghost),
        changed: this.changed,
      }));
  }

  stop(): void {
    if (this.#running) say("Stopped.");
    this.#end();
    this.arena.pause();
  }

  /** Stops what is running, and takes away its marks. */
  clear(): void {
    this.#end();
    this.editor.mark();
    element("#advice").textContent = "";
  }

  #end(): void {
    this.#running?.abort();
    this.#running = undefined;
    document.body.classList.remove("running");
  }

  async #begin(
    task: Task,
    run: (code: string, listener: Listener) => Promise<void>,
  ): Promise<void> {
    this.clear();
    const { signal } = this.#running = new AbortController();
    const { code, versions } = task.draft;
    versions.keep(code);
    this.changed();
    element("progress").removeAttribute("value");
    document.body.classList.add("running");
    say("Playing.");
    const describe = (failure: string): string => this.#explain(task, failure, code);
    try {
      await run(code, {
        signal,
        startingPython: () => say("Starting Python. The first time, that takes a few seconds."),
        playing: () => say("Playing."),
        advise(slip): void {
          const [list, text] = [element("#advice"), describe(slip)];
          if (!list.textContent?.includes(text)) list.append(create("p", text));
        },
      });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof BotFault) say(describe(error.message), "bad");
      else say(messageOf(error) || "The lab could not load its worker from the site.", "bad");
    }
    if (!signal.aborted) this.#end();
  }

  /** Opens a game that `code` played at its failure, or else just before its end. */
  #open(task: Task, game: BotRun, code: string, ghost?: Ghost): void {
    const { seed, ticks, setup } = game;
    const fault = game.result?.fault;
    this.#seed.valueAsNumber = seed;
    this.arena.show({ game, ghost, tick: fault ? ticks : nearTheEnd(setup.game, ticks) });
    if (!fault) return sayResult(game);
    say(`Seed ${seed}, tick ${ticks}: ${this.#explain(task, fault, code)}`, "bad");
  }

  /** It marks the line too, if `code` is still what the editor holds. */
  #explain({ setup, draft }: Task, failure: string, code: string): string {
    const advice = explain(failure, code, setup.game);
    if (code === draft.code && advice.line) this.editor.mark(advice);
    return advice.text;
  }
}
