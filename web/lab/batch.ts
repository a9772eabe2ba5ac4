// A batch: the student's bot and others on the same seeds, and what follows from their results.
import { botsOf } from "../../bots/built_in.ts";
import { BotFault, type EpisodeResult } from "../../bots/episode.ts";
import { type BotSpec, plainSpec } from "../../bots/spec.ts";
import { mean } from "../../bots/statistics.ts";
import type { BotRun } from "../../ui/replay/bot_run.ts";
import { element } from "../dom.ts";
import type { Ghost } from "./arena.ts";
import { fileName, type Language } from "./languages.ts";
import { judge, LESSON_SEEDS, rivalOf } from "./lessons/lesson.ts";
import { notePassed, numberOf } from "./lessons/progress.ts";
import { BotResults, clearResults, showVerdict } from "./results.ts";
import { say, showTab } from "./status.ts";
import type { Task } from "./task.ts";
import { bySeed, didItHelp, showScore } from "./verdict.ts";
import { nameOf } from "./versions.ts";
import { type Listener, playGames } from "./worker_client.ts";

export interface BatchListener extends Listener {
  open(game: BotRun, spec: BotSpec, ghost?: Ghost): void;
  /** The versions or the lessons passed have changed. */
  changed(): void;
}

export function specOf(language: Language, code: string): BotSpec {
  return plainSpec(language === "py" ? "python" : "module", fileName(language), code);
}

/** The games of the last batch, by bot and setup. Most are needed again by the next. */
let lastGames = new Map<string, BotRun[]>();

const resultsOf = (games: readonly BotRun[]): EpisodeResult[] =>
  games.map(({ result }) => result as EpisodeResult);

export async function playBatch(task: Task, code: string, listener: BatchListener): Promise<void> {
  const { setup, language, lesson, draft: { versions } } = task;
  const count = lesson ? LESSON_SEEDS : Number(element<HTMLSelectElement>("#count").value);
  const [toBeat, rival] = [versions.toBeat(code), rivalOf(lesson)];
  const builtIn = lesson ? [] : botsOf(setup.game).filter((bot) => /casual|expert/.test(bot));
  const progress = element<HTMLProgressElement>("progress");
  const known = lastGames;
  const quiet = { ...listener, playing(): void {}, advise(): void {} };
  let ghosts: BotRun[] = [];

  const open = (game: BotRun, spec: BotSpec): void => {
    const ghost = spec !== rival && ghosts[game.seed];
    listener.open(game, spec, rival && ghost ? { name: rival.name, game: ghost } : undefined);
  };

  /** The student's own bot is always played anew, and its first failure is opened at once. */
  async function play(name: string, spec: BotSpec, isOwn = false): Promise<BotRun[]> {
    const key = JSON.stringify([setup.game.id, setup.rules, count, spec]);
    const row = new BotResults(name, count, (game) => open(game, spec));
    const games: BotRun[] = [];
    const kept = isOwn ? undefined : known.get(key);
    try {
      for await (const game of kept ?? playGames(spec, setup, count, isOwn ? listener : quiet)) {
        listener.signal.throwIfAborted();
        if (isOwn && game.result?.fault && !games.some(hasFailed)) {
          open(game, spec);
          listener.playing = quiet.playing;
        }
        games.push(game);
        row.add(game);
        progress.value++;
      }
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      row.fail("It could not be loaded");
      if (isOwn) throw error;
    }
    if (games.length === count) lastGames.set(key, games);
    return games;
  }

  lastGames = new Map();
  showTab("results");
  clearResults(`${setup.game.title} on ${setup.preset}, seeds 0 to ${count - 1}`);
  progress.value = 0;
  progress.max = count *
    [code, toBeat, rival, ...builtIn].filter((bot) => bot !== undefined).length;

  const games = await play("Your bot", specOf(language, code), true);
  if (games.length < count) return;
  const results = resultsOf(games);
  const isSound = !games.some(hasFailed);
  const where = lesson ? `lesson ${numberOf(lesson)}` : setup.preset;
  versions.keep(code, `${where}: ${summarize(results)}`, isSound);
  if (rival) ghosts = await play(rival.name, rival);
  if (lesson && isSound) {
    const { passed, text } = judge(lesson, results, resultsOf(ghosts));
    if (passed) notePassed(lesson, language);
    if (passed) versions.keep(code, `passed ${where}`);
    say(text, passed ? "good" : "plain");
  }
  listener.changed();
  if (toBeat) {
    const others = await play(nameOf(toBeat), specOf(language, toBeat.code));
    const name = nameOf(toBeat).toLowerCase();
    if (others.length === count) showVerdict(didItHelp(results, name, resultsOf(others)));
  }
  for (const bot of builtIn.reverse()) await play(bot, plainSpec("built-in", bot));
  if (isSound && !lesson) say("Done. Click any game to open it just before its end.");
}

function hasFailed({ result }: BotRun): boolean {
  return result?.fault !== undefined;
}

function summarize(results: readonly EpisodeResult[]): string {
  const { wins, scores } = bySeed(results);
  const failures = results.filter(({ fault }) => fault).length;
  return `won ${wins.filter(Boolean).length} of ${wins.length}, mean ${showScore(mean(scores))}` +
    (failures > 0 ? `, failed ${failures}` : "");
}
