import type { Player } from "../../bots/episode.ts";
import { builtInPlayer, newJob } from "../../bots/job.ts";
import { plainSpec } from "../../bots/spec.ts";
import { playTurn } from "../../engine/game.ts";
import type { Frame } from "../../engine/presentation.ts";
import type { Setup } from "../../engine/setup.ts";
import { truncate } from "../../engine/text.ts";
import { Match } from "../../replay/match.ts";
import { type Replay, unpackActions } from "../../replay/replay.ts";
import type { Arcade } from "../arcade.ts";
import { complete, progress, type Steps } from "../widgets/progress.ts";

const MAX_NAME_WIDTH = 20;

/** A built-in bot's run. Its name may end in a lag, as "expert@16" does. */
export function botRun(name: string, setup: Setup, seed: number): Replay {
  return complete(playBot(name, playerOf(name, setup), seed));
}

/** As `botRun`, behind a screen that shows how far it is. Undefined if the player gives up. */
export function makeGhost(
  arcade: Arcade,
  name: string,
  setup: Setup,
  seed: number,
): Promise<Replay | undefined> {
  const player = playerOf(name, setup);
  const status = (): string => `${name} has ${player.env.score} points so far`;
  return arcade.show(
    progress(arcade.display.clock, "Making a ghost", status, playBot(name, player, seed)),
  );
}

function playerOf(name: string, setup: Setup): Player {
  const [kind, lag = 0] = name.split("@");
  const spec = { ...plainSpec("built-in", name, kind), lag: Number(lag) };
  return builtInPlayer(setup.game, newJob(setup, spec, { record: true }));
}

function* playBot(name: string, { env, start, playUntil }: Player, seed: number): Steps<Replay> {
  start(seed);
  while (!env.done) {
    playUntil(env.ticks + 1);
    yield;
  }
  return env.toReplay({ bot: name });
}

/** A recorded run that plays beside the player's, tick for tick, in a world of its own. */
export class Ghost {
  readonly #match: Match;
  readonly #actions: Uint8Array;

  /** `isOwn` if the run is known to be the player's. */
  constructor(readonly replay: Replay, readonly isOwn = false) {
    this.#match = new Match(replay, replay.seed);
    this.#actions = unpackActions(replay);
  }

  /** Whose it is, and the score to beat. */
  describe(): string {
    const { credits: { bot, name }, result: { score } } = this.replay;
    if (this.isOwn && !bot) return `Your ghost scores ${score}`;
    const owner = bot ?? name?.trim();
    return `The ghost ${owner ? `of ${truncate(owner, MAX_NAME_WIDTH)} ` : ""}scores ${score}`;
  }

  /**
   * What to show of it at the player's tick. Once its run has ended only the gap is left, and once
   * the player's has, that is the gap to its final score.
   */
  beside(player: Match): Pick<Frame, "ghost" | "notes"> {
    const match = this.#match;
    const { simulation } = match;
    if (match.ticks > player.ticks) match.reset(this.replay.seed);
    const end = Math.min(player.ticks, this.#actions.length);
    while (match.ticks < end) playTurn(match, this.#actions[match.ticks]);
    const present = match.ticks < this.#actions.length &&
      simulation.chapter?.info.title === player.simulation.chapter?.info.title;
    const theirs = player.outcome === "playing" ? match.score : this.replay.result.score;
    return {
      ghost: present ? simulation.avatar : undefined,
      notes: [describeGap(player.score - theirs)],
    };
  }
}

export function describeGap(points: number): string {
  return points === 0 ? "Tied" : `${Math.abs(points)} ${points > 0 ? "ahead" : "behind"}`;
}
