// What the lab's page and its worker say to each other.
import type { EpisodeResult } from "../../bots/episode.ts";

export type Language = "py" | "js";

/** For each answer, as on the command line. */
export const ANSWER_SECONDS = 5;

export const fileName = (language: Language): string => `my_bot.${language}`;

export type LabBot = { readonly language: Language; readonly code: string } | {
  readonly builtIn: string;
};

/** One bot, on the seeds from `from` on. */
export interface Job {
  readonly game: string;
  /** The game's script, if it is from outside. */
  readonly script?: string;
  readonly preset: string;
  readonly bot: LabBot;
  readonly from: number;
  readonly count: number;
  /** The folder of Pyodide's files. */
  readonly python: string;
}

export type Report =
  /** It may say nothing for as long as a download takes. */
  | { readonly kind: "starting python" }
  /** The next actions of the game under way, and what was printed on their ticks. */
  | {
    readonly kind: "ticks";
    readonly actions: number[];
    readonly prints: [tick: number, text: string][];
  }
  | { readonly kind: "played"; readonly result: EpisodeResult }
  /** A `failure` stopped it: the bot could not be loaded, or is stuck. */
  | { readonly kind: "done"; readonly failure?: string };
