// The table of a batch: each bot's summary, and a button for each of its games.
import type { EpisodeResult } from "../../bots/episode.ts";
import { meanGrade, Tally } from "../../bots/summary.ts";
import { marksOf } from "../../common/grades.ts";
import type { BotRun } from "../../ui/replay/bot_run.ts";
import { create, element } from "../dom.ts";

const WORDS = { won: "won", lost: "lost", playing: "cut off" };

export function clearResults(caption: string): void {
  element("#results caption").textContent = caption;
  element("#results tbody").replaceChildren();
  element("#games").replaceChildren();
}

/** Adds a bot to the table. Returns the function that adds each of its games. */
export function addBot(name: string, open: (game: BotRun) => void): (game: BotRun) => void {
  const tally = new Tally();
  const row = element("#results tbody").appendChild(create("tr", create("th", name)));
  const games = element("#games").appendChild(create("div", create("h3", name)));
  return (game) => {
    const result = game.result as EpisodeResult;
    const word = result.fault ? "failed" : WORDS[result.outcome];
    const button = games.appendChild(create("button", `${word} ${result.score}`));
    button.className = word.replace(" ", "-");
    button.title =
      button.ariaLabel =
        `${name}, seed ${game.seed}: ${word}, score ${result.score}. ${
          result.fault ?? result.cause ?? ""
        }`;
    button.prepend(create("small", `#${game.seed} `));
    button.addEventListener("click", () => open(game));

    tally.add(result);
    const summary = tally.summary();
    const { wins, episodes, meanScore, lostBecause, failed, truncated } = summary;
    const marks = marksOf(game.setup.game, game.setup.rules);
    const causes = Object.entries({
      ...lostBecause,
      "the bot failed": failed,
      "cut off": truncated,
    })
      .filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
    const cells = [
      `${wins} of ${episodes}`,
      meanScore.toFixed(1),
      marks ? meanGrade(marks, summary) : "-",
      causes.map(([cause, count]) => `${cause} (${count})`).join(", "),
    ];
    row.replaceChildren(create("th", name), ...cells.map((text) => create("td", text)));
  };
}
