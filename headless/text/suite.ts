import { showShare } from "../../bots/statistics.ts";
import { printable } from "../../engine/text.ts";
import type { Combined } from "../suite/combine.ts";
import type { Figure, Score, SuiteResult } from "../suite/result.ts";
import { EPISODES, PRESET, STAGE_NAMES } from "../suite/stages.ts";
import { figure } from "./figures.ts";
import { table } from "./tables.ts";

const NOT_STANDARD =
  `A figure to publish needs every stage, the test's ${EPISODES} seeds and its preset, and no lag.`;

export function describeResult(result: SuiteResult): string {
  const { bot, seed, episodes, preset } = result;
  const rules = preset === PRESET ? "" : `, preset ${preset}`;
  return [
    printable(`Suite version 2, played by ${bot}: seeds ${seed} to ${seed + episodes - 1}${rules}`),
    describeScore(result),
  ].join("\n");
}

export function describeScore(score: Score): string {
  const rows = score.stages.map((
    { game, meanScore, meanProgress, random, expert, normalised, failed },
  ) => [
    game,
    figure(meanScore),
    ...[meanProgress, random, expert].map((rounds) => rounds.toFixed(2)),
    showShare(normalised),
    failed,
  ]);
  return [
    table(
      ["Stage", "Mean score", "Progress", "Random", "Expert", "Normalised", "Bot failed"],
      rows,
    ),
    ...conclude(score, "episodes"),
  ].join("\n");
}

export function describeCombined(combined: Combined): string {
  const rows = combined.stages.map((stage) => [
    stage.game,
    showShare(stage.normalised),
    showShare(stage.figure),
    showInterval(stage),
    stage.runs.map(showShare).join(" "),
  ]);
  return [
    printable(`Suite version 2, played by ${combined.bots.join(", ")}`),
    table(["Stage", "Normalised", "Counts as", "95% interval", "Runs"], rows),
    ...conclude(combined, "runs"),
  ].join("\n");
}

function showInterval({ interval }: Figure): string {
  return interval.map(showShare).join(" to ");
}

function conclude(result: (Score & { saw?: string }) | Combined, varying: string): string[] {
  const { stages, saw, usedModel, standard } = result;
  const part = stages.length < STAGE_NAMES.length
    ? ` on ${stages.map(({ game }) => game).join(", ")}`
    : "";
  const interval = `95% interval over ${varying} ${showInterval(result)}`;
  const model = usedModel
    ? "used the model of the game, so it ranks only among others that did"
    : "used no model of the game";
  return [
    `Figure${part} ${showShare(result.figure)} (${interval})`,
    ...stages.some(({ normalised }) => normalised > 1) ? ["A stage counts for at most 1."] : [],
    printable(saw ? `It saw the ${saw}, and ${model}.` : `It ${model}.`),
    ...standard ? [] : [NOT_STANDARD],
  ];
}
