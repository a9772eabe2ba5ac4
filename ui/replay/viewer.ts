import { toTicks } from "../../ecs/runner.ts";
import { Canvas, SCREEN } from "../../engine/canvas.ts";
import type { Replay } from "../../replay/replay.ts";
import { clamp } from "../../systems/arena.ts";
import type { Arcade } from "../arcade.ts";
import type { KeyHint } from "../hints.ts";
import type { Key } from "../keys.ts";
import { type Picture, wordsOn } from "../picture.ts";
import { drawBanner } from "../play/countdown.ts";
import type { Opener, Screen } from "../screen.ts";
import { saveFile, saveGif, saveReplay, shareRun } from "../share.ts";
import { drawBar } from "./bar.ts";
import type { BotRun } from "./bot_run.ts";
import { Inspector } from "./inspector.ts";
import { Playback } from "./playback.ts";
import { toSvg } from "./svg.ts";
import { Transport } from "./transport.ts";

/** Any faster, and the sounds would run together. */
const MAX_SOUNDING_SPEED = 2;
const SEEK = { ticks: toTicks(5), turns: 5 };
const CLIP = { ticks: toTicks(10), turns: 20 };
const CAPTION = { ticks: toTicks(6), turns: 10 };
const SCROLL_LINES = 10;
const NARROW_PANEL = 30;

export interface Viewing {
  /** Opens paused here, with the panel. */
  readonly tick?: number;
  /** The game of a bot that may still be playing it. */
  readonly live?: BotRun;
  /** Stands over its opening, for someone who has not seen the run before. */
  readonly caption?: string;
  /** Ends the bot, once a person plays on. */
  readonly stop?: () => void;
}

/** The tick at which the player takes over, a wish to race the run, or neither. */
type Ending = number | "race" | undefined;

/** A hint, and what each of its keys does. */
type Command = readonly [hint: KeyHint, act: (key: string) => unknown];

export function viewer(arcade: Arcade, replay: Replay, viewing: Viewing = {}): Opener<Ending> {
  return (finish) => new Viewer(arcade, replay, viewing, finish);
}

/** A replay that can be paused, sought, looked into and shared. */
class Viewer implements Screen {
  readonly ownsLastRow = true;
  readonly #arcade: Arcade;
  readonly #finish: (ending: Ending) => void;
  readonly #playback: Playback;
  readonly #inspector = new Inspector();
  readonly #live: BotRun | undefined;
  readonly #caption: string | undefined;
  readonly #transport: Transport;
  #framesAtEnd = 0;

  constructor(
    arcade: Arcade,
    replay: Replay,
    { live, tick, caption }: Viewing,
    finish: (ending: Ending) => void,
  ) {
    this.#arcade = arcade;
    this.#finish = finish;
    this.#playback = new Playback(replay, live);
    this.#live = live;
    this.#transport = new Transport(this.#playback, live, tick);
    this.#caption = caption;
    this.#inspector.open = this.#transport.paused;
  }

  hints(): KeyHint[] {
    return this.#commands().map(([hint]) => hint);
  }

  isToggle({ name }: Key): boolean {
    return /^(space|[a-z])$/.test(name);
  }

