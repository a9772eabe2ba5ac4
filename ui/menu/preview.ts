import { botsOf, createBot } from "../../bots/built_in.ts";
import { EventLog } from "../../ecs/events.ts";
import { toTicks } from "../../ecs/runner.ts";
import type { Bot } from "../../engine/bot.ts";
import { Canvas, type Color } from "../../engine/canvas.ts";
import type { Game } from "../../engine/game.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUp } from "../../engine/setup.ts";
import { headline } from "../../common/headline.ts";
import { Match } from "../../replay/match.ts";
import type { Arcade } from "../arcade.ts";
import { Pacer, WATCHING_GAP_FRAMES } from "../play/pacer.ts";
import { freshSeed } from "../seeds.ts";

export const PREVIEW = { width: 52, height: 18 } as const;

/** The expert waits this long before it thinks, so that moving through the menu is instant. */
const WARM_UP_FRAMES = 15;
const ENDING_FRAMES = toTicks(2);
/** By then a real-time game has something in its arena. */
const THUMBNAIL_TICKS = toTicks(3.5);

/** A game in the first moments of its preview. */
export function thumbnailOf(game: Game, preset: string): Canvas {
  const canvas = new Canvas(2 * PREVIEW.width, 2 * PREVIEW.height, 2);
  const match = new Match(setUp(game, preset, game.previewRules), 1);
  if (match.simulation.chapter) return drawTopGrade(canvas, game.color);
  const ticks = game.turns ? 0 : THUMBNAIL_TICKS;
  while (match.ticks < ticks && match.outcome === "playing") match.advance(0);
  match.simulation.draw(canvas, STILL);
  return canvas;
}

/** A campaign would look just like its first stage. */
function drawTopGrade(canvas: Canvas, ink: Color): Canvas {
  const lines = headline("A+", true);
  const height = 2 * lines.length - 1;
  canvas.field = { left: (canvas.width - 4 * height) >> 1, top: 0, width: 4 * height, height };
  lines.forEach((line, y) => canvas.writeCentred(y + (lines.length >> 1), line, ink));
  return canvas;
}

/** A game's expert playing it live, over and over. */
export class Preview {
  readonly #events = new EventLog();
  #canvas = new Canvas(PREVIEW.width, PREVIEW.height);
  readonly #match: Match;
  readonly #pacer: Pacer;
  #expert: Bot | undefined;
  #framesToWait = WARM_UP_FRAMES;

  constructor(readonly game: Game, readonly preset: string) {
    this.#match = new Match(setUp(game, preset, game.previewRules), freshSeed(), {
      events: this.#events,
    });
    this.#pacer = new Pacer(this.#match, this.#events, WATCHING_GAP_FRAMES);
  }

  tick(): void {
    const match = this.#match;
    if (this.#framesToWait > 0) {
      this.#events.age(1);
      if (--this.#framesToWait === 0) this.#restart();
      return;
    }
    this.#pacer.frame(() => this.#expert?.act(match.observe()));
    if (match.outcome !== "playing") this.#framesToWait = ENDING_FRAMES;
  }

  draw(arcade: Arcade, canvas: Canvas, x: number, y: number): void {
    const { scale } = canvas;
    if (scale === this.#canvas.scale) this.#canvas.clear();
    else this.#canvas = new Canvas(PREVIEW.width * scale, PREVIEW.height * scale, scale);
    this.#match.simulation.draw(this.#canvas, arcade.frame({ events: this.#events.recent }));
    canvas.paste(x, y, this.#canvas);
    const { field } = this.#canvas;
    canvas.field = field && { ...field, left: x + field.left, top: y + field.top };
  }

  #restart(): void {
    if (this.#expert) this.#match.reset(freshSeed());
    this.#events.drain();
    this.#expert ??= createBot(botsOf(this.game)[0], this.#match.setup);
    this.#expert.reset?.(this.#match.seed);
  }
}
