/// <reference lib="dom" />
// The lab's page: the choice of task, and what each button and key does.
import "../older_safari.ts";
import { describeSetup } from "../../engine/setup.ts";
import { element } from "../dom.ts";
import { chooseFile, onDrop } from "../files.ts";
import { findGame, GAMES } from "../games.ts";
import { keepOffline } from "../offline.ts";
import { readAddress } from "./address.ts";
import { Arena } from "./arena.ts";
import { Editor, MAX_CODE_LENGTH } from "./editor.ts";
import { backUp, downloadBot, openFile } from "./files.ts";
import { read, refusal, write } from "./kept.ts";
import type { Language } from "./languages.ts";
import { LESSONS } from "./lessons/list.ts";
import { addressOf, showLesson, showProgress } from "./lessons/view.ts";
import { showReference } from "./reference.ts";
import { clearResults } from "./results.ts";
import { Runs } from "./runs.ts";
import { makeSplitter } from "./splitter.ts";
import { say, showTab } from "./status.ts";
import { freeTask, lessonTask, type Task } from "./task.ts";
import { nameOf } from "./versions.ts";
import { showSafety, showVersions } from "./versions_view.ts";

const LAST_LANGUAGE = "lab/language";

const choices = {
  game: element<HTMLSelectElement>("#game"),
  preset: element<HTMLSelectElement>("#preset"),
  language: element<HTMLSelectElement>("#language"),
};
const seed = element<HTMLInputElement>("#seed");

/** The free lab's choices. The preset stays through a game that lacks it. */
const free = { game: findGame("coins"), preset: "" };
/** An address that sets a game is in Python unless it says otherwise. */
const isInJavaScript = read(LAST_LANGUAGE) === "js" &&
  !readAddress(location, findGame, free.game).game;
let task: Task = freeTask(free.game, undefined, isInJavaScript ? "js" : "py");
let persisting: Promise<unknown> | undefined;

const arena = new Arena();
const editor = new Editor(element("#editor"), {
  changed(code): void {
    task.draft.save(code);
    showSafety(task.draft);
  },
  tooLong: () => say(`That is not taken: a bot has at most ${MAX_CODE_LENGTH} characters.`, "bad"),
});
const runs = new Runs(editor, arena, showStored);

/** Brings the page up to date with the storage, which another tab may have changed. */
function showStored(): void {
  const { draft, lesson, language } = task;
  editor.show(draft.code);
  showVersions(draft, (version) => replaceCode(version.code, nameOf(version).toLowerCase()));
  showSafety(draft);
  showProgress(lesson, language);
}

function replaceCode(code: string, cause: string): void {
  const { draft } = task;
  const old = draft.code;
  draft.replace(code, cause);
  runs.clear();
  showStored();
  const kept = old !== code && draft.versions.find(old);
  const where = kept ? ` What it held is under Versions, as ${nameOf(kept).toLowerCase()}.` : "";
  say(`The editor now holds ${cause}.${where}`);
}

/** Takes up a lesson, or with none the free lab, and puts it in the address. */
function choose(language: Language, lesson = task.lesson ?? null): void {
  const { game } = free;
  const preset = Object.keys(game.presets).find((name) => name === free.preset);
  const last = task;
  task = lesson ? lessonTask(lesson, language) : freeTask(game, preset, language);
  const { setup, draft } = task;
  if (draft.name !== last.draft.name) editor.open(draft.code, language);
  runs.clear();
  choices.preset.replaceChildren(...Object.keys(game.presets).map((name) => new Option(name)));
  const values = { game: game.id, preset: preset ?? Object.keys(game.presets)[0], language };
  for (const name of ["game", "preset", "language"] as const) choices[name].value = values[name];
  const freeAddress = `#${new URLSearchParams(values)}`;
  element<HTMLAnchorElement>("#to-free").href = freeAddress;
  const address = lesson ? addressOf(lesson, language) : freeAddress;
  history.replaceState(null, "", location.pathname + address);
  document.body.classList.toggle("in-lesson", !!lesson);
  element("#batch").textContent = lesson ? "Check the goal" : "Play a batch";
  if (lesson) showLesson(lesson, language);
  if (lesson) showTab("tick");
  if (language !== last.language) write(LAST_LANGUAGE, language);
  say(lesson ? "Run plays one game for you to watch." : describeSetup(setup));
  showReference(setup, language);
  clearResults("Nothing has been played yet.");
  arena.wait(setup, language);
  showStored();
}

function followAddress(): void {
  const asked = readAddress(location, findGame, free.game);
  const lesson = asked.lesson ? LESSONS[asked.lesson - 1] : null;
  free.preset = asked.preset ?? (asked.game ? "" : free.preset);
  free.game = asked.game ?? free.game;
  seed.valueAsNumber = asked.seed ?? 0;
  choose(asked.language ?? task.language, lesson);
  if (asked.problems.length === 0) return;
  say(`Part of the address is left out: ${asked.problems.join(". ")}`, "bad");
}

const open = (file: File): Promise<void> =>
  openFile(file, {
    code(language, code): void {
      if (language !== task.language) choose(language);
      replaceCode(code, file.name);
    },
    restored: showStored,
  });

function play(how: "playOne" | "playBatch"): void {
  // A browser that grants this does not erase the storage by itself.
  if (task.draft.isOnlyHere) persisting ??= navigator.storage?.persist?.().catch(() => {});
  runs[how](task);
}

/** On a layout with no Latin letters, a shortcut goes by the key's place. */
function shortcutKey({ key = "", code }: KeyboardEvent): string {
  return (key > "~" ? code.replace("Key", "") : key).toLowerCase();
}

const COMMANDS = {
  run: () => play("playOne"),
  batch: () => play("playBatch"),
  stop: () => runs.stop(),
  open: () => chooseFile(open),
  download: () => (downloadBot(task), showStored()),
  restart: () => replaceCode(task.draft.starter, "the starter"),
  backup: () => (backUp(), showStored()),
  save(): void {
    const version = task.draft.versions.keep(task.draft.code, "saved");
    showStored();
    if (!refusal) say(`${nameOf(version)} is saved in this browser. Download makes it a file.`);
  },
};
for (const [name, act] of Object.entries(COMMANDS)) {
  for (const button of document.querySelectorAll(`[data-does="${name}"]`)) {
    button.addEventListener("click", act);
  }
}
addEventListener("keydown", (event) => {
  const { run, batch, save, open } = COMMANDS;
  const keys: Record<string, () => void> = {
    enter: event.shiftKey ? batch : run,
    s: save,
    o: open,
  };
  const act = keys[shortcutKey(event)];
  // Windows reports AltGr, which types letters, as Ctrl and Alt.
  if (!act || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) act();
});
choices.game.append(...GAMES.map(({ id, title }) => new Option(title, id)));
for (const choice of Object.values(choices)) {
  choice.addEventListener("change", () => {
    free.game = findGame(choices.game.value);
    if (choice === choices.preset) free.preset = choice.value;
    choose(choices.language.value as Language);
  });
}
element("#tabs").addEventListener("change", showStored);
for (const bar of document.querySelectorAll<HTMLElement>(".splitter")) makeSplitter(bar);
// Every tab shows the latest code, so that none can save an old version over it.
for (const event of ["focus", "pageshow"]) {
  addEventListener(event, () => editor.show(task.draft.code));
}
addEventListener("storage", ({ key }) => key?.includes("/runs/") || showStored());
addEventListener("beforeunload", (event) => refusal && event.preventDefault());
addEventListener("hashchange", followAddress);
onDrop(open);
editor.open(task.draft.code, task.language);
followAddress();
keepOffline("lab");
