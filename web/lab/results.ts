// The table of a batch: each bot's summary, and a button for each of its games.
import type { EpisodeResult } from "../../bots/episode.ts";
import { isWorseGame, meanGrade, Tally } from "../../bots/summary.ts";
import { marksOf } from "../../common/grades.ts";
import type { BotRun } from "../../ui/replay/bot_run.ts";
import { create, element } from "../dom.ts";
import { button } from "./status.ts";
import { showScore, type Verdict } from "./verdict.ts";

const WORDS = { won: "won", lost: "lost", playing: "cut off" };

export function clearResults(caption: string): void {
  element("#results caption").textContent = caption;
  for (const part of ["#results tbody", "#games", "#verdict"]) element(part).replaceChildren();
}

export function showVerdict({ text, tone }: Verdict): void {
  Object.assign(element("#verdict"), { textContent: text, className: tone });
}

/** A bot's row, and its games. */
export class BotResults {
  readonly #tally = new Tally();
  readonly #row: HTMLElement;
  readonly #games: HTMLElement;
  readonly #worstCell = create("td");
  #worst: EpisodeResult | undefined;

  /** It is to play `count` games. */
  constructor(
    readonly name: string,
    readonly count: number,
    readonly open: (game: BotRun) => void,
  ) {
    this.#row = element("#results tbody").appendChild(create("tr", create("th", name)));
    this.#games = element("#games").appendChild(create("div", create("h3", name)));
  }

  add(game: BotRun): void {
    const result = game.result as EpisodeResult;
    const chip = this.#games.appendChild(this.#buttonFor(game));
    if (isWorseGame(result, this.#worst)) {
      this.#worst = result;
      this.#worstCell.replaceChildren(this.#buttonFor(game));
      this.#games.querySelector(".worst")?.classList.remove("worst");
      chip.classList.add("worst");
    }
    this.#tally.add(result);
    const summary = this.#tally.summary();
    const { wins, episodes, meanScore, lostBecause, failed, truncated } = summary;
    const marks = marksOf(game.setup.game, game.setup.rules);
    const causes = Object.entries({
      ...lostBecause,
      "the bot failed": failed,
      "cut off": truncated,
      "not played": this.count - episodes,
    }).filter(([, count]) => count > 0).sort(([, a], [, b]) => b - a);
    const cells = [
      `${wins} of ${this.count}`,
      showScore(meanScore),
      // Part of a batch earns no grade.
      marks && episodes === this.count ? meanGrade(marks, summary) : "-",
      causes.map(([cause, count]) => `${cause} (${count})`).join(", "),
    ].map((text) => create("td", text));
    this.#row.replaceChildren(create("th", this.name), ...cells, this.#worstCell);
  }

  /** For a bot that could not be loaded. */
  fail(why: string): void {
    this.#row.append(Object.assign(create("td", why), { colSpan: 5 }));
  }

  #buttonFor(game: BotRun): HTMLElement {
    const { fault, outcome, score, cause } = game.result as EpisodeResult;
    const word = fault ? "failed" : WORDS[outcome];
    const chip = button(`${word} ${score}`, () => {
      element("#results [aria-current]")?.removeAttribute("aria-current");
      chip.setAttribute("aria-current", "true");
      this.open(game);
    });
    chip.className = word.replace(" ", "-");
    chip.title = `${this.name}, seed ${game.seed}: ${word}, score ${score}. ${
      fault ?? cause ?? ""
    }`;
    chip.prepend(create("small", `#${game.seed} `));
    return chip;
  }
}