  isStill(): boolean {
    const { paused, ended, pending } = this.#transport;
    return !pending && (paused || (ended && this.#framesAtEnd > toTicks(1)));
  }

  mustBeSeen(): boolean | undefined {
    return !this.#transport.paused && this.#playback.simulation.mustBeSeen;
  }

  interrupt(): void {
    this.#transport.paused = true;
  }

  press({ name }: Key): void {
    const key = name === "p" ? "space" : name === "escape" ? "q" : name;
    if (/^\d$/.test(key)) return this.#transport.seekShare(Number(key) / 10);
    const [, act] = this.#commands().find(([[keys]]) => keys.includes(key)) ?? [];
    if (act) this.#arcade.spawn(act(key));
    else this.#playback.interlude?.skip();
  }

  tick(): void {
    const events = this.#transport.tick();
    if (this.#transport.speed <= MAX_SOUNDING_SPEED) {
      for (const { kind, value } of events) this.#arcade.sound(kind, value);
    }
    const { ended, paused } = this.#transport;
    this.#framesAtEnd = ended ? this.#framesAtEnd + 1 : 0;
    // A bot's failure is told in full on the shell's screen, once the game has run into it.
    if (this.#live?.failed && ended && !paused) this.#finish(undefined);
  }

  draw(picture: Picture): void {
    this.#drawGame(picture);
    const [statusLine = ""] = wordsOn(picture);
    const { ended, paused, speed } = this.#transport;
    const state = ended ? "End" : paused ? "Paused" : speed;
    const seek = (share: number): void => this.#transport.seekShare(share);
    picture.outline.words = [
      ...this.#playback.words ?? [statusLine],
      ...this.#playback.interlude?.words ?? [],
      drawBar(picture, this.#playback, state, this.hints(), seek, this.#caption !== undefined),
    ];
    picture.outline.moving = typeof state === "number";
    if (this.#caption && !this.#inspector.open) this.#drawCaption(picture, this.#caption);
  }

  #drawCaption(picture: Picture, caption: string): void {
    const { tick, replay: { game } } = this.#playback;
    const { outline } = picture;
    const share = tick / CAPTION[game.turns ? "turns" : "ticks"];
    if (share >= 1 || this.#transport.ended) return;
    drawBanner(picture, caption, game.color);
    outline.words = [caption, ...outline.words];
    // A screen reader is told nothing while a game moves, but must hear this.
    if (share < 0.1) outline.moving = false;
  }

  /** The first few are shown on the bar. */
  #commands(): Command[] {
    const [arcade, playback, inspector] = [this.#arcade, this.#playback, this.#inspector];
    const transport = this.#transport;
    const { toCast } = arcade.platform;
    const { tick, actions } = playback;
    const unit = playback.replay.game.turns ? "turns" : "ticks";
    const run = (): Replay => this.#live?.toReplay() ?? playback.replay;
    const way = (key: string): number => ["left", ",", "down", "["].includes(key) ? -1 : 1;
    const playing = transport.ended ? "watch again" : transport.paused ? "play" : "pause";
    const clipStart = Math.max(0, tick - CLIP[unit]);
    // Nothing lies behind tick 0, so there the clip is the opening.
    const clipEnd = tick || Math.min(CLIP[unit], actions.length);
    const svg = (): string => toSvg(playback);
    const commands: (Command | false | undefined)[] = [
      [[["r"], "race it"], () => this.#finish("race")],
      !playback.decided && [[["t"], "take over"], () => this.#finish(tick)],
      [[["space"], playing], () => transport.playOrPause()],
      [[["q"], "leave"], () => this.#finish(undefined)],
      [[["l"], "copy link"], () => shareRun(arcade, run())],
      [[["f"], "save the file"], () => saveReplay(arcade, run())],
      [[["g"], "GIF of the last moments"], () => saveGif(arcade, run(), clipStart, clipEnd)],
      [[["w"], "GIF of it all"], () => saveGif(arcade, run(), 0, actions.length)],
      [[["left", "right"], "seek"], (key) => transport.seek(tick + way(key) * SEEK[unit])],
      [[[",", "."], "step back or step on"], (key) => transport.step(way(key))],
      [[["home", "end"], "jump", "0-9 Home End"], (key) => transport.seekShare(+(key === "end"))],
      [[["down", "up"], "slower or faster"], (key) => transport.changeSpeed(way(key))],
      [[["d"], "debug"], () => inspector.open = !inspector.open],
      inspector.open &&
      [[["[", "]"], "scroll the debug panel"], (key) => inspector.scroll(way(key) * SCROLL_LINES)],
      [[["s"], "SVG of this frame"], () => saveFile(arcade, run(), `-${tick}.svg`, "svg", svg)],
      toCast &&
      [[["e"], "asciicast"], () => saveFile(arcade, run(), ".cast", "cast", () => toCast(run()))],
    ];
    return commands.filter((command) => !!command);
  }

  /** The panel stands beside the game. Where both do not fit, the player is kept in the middle. */
  #drawGame(canvas: Picture): void {
    const playback = this.#playback;
    const frame = this.#arcade.frame({});
    // No tick passes during a tally, and it may stand where the panel would.
    if (!this.#inspector.open || playback.interlude) return playback.draw(canvas, frame);
    if (canvas.text !== canvas) {
      canvas.outline.panel = this.#inspector.toPanel(playback);
      return playback.draw(canvas, frame);
    }
    const small = new Canvas();
    playback.draw(small, frame);
    const width = Math.max(NARROW_PANEL, canvas.width - SCREEN.width);
    const hidden = SCREEN.width + width - canvas.width;
    // A stage's arena starts after its border's corner. A turn-based game's x is not a column.
    const [, , , x] = playback.simulation.vitals;
    const arenaLeft = small.glyphs.indexOf("╭") % small.width + 1;
    const player = playback.replay.game.turns ? small.width / 2 : arenaLeft + x;
    const pan = clamp(Math.round(player - (canvas.width - width) / 2), 0, hidden);
    canvas.paste(-pan, (canvas.height - SCREEN.height) >> 1, small);
    this.#inspector.draw(canvas, canvas.width - width, width, playback);
  }
}
