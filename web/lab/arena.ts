// The game in the large picture's art, and its status line as text.
import { run } from "../../ecs/runner.ts";
import { LARGE_SCREEN, SCREEN } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import type { Setup } from "../../engine/setup.ts";
import { Match } from "../../replay/match.ts";
import { Picture } from "../../ui/picture.ts";
import { BotRun } from "../../ui/replay/bot_run.ts";
import { Playback } from "../../ui/replay/playback.ts";
import { Transport } from "../../ui/replay/transport.ts";
import { FRAME_CLOCK } from "../clock.ts";
import { element } from "../dom.ts";
import { GameView } from "../game_view.ts";
import { readSettings } from "../storage.ts";
import { Controls } from "./controls.ts";
import { inspect } from "./inspector.ts";
import type { Language } from "./languages.ts";
import { setText } from "./status.ts";

/** In fewer CSS pixels, a turn-based game's large picture has text too small to read. */
const LEGIBLE_WIDTH = 1040;
/** While a game plays, the observation changes no faster than it can be glanced at. */
const REFRESH_MS = 100;

/** A rival's game on the same seed. */
export interface Ghost {
  readonly name: string;
  readonly game: BotRun;
}

export interface Showing {
  readonly game: BotRun;
  /** Opens it paused here. */
  readonly tick?: number;
  readonly ghost?: Ghost;
}

const playbackOf = (game: BotRun): Playback =>
  new Playback(new Match(game.setup, game.seed).toReplay(), game);

export class Arena {
  readonly #element = element("#cells");
  readonly #view = new GameView();
  readonly #controls = new Controls(() => this.#wake());
  readonly #calm = wantsCalm();
  #transport: Transport | undefined;
  #ghost: { name: string; playback: Playback } | undefined;
  #language: Language = "py";
  #inspectedAt = 0;
  #wake = (): void => {};

  constructor() {
    new ResizeObserver(() => this.#wake()).observe(this.#element);
    this.#element.addEventListener("contextrestored", () => this.#wake());
    run({ tick: () => (this.#transport?.tick(), true), draw: () => this.#draw() }, FRAME_CLOCK);
  }

  /** Shows how a game begins, until one is run. */
  wait(setup: Setup, language: Language): void {
    this.#language = language;
    this.show({ game: Object.assign(new BotRun(setup, 0), { finished: true }), tick: 0 });
  }

  pause(): void {
    if (this.#transport) this.#transport.paused = true;
  }

  /** Plays a game as it arrives, at the speed that was last chosen. */
  show({ game, tick, ghost }: Showing): void {
    const speed = this.#transport?.speed ?? 1;
    this.#transport = Object.assign(new Transport(playbackOf(game), game, tick), { speed });
    this.#ghost = ghost && { name: ghost.name, playback: playbackOf(ghost.game) };
    this.#wake();
  }

  /** Sleeps once nothing is moving. */
  #draw(): Promise<void> | undefined {
    const transport = this.#transport;
    const isStill = !transport || (!transport.pending && (transport.paused || transport.ended));
    if (transport) {
      this.#drawGame(transport.playback);
      this.#controls.show(transport);
      if (isStill || performance.now() > this.#inspectedAt + REFRESH_MS) {
        this.#inspectedAt = performance.now();
        inspect(transport, this.#language);
      }
    }
    return isStill ? new Promise((resolve) => this.#wake = resolve) : undefined;
  }

  #drawGame(playback: Playback): void {
    const isSmall = playback.replay.game.turns && this.#element.clientWidth < LEGIBLE_WIDTH;
    const { width, height } = isSmall ? SCREEN : LARGE_SCREEN;
    const picture = new Picture(width, height, () => {}, true);
    const ghost = this.#ghost;
    ghost?.playback.seek(playback.tick);
    const rival = ghost?.playback.simulation;
    picture.outline.playing = true;
    playback.draw(picture, {
      ...STILL,
      calm: this.#calm,
      ghost: rival?.outcome === "playing" ? rival.avatar : undefined,
      notes: ghost ? [`${ghost.name} has ${rival?.score}`] : [],
    });
    this.#view.show(picture, playback.replay.game.id);
    setText(
      element("#tally"),
      picture.outline.panel ? playback.interlude?.words.join("\n") ?? "" : "",
    );
  }
}

function wantsCalm(): boolean {
  try {
    return matchMedia("(prefers-reduced-motion: reduce)").matches || readSettings().reducedFlashing;
  } catch {
    // The arcade's own page tells of damaged settings.
    return true;
  }
}
