import * as kit from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { arenaOf, type Rules, TILE_HEIGHT, tileAt, tileX, tileY } from "./rules.ts";
import { Wayfinder } from "./wayfinder.ts";

const { CASUAL } = kit;

export function casual({ rules }: kit.BotSetup<Rules>): kit.Bot<Observation> {
  return kit.casualBot((senses) => new CasualHabits(rules, senses));
}

/**
 * Walks to what it recalls, and waits to see each step light. Of a tile that it has forgotten it
 * knows only the rough place, so it tries the tiles there in turn. It treads on forgotten decoys.
 */
class CasualHabits implements kit.Habits<Observation> {
  readonly #reckoner: kit.Reckoner;
  readonly #wayfinder: Wayfinder;
  /** Where each step is, and where it believes it to be. Both are empty until the flash. */
  #path: number[] = [];
  #beliefs: number[] = [];

  constructor(readonly rules: Rules, readonly senses: kit.Senses) {
    const { lagTicks: lag, marginColumns: margin, attentionColumns: attention } = CASUAL;
    const speed = rules.heartColumnsPerSecond;
    this.#reckoner = new kit.Reckoner(kit.WALKING_STICK, arenaOf(rules), speed, lag);
    this.#wayfinder = new Wayfinder(rules, { lag, margin, attention, cutsCorners: false });
  }

  reset(): void {
    this.#reckoner.reset();
    this.#path = [];
  }

  sent(action: number): void {
    this.#reckoner.send(action);
  }

  decide(seen: Observation): number {
    const { rules, senses } = this;
    const { phase, walked, live, sparks } = seen;
    if (phase === "countdown" || phase === "reveal") this.#path = [];
    if (phase === "flash" && this.#path.length === 0) this.#memorise(seen);
    if (phase !== "move" || this.#path.length === 0) return 0;
    live.forEach((isLive, tile) => this.#wayfinder.map[tile] |= isLive);
    const belief = this.#beliefs[walked];
    if (live[belief] || rules.inOrder && seen.tile === belief) {
      this.#beliefs[walked] = this.#guess(this.#path[walked]);
    }
    this.#reckoner.look(seen);
    const { x, y } = this.#reckoner;
    const arrived = tileAt(rules, x, y) === this.#beliefs[walked];
    const heart = this.#misjudge(x, y, arrived ? 0 : CASUAL.positionError, kit.ROWS_PER_COLUMN);
    this.#wayfinder.aim(this.#beliefs[walked]);
    return this.#wayfinder.steer(heart, senses.blur({ sparks }).sparks);
  }

  #memorise(seen: Observation): void {
    const { rules, senses } = this;
    const away = (tile: number): number =>
      kit.screenDistance(tileX(rules, tile) - seen.x, tileY(rules, tile) - seen.y);
    const rank = rules.inOrder ? (tile: number): number => seen.numbers[tile] : away;
    const safe = kit.squaresWhere(rules, (tile) => seen.safe[tile] > 0).sort((a, b) =>
      rank(a) - rank(b)
    );
    const decoys = kit.squaresWhere(rules, (tile) => seen.decoys[tile] > 0);
    const seconds = kit.inRound(seen, rules.flashSeconds);
    const shown = [...safe, ...decoys];
    const recalled = shown.filter((_, place) => senses.recalls(place, shown.length, seconds));
    const { map } = this.#wayfinder;
    map.fill(0);
    for (const tile of decoys) map[tile] = Number(recalled.includes(tile));
    this.#path = rules.inOrder ? safe : [safe.find((tile) => recalled.includes(tile)) ?? safe[0]];
    this.#beliefs = this.#path.map((tile) => recalled.includes(tile) ? tile : this.#guess(tile));
  }

  /** This tile, or one a tile or so from it. */
  #guess(tile: number): number {
    const { rules } = this;
    const [x, y] = [tileX(rules, tile), tileY(rules, tile)];
    const near = this.#misjudge(x, y, rules.tileWidth, TILE_HEIGHT / rules.tileWidth);
    const guess = tileAt(rules, near.x, near.y);
    return this.#wayfinder.map[guess] ? this.#guess(tile) : guess;
  }

  /** A point on the board that is out by about `columns`, and by `aspect` times as many rows. */
  #misjudge(x: number, y: number, columns: number, aspect: number): kit.Point {
    const { width, height } = this.#reckoner.arena;
    return {
      x: kit.clamp(x + this.senses.error(columns), 0.5, width - 0.5),
      y: kit.clamp(y + this.senses.error(columns * aspect), 0.5, height - 0.5),
    };
  }
}
