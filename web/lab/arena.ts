// The arcade's own viewer, and beside it what the bot saw, did and printed.
import type { Setup } from "../../engine/setup.ts";
import { Match } from "../../replay/match.ts";
import { watch } from "../../ui/play/flow.ts";
import type { BotRun } from "../../ui/replay/bot_run.ts";
import { describeObservation } from "../../ui/replay/inspector.ts";
import { Playback } from "../../ui/replay/playback.ts";
import { PageArcade } from "../arcade.ts";
import { element } from "../dom.ts";

/** While a game plays, the panel changes no faster than it can be glanced at. */
const REFRESH_MS = 100;
const PANEL_WIDTH = 44;

export class Arena {
  readonly #arcade = new PageArcade({ site: new URL(".", location.href).href });
  #setup: Setup;
  #inspected: [Playback, BotRun | undefined] | undefined;
  #refresh: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
    for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
      button.addEventListener("click", () => this.#arcade.tap(button.dataset.key as string));
    }
    this.#arcade.runForEver(() => this.#showStart());
  }

  /** Shows how a game begins, until one is run. */
  wait(setup: Setup): void {
    this.#setup = setup;
    this.#arcade.switchTo();
  }

  pause(): void {
    this.#arcade.interrupt();
  }

  /** Plays a game as it arrives, or opens it paused at a tick. */
  show(game: BotRun, tick?: number): void {
    const start = new Match(game.setup, game.seed).toReplay();
    const inspect = (playback: Playback): void => this.#inspect(playback, game);
    this.#arcade.switchTo(async () =>
      void await watch(this.#arcade, start, { live: game, tick, inspect })
    );
  }

  #showStart(): Promise<void> {
    const playback = new Playback(new Match(this.#setup, 0).toReplay());
    this.#inspect(playback);
    return this.#arcade.show(() => ({
      hints: () => [[[], "plays your bot here", "Run"]],
      press(): void {},
      draw: (picture) => playback.draw(picture, this.#arcade.frame({})),
    }));
  }

  #inspect(playback: Playback, game?: BotRun): void {
    this.#inspected = [playback, game];
    this.#refresh ??= setTimeout(() => {
      this.#refresh = undefined;
      if (this.#inspected) fillPanel(...this.#inspected);
    }, REFRESH_MS);
  }
}

function fillPanel({ tick, actions, simulation, replay }: Playback, game?: BotRun): void {
  const texts = {
    "#tick": `${replay.game.turns ? "Turn" : "Tick"} ${tick}`,
    "#action": replay.game.actions[actions[tick]] ?? "-",
    "#printed": game?.prints.at(tick) ?? "",
    "#observation": describeObservation(simulation, PANEL_WIDTH).map(([text]) => text).join("\n"),
  };
  // Text that has not changed stays, so that it can be selected.
  for (const [name, text] of Object.entries(texts)) {
    if (element(name).textContent !== text) element(name).textContent = text;
  }
}
