/// <reference lib="dom" />
// The lab's page: the choice of game, the student's file, and what each button does.
import { InputError, matchName, messageOf } from "../../engine/errors.ts";
import { describeSetup, type Setup, setUp } from "../../engine/setup.ts";
import { element } from "../dom.ts";
import { chooseFile, download, onDrop, readFile } from "../files.ts";
import { findGame, GAMES } from "../games.ts";
import { Arena } from "./arena.ts";
import { Draft, unstored } from "./draft.ts";
import { Editor, MAX_CODE_LENGTH } from "./editor.ts";
import type { Language } from "./languages.ts";
import { showReference } from "./reference.ts";
import { clearResults } from "./results.ts";
import { Runs } from "./runs.ts";
import { say, trySaving } from "./status.ts";

const LANGUAGES: readonly Language[] = ["py", "js"];

const choices = {
  game: element<HTMLSelectElement>("#game"),
  preset: element<HTMLSelectElement>("#preset"),
  language: element<HTMLSelectElement>("#language"),
};

let setup: Setup = setUp(findGame("coins"));
let draft = new Draft(setup.game, "py");

const arena = new Arena(setup);
const editor = new Editor(element("#editor"), {
  changed: (code) => trySaving(() => draft.save(code)),
  tooLong: () => say(`That is not taken: a bot has at most ${MAX_CODE_LENGTH} characters.`, "bad"),
  run: () => runs.playOne(setup, draft),
});
const runs: Runs = new Runs(editor, arena);

/** Takes up a game, a preset and a language, and puts them in the address. */
function choose(game: string, preset: string | undefined, language: string): void {
  const chosen = setUp(findGame(game), preset);
  const next = new Draft(chosen.game, matchName("language", language, LANGUAGES) as Language);
  if (next.name !== draft.name) editor.open(next.saved ?? next.starter, next.language);
  [setup, draft] = [chosen, next];
  runs.clear();
  say(describeSetup(setup));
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
  "#run": () => (element("#screen").focus(), runs.playOne(setup, draft)),
  "#batch": () => runs.playBatch(setup, draft),
  "#stop": () => runs.stop(),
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
