import { showShare } from "../../bots/statistics.ts";
import { printable } from "../../engine/text.ts";
import type { Combined } from "../suite/combine.ts";
import type { Figure, SuiteResult } from "../suite/result.ts";
import { EPISODES, STAGE_NAMES } from "../suite/stages.ts";
import { figure } from "./figures.ts";
import { table } from "./tables.ts";

export function describeResult(result: SuiteResult): string {
  const { bot, seed, episodes, stages } = result;
  const rows = stages.map((
    { game, meanScore, meanProgress, random, expert, normalised, failed },
  ) => [
    game,
    figure(meanScore),
    ...[meanProgress, random, expert].map((rounds) => rounds.toFixed(2)),
    showShare(normalised),
    failed,
  ]);
  return [
    printable(`Suite version 2, played by ${bot}: seeds ${seed} to ${seed + episodes - 1}`),
    table(
      ["Stage", "Mean score", "Progress", "Random", "Expert", "Normalised", "Bot failed"],
      rows,
    ),
    ...conclude(result, "episodes"),
  ].join("\n");
}

export function describeCombined(combined: Combined): string {
  const rows = combined.stages.map((stage) => [
    stage.game,
    showShare(stage.figure),
    showInterval(stage),
    stage.runs.map(showShare).join(" "),
  ]);
  return [
    printable(`Suite version 2, played by ${combined.bots.join(", ")}`),
    table(["Stage", "Normalised", "95% interval", "Runs"], rows),
    ...conclude(combined, "runs"),
  ].join("\n");
}

function showInterval({ interval }: Figure): string {
  return interval.map(showShare).join(" to ");
}

function conclude(result: SuiteResult | Combined, varying: string): string[] {
  const { stages, saw, usedModel, standard } = result;
  const part = stages.length < STAGE_NAMES.length
    ? ` on ${stages.map(({ game }) => game).join(", ")}`
    : "";
  return [
    `Figure${part} ${showShare(result.figure)} (95% interval over ${varying} ${
      showInterval(result)
    })`,
    printable(`It saw the ${saw}, and ${usedModel ? "used the" : "used no"} model of the game.`),
    ...standard ? [] : [`A figure to publish needs every stage, ${EPISODES} episodes and no lag.`],
  ];
}
