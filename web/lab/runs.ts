import { type BotSpec, plainSpec } from "../../bots/spec.ts";
import { nearTheEnd } from "../../bots/summary.ts";
import { messageOf } from "../../engine/errors.ts";
import { checkSeed, type Setup } from "../../engine/setup.ts";
import { BotRun } from "../../ui/replay/bot_run.ts";
import { element } from "../dom.ts";
import type { Arena } from "./arena.ts";
import type { Draft } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { fileName, type Language } from "./languages.ts";
import { addBot, clearResults } from "./results.ts";
import { describeFailure, say, sayResult, trySaving } from "./status.ts";
import { type Listener, STOPPED, WorkerClient } from "./worker_client.ts";

/** A single game keeps far more prints than a replay does, since it is watched from its start. */
const MAX_PRINTED_IN_A_RUN = 32 * 1024 * 1024;

/** Plays the editor's bot for one game or a batch, and shows how it did. A run stops the last. */
export class Runs {
  readonly #editor: Editor;
  readonly #arena: Arena;
  readonly #worker = new WorkerClient();
  readonly #progress = element<HTMLProgressElement>("progress");
  /** Counts the runs that have begun, so that one which has been replaced says no more. */
  #count = 0;

  constructor(editor: Editor, arena: Arena) {
    this.#editor = editor;
    this.#arena = arena;
  }

  playOne(setup: Setup, { language }: Draft): Promise<void> {
    return this.#begin(async (isCurrent) => {
      const { code } = this.#editor;
      const seed = checkSeed(element<HTMLInputElement>("#seed").valueAsNumber || 0);
      const game = new BotRun(setup, seed, MAX_PRINTED_IN_A_RUN);
      this.#arena.show(game);
      const failure = await this.#worker.play(specOf(language, code), [game], listener("Playing."));
      if (!isCurrent()) return;
      const fault = failure ?? game.result?.fault;
      if (fault === undefined || fault === STOPPED) return sayResult(game);
      this.#arena.show(game, game.ticks);
      this.#sayFailure(fault, code, game.ticks > 0 ? `On tick ${game.ticks}: ` : "");
    });
  }

  playBatch(setup: Setup, draft: Draft): Promise<void> {
    return this.#begin(async (isCurrent) => {
      const { code } = this.#editor;
      const progress = this.#progress;
      const count = Number(element<HTMLSelectElement>("#count").value);
      const bots = botsToCompare(setup, draft, code);
      let firstFault: BotRun | undefined;
      element<HTMLInputElement>('[name="tab"][value="results"]').checked = true;
      clearResults(`${setup.game.title} on ${setup.preset}, seeds 0 to ${count - 1}`);
      [progress.value, progress.max] = [0, count * bots.length];
      for (const [i, [name, bot]] of bots.entries()) {
        const games = Array.from({ length: count }, (_, seed) => new BotRun(setup, seed));
        const add = addBot(
          name,
          (game) => this.#open(game, bot.kind === "built-in" ? undefined : bot.source),
        );
        const failure = await this.#worker.play(
          bot,
          games,
          listener(`Playing: ${name}.`, (game) => (add(game), progress.value++)),
        );
        if (!isCurrent()) return;
        if (failure === STOPPED || (failure && i === 0)) return this.#sayFailure(failure, code);
        if (i > 0) continue;
        firstFault = games.find(({ result }) => result?.fault);
        trySaving(() => draft.noteVersion(code));
      }
      if (firstFault) this.#open(firstFault, code);
      else say("Done. Click any game to open it just before its end.");
    });
  }

  stop(): void {
    this.#worker.stop();
    this.#arena.pause();
  }

  /** Stops what is running, and takes away its mark. */
  clear(): void {
    this.#begin(() => Promise.resolve());
  }

  /** Stops what is running, and starts this. `isCurrent` says whether it is still the latest. */
  async #begin(run: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const own = ++this.#count;
    const isCurrent = (): boolean => own === this.#count;
    this.#worker.stop();
    this.#editor.mark();
    this.#progress.removeAttribute("value");
    document.body.classList.add("running");
    await run(isCurrent).catch((error) => say(messageOf(error), "bad"));
    if (isCurrent()) document.body.classList.remove("running");
  }

  /** Opens a game of a batch just before its end. `code` played it, unless a built-in bot did. */
  #open(game: BotRun, code: string | undefined): void {
    const fault = game.result?.fault;
    this.#arena.show(game, fault ? game.ticks : nearTheEnd(game.setup.game, game.ticks));
    this.#editor.mark();
    if (fault) this.#sayFailure(fault, code, `Seed ${game.seed}, tick ${game.ticks}: `);
    else sayResult(game);
  }

  /** It marks the failure's line if `code` is still what the editor holds. */
  #sayFailure(failure: string, code: string | undefined, where = ""): void {
    const text = describeFailure(failure);
    say(where + text, failure === STOPPED ? "plain" : "bad");
    if (code !== this.#editor.code) return;
    this.#editor.mark(Number(/.*my_bot\.\w+, line (\d+)/s.exec(failure)?.[1]), text);
  }
}

function specOf(language: Language, code: string): BotSpec {
  return plainSpec(language === "py" ? "python" : "module", fileName(language), code);
}

/** Each with its name. The student's comes first. */
function botsToCompare({ game }: Setup, draft: Draft, code: string): [string, BotSpec][] {
  const { language } = draft;
  const before = draft.versionBefore(code);
  return Object.entries<BotSpec | undefined>({
    "Your bot": specOf(language, code),
    "Previous version": before === undefined ? undefined : specOf(language, before),
    "casual": game.casual && plainSpec("built-in", "casual"),
    "expert": game.lacksExpert ? undefined : plainSpec("built-in", "expert"),
  }).filter((entry): entry is [string, BotSpec] => entry[1] !== undefined);
}

function listener(doing: string, played: Listener["played"] = () => {}): Listener {
  return {
    startingPython: () => say("Starting Python. The first time, that takes a few seconds."),
    playing: () => say(doing),
    played,
  };
}
