/// <reference lib="dom" />
// The lab's page: it joins the editor, the worker, the arena and the table of results.
import { nearTheEnd } from "../../bots/summary.ts";
import { InputError, matchName, messageOf } from "../../engine/errors.ts";
import { MAX_PRINTED_IN_A_TICK } from "../../env/prints.ts";
import { checkSeed, type Setup, setUp } from "../../env/setup.ts";
import { element } from "../dom.ts";
import { chooseFile, download, onDrop, readFile } from "../files.ts";
import { findGame, GAMES } from "../games.ts";
import { Arena } from "./arena.ts";
import { Draft, unstored } from "./draft.ts";
import { Editor, MAX_CODE_LENGTH } from "./editor.ts";
import type { LabBot, Language } from "./messages.ts";
import { Recording } from "./recording.ts";
import { showReference } from "./reference.ts";
import { addBot, clearResults } from "./results.ts";
import { type Listener, Runner, STOPPED } from "./runner.ts";

const LANGUAGES: readonly Language[] = ["py", "js"];
/** A single game keeps far more prints than a replay does, since it is watched from its start. */
const MAX_PRINTED_IN_A_RUN = 32 * 1024 * 1024;
const ENDINGS = { won: "Won", lost: "Lost", playing: "Cut off" };

const choices = {
  game: element<HTMLSelectElement>("#game"),
  preset: element<HTMLSelectElement>("#preset"),
  language: element<HTMLSelectElement>("#language"),
};
const progress = element<HTMLProgressElement>("progress");

let setup: Setup = setUp(findGame("coins"));
let draft = new Draft(setup.game, "py");
/** Counts what the student has asked for, so that a run which has been replaced says no more. */
let request = 0;

const runner = new Runner();
const arena = new Arena(setup);
const editor = new Editor(element("#editor"), {
  changed: (code) => keep(() => draft.save(code)),
  tooLong: () => say(`That is not taken: a bot has at most ${MAX_CODE_LENGTH} characters.`, "bad"),
  run: () => begin(runOne),
});

function say(text: string, tone: "plain" | "good" | "bad" = "plain"): void {
  const message = element("#message");
  if (message.textContent !== text) message.textContent = text;
  message.className = tone;
}

function keep(save: () => void): void {
  let problem = "";
  try {
    save();
  } catch (error) {
    problem = `Your code is not being saved: ${messageOf(error)}. Download it before you leave.`;
  }
  element("#unsaved").textContent = problem;
}

/** Tells of a bot's failure in the student's words, and marks its line if `code` is in the editor. */
function sayFailure(failure: string, code: string | undefined, where = ""): void {
  const missing = /ModuleNotFoundError/.test(failure)
    ? " The lab has Python's standard library only."
    : "";
  const text = `${failure.replace(/^it /, "Your bot ").replace(/\.$/, "")}.${missing}`;
  say(where + text, failure === STOPPED ? "plain" : "bad");
  if (code !== editor.code) return;
  editor.mark(Number(/.*my_bot\.\w+, line (\d+)/s.exec(failure)?.[1]), text);
}

function showTab(name: string): void {
  element<HTMLInputElement>(`[name="tab"][value="${name}"]`).checked = true;
}

/** Stops what is running, and starts this. `isCurrent` says whether nothing has replaced it since. */
async function begin(run: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
  const own = ++request;
  const isCurrent = (): boolean => own === request;
  runner.stop();
  editor.mark();
  progress.removeAttribute("value");
  document.body.classList.add("running");
  await run(isCurrent).catch((error) => say(messageOf(error), "bad"));
  if (isCurrent()) document.body.classList.remove("running");
}

function listener(doing: string, played: Listener["played"] = () => {}): Listener {
  return {
    startingPython: () => say("Starting Python. The first time, that takes a few seconds."),
    playing: () => say(doing),
    played,
  };
}

async function runOne(isCurrent: () => boolean): Promise<void> {
  const { code } = editor;
  const seed = checkSeed(element<HTMLInputElement>("#seed").valueAsNumber || 0);
  const game = new Recording(setup, seed, MAX_PRINTED_IN_A_RUN);
  arena.show(game);
  const failure = await runner.play(
    { language: draft.language, code },
    [game],
    listener("Playing."),
  );
  if (!isCurrent()) return;
  const fault = failure ?? game.result?.fault;
  if (fault === undefined || fault === STOPPED) return sayResult(game);
  arena.show(game, game.ticks);
  sayFailure(fault, code, game.ticks > 0 ? `On tick ${game.ticks}: ` : "");
}

function sayResult({ result, flooded, seed }: Recording): void {
  if (!result) return say(STOPPED);
  const { outcome, score, round, cause } = result;
  const flood = flooded
    ? ` Your bot prints a flood: only ${MAX_PRINTED_IN_A_TICK} characters of a tick are kept.`
    : "";
  const why = cause ? ` in round ${round} (${cause})` : "";
  say(
    `Seed ${seed}: ${ENDINGS[outcome]}${why}, with a score of ${score}.${flood}`,
    outcome === "won" ? "good" : "plain",
  );
}

