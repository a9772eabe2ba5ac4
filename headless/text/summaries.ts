import type { Summary } from "../../bots/summary.ts";
import { printable } from "../../engine/text.ts";
import type { Run } from "../run.ts";
import { figure, percent } from "./figures.ts";

const BAR_WIDTH = 40;

export function interval({ winRateInterval: [low, high] }: Summary): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** A summary for a person. `watch` is the command that opens the worst game. */
export function describeSummary(
  game: string,
  bot: string,
  summary: Summary & Pick<Run, "budget">,
  { speed, watch }: { speed?: string; watch?: string } = {},
): string {
  const { episodes, wins, winRate, truncated, failed, best, worst, histogram, budget } = summary;
  const losses = Object.entries(summary.lostInRound).map(([round, count]) =>
    `${figure(count)} in round ${round}`
  );
  const rows = {
    "Wins": `${figure(wins)}, or ${percent(winRate)} (95% interval ${interval(summary)})`,
    "Lost": losses.join(", "),
    "Why": Object.entries(summary.lostBecause).sort(([, a], [, b]) => b - a)
      .map(([cause, count]) => `${figure(count)} ${printable(cause)}`).join(", "),
    "Truncated": truncated > 0 && figure(truncated),
    "Bot failed": failed > 0 && figure(failed),
    "Mean score": figure(summary.meanScore, 1),
    "Best": best && `${figure(best.score)} on seed ${best.seed}`,
    "Worst": worst && `${figure(worst.score)} on seed ${worst.seed}`,
    "Ticks": figure(summary.ticks) + (speed ? ` ${speed}` : ""),
    "Budget": budget &&
      `${percent(budget.used / budget.allowed)} used: ${figure(budget.used, 1)} s of the ` +
        `${figure(budget.allowed)} s that compare allows`,
    "Digest": summary.digest,
  };
  const tallest = Math.max(...histogram.map((bar) => bar.episodes));
  const digits = figure(histogram.at(-1)?.to ?? 0).length;
  return [
    printable(`${game}, played by ${bot}: ${figure(episodes)} episode${episodes === 1 ? "" : "s"}`),
    ...Object.entries(rows).flatMap(([label, text]) =>
      text ? [`  ${label.padEnd(11)}${text}`] : []
    ),
    "  Scores",
    ...histogram.map(({ from, to, episodes }) =>
      `    ${figure(from).padStart(digits)} to ${figure(to).padStart(digits)}  ` +
      `${"#".repeat(Math.ceil(BAR_WIDTH * episodes / tallest))} ${figure(episodes)}`.trimStart()
    ),
    ...watch ? ["  To see how its worst game ended:", `    ${printable(watch)}`] : [],
  ].join("\n");
}
