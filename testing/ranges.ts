import { Random } from "../ecs/random.ts";
import { messageOf } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";
import { Match } from "../replay/match.ts";
import { check, checkFit, checkProgress } from "./checks.ts";
import { limitChanges, randomChanges, type RuleChanges, trySetUp } from "./rule_samples.ts";
import { record, SEED } from "./sample.ts";

/** Each rule is tried at its limits, and then so many mixes. They share the ticks between them. */
const RULE_TRIALS = { mixes: 8, ticks: 16_000, turns: 1200, games: 4, drawings: 3 };

/** Plays for `ticks`, over as many games as that takes. Now and then it audits, observes and draws. */
function tryRules(setup: Setup, ticks: number): void {
  const features = setup.game.features(setup.rules);
  const numbers = new Float32Array(features.count);
  const gap = Math.ceil(ticks / RULE_TRIALS.drawings);
  let played = 0;

  function inspect({ simulation, outcome }: Match): void {
    if (++played % gap !== 0 && outcome === "playing") return;
    const broken = simulation.audit();
    check(broken === undefined, broken ?? "");
    features.write(numbers, 0, simulation.observe());
    checkProgress(simulation);
    checkFit(simulation);
  }

  // An expert may plan at length for each set of rules.
  const options = { bot: setup.game.casual && "casual", afterTick: inspect };
  for (let game = 0; game < RULE_TRIALS.games && played < ticks; game++) {
    record(setup, SEED + game, game % 2 ? 1 : 0.02, ticks - played, options);
  }
}

export function testRanges(game: Game): void {
  const random = new Random().seed(SEED);
  const mixes = Array.from({ length: RULE_TRIALS.mixes }, () => randomChanges(game, random, 0.7));
  const trials = [...limitChanges(game), ...mixes];
  const ticks = Math.ceil((game.turns ? RULE_TRIALS.turns : RULE_TRIALS.ticks) / trials.length);
  for (const changes of trials) {
    const setup = trySetUp(game, Object.keys(game.presets)[0], changes);
    try {
      if (setup) tryRules(setup, ticks);
    } catch (cause) {
      const advice = "mend that, or narrow the rule's range";
      throw new Error(`with ${asFlags(changes)}: ${messageOf(cause)}; ${advice}`, { cause });
    }
  }
}

function asFlags(changes: RuleChanges): string {
  const flags = Object.entries(changes).map(([name, value]) => `--set ${name}=${value}`);
  return flags.join(" ") || "no rule changed";
}