async function runBatch(isCurrent: () => boolean): Promise<void> {
  const { code } = editor;
  const { language } = draft;
  const before = draft.versionBefore(code);
  const count = Number(element<HTMLSelectElement>("#count").value);
  const bots = Object.entries<LabBot | undefined>({
    "Your bot": { language, code },
    "Previous version": before === undefined ? undefined : { language, code: before },
    "casual": setup.game.casual && { builtIn: "casual" },
    "expert": { builtIn: "expert" },
  }).filter((entry): entry is [string, LabBot] => entry[1] !== undefined);
  let firstFault: Recording | undefined;
  showTab("results");
  clearResults(`${setup.game.title} on ${setup.preset}, seeds 0 to ${count - 1}`);
  [progress.value, progress.max] = [0, count * bots.length];
  for (const [i, [name, bot]] of bots.entries()) {
    const games = Array.from({ length: count }, (_, seed) => new Recording(setup, seed));
    const add = addBot(name, (game) => openGame(game, "code" in bot ? bot.code : undefined));
    const failure = await runner.play(
      bot,
      games,
      listener(`Playing: ${name}.`, (game) => (add(game), progress.value++)),
    );
    if (!isCurrent()) return;
    if (failure === STOPPED || (failure && i === 0)) return sayFailure(failure, code);
    if (i > 0) continue;
    firstFault = games.find(({ result }) => result?.fault);
    keep(() => draft.noteVersion(code));
  }
  if (firstFault) openGame(firstFault, code);
  else say("Done. Click any game to open it just before its end.");
}

function openGame(game: Recording, code: string | undefined): void {
  const fault = game.result?.fault;
  arena.show(game, fault ? game.ticks : nearTheEnd(game.setup.game, game.ticks));
  editor.mark();
  if (fault) sayFailure(fault, code, `Seed ${game.seed}, tick ${game.ticks}: `);
  else sayResult(game);
}

/** Takes up a game, a preset and a language, and puts them in the address. */
function choose(game: string, preset: string | undefined, language: string): void {
  const chosen = setUp(findGame(game), preset);
  const next = new Draft(chosen.game, matchName("language", language, LANGUAGES) as Language);
  if (next.name !== draft.name) editor.open(next.saved ?? next.starter, next.language);
  [setup, draft] = [chosen, next];
  begin(() => Promise.resolve(say("")));
  choices.preset.replaceChildren(
    ...Object.keys(setup.game.presets).map((name) => new Option(name)),
  );
  const values = { game: setup.game.id, preset: setup.preset, language: draft.language };
  for (const name of ["game", "preset", "language"] as const) choices[name].value = values[name];
  history.replaceState(null, "", `${location.pathname}#${new URLSearchParams(values)}`);
  showReference(setup, draft.language);
  clearResults("Nothing has been played yet.");
  arena.wait(setup);
}

function followAddress(): void {
  const asked = new URLSearchParams(
    (location.hash || location.search).slice(1).replace(/\W+$/, ""),
  );
  try {
    for (const name of asked.keys()) matchName("part of the address", name, Object.keys(choices));
    choose(
      asked.get("game") ?? setup.game.id,
      asked.get("preset") ?? undefined,
      asked.get("language") ?? draft.language,
    );
  } catch (error) {
    choose(setup.game.id, setup.preset, draft.language);
    say(`The address is not followed: ${messageOf(error)}`, "bad");
  }
}

function replaceCode(code: string): void {
  const isOwn = editor.code !== draft.starter && editor.code !== code;
  if (!isOwn || confirm("Replace the code in the editor? Ctrl-Z brings it back.")) {
    editor.replace(code);
  }
}

async function openFile(file: File): Promise<void> {
  try {
    const language = /\.(py|js)$/i.exec(file.name)?.[1];
    if (!language) throw new InputError(`${file.name}: the lab opens .py and .js files`);
    const code = await readFile(file, MAX_CODE_LENGTH, String);
    choose(setup.game.id, setup.preset, language);
    replaceCode(code);
  } catch (error) {
    say(messageOf(error), "bad");
  }
}

const CLICKS = {
  "#run": () => (element("#screen").focus({ preventScroll: true }), begin(runOne)),
  "#batch": () => begin(runBatch),
  "#stop": () => (runner.stop(), arena.pause()),
  "#open": () => chooseFile(openFile),
  "#download": () => say(download(draft.file, editor.code)),
  "#restart": () => replaceCode(draft.starter),
};
for (const [name, act] of Object.entries(CLICKS)) element(name).addEventListener("click", act);
choices.game.append(...GAMES.map(({ id, title }) => new Option(title, id)));
for (const choice of Object.values(choices)) {
  choice.addEventListener("change", () => {
    const { game, preset, language } = choices;
    choose(
      game.value,
      preset.value in findGame(game.value).presets ? preset.value : undefined,
      language.value,
    );
  });
}
// Every tab shows the latest code, so that none can save an old version over it.
for (const event of ["storage", "focus", "pageshow"]) {
  addEventListener(event, () => editor.replace(draft.saved ?? editor.code));
}
addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());
addEventListener("hashchange", followAddress);
onDrop(openFile);
editor.open(draft.saved ?? draft.starter, draft.language);
followAddress();
