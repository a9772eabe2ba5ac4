import { allInside, defineGame, FULL_STICK, isPlaying } from "gambit-arcade/kit";
import { casual } from "./casual.ts";
import { compactFeatures } from "./compact.ts";
import { expert } from "./expert.ts";
import { progress } from "./levels.ts";
import { observation } from "./observation.ts";
import { presets } from "./presets.ts";
import { ruleBook } from "./rules.ts";
import { kinds, queries } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { redrawSecrets } from "./secrets.ts";
import { fullEnergy } from "./shield.ts";
import { COLOR, draw } from "./view.ts";
import { idea, rounds, tip } from "./words.ts";

export const coins = defineGame({
  id: "coins",
  title: "Coin Frenzy",
  course: "ENGG1320",
  color: COLOR,
  idea,
  tip,
  rounds,
  tallied: true,
  controls: { kind: "stick", stick: FULL_STICK, button: "shield" },
  rules: ruleBook,
  presets,
  previewRules: { width: 50, height: 14, startRound: 2 },
  kinds,
  queries,
  start,
  advance,
  progress,
  draw,
  observation,
  compactFeatures,
  expert,
  casual,
  redrawSecrets,
  invariants: {
    "everything is in the arena": (
      { world, rules, player, coins, traps, patrols, hunters, fences },
    ) => allInside(world, rules, player, coins, traps, patrols, hunters, fences),
    "single coins are replaced at once": ({ rules, coins }) =>
      rules.trailCoins > 1 || coins.size === rules.coinsAtOnce,
    "a chain has links exactly while it has time": ({ player, Chain }) =>
      (Chain.links[player] > 0) === (Chain.ticksLeft[player] > 0),
    "the purse is not negative": ({ player, Purse }) => Purse.coins[player] >= 0,
    "the energy is within the meter": ({ rules, player, Shield }) =>
      Shield.energy[player] >= 0 && Shield.energy[player] <= fullEnergy(rules),
    "play goes on only while there is time": ({ world, clock, Timer }) =>
      !isPlaying(world) || Timer.ticksLeft[clock] > 0,
  },
});
