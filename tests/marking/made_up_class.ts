// A class of made-up students, and its export in each system's form.
import { strToU8, zipSync } from "fflate";
import { findGame } from "../../games/list.ts";
import { starterBot } from "../../starters/mod.ts";

export const zip = (files) =>
  zipSync(Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, text.buffer ? text : strToU8(text)]),
  ));

/** A starter for `bounce` that holds each action for as many ticks as `hold` says, so that its mark is its own. */
const starter = (ending, hold) =>
  starterBot(findGame("bounce"), `bot.${ending}`, []).replace(/(?<=\/ )20(?=\)? \+ seen)/, hold);
const readsHold = (path) => `${starter("py", "HOLD")}\nHOLD = int(open("${path}").read())\n`;

/** The ways to hand in a right bot that holds for `n` ticks. Each gives its main file and its files. */
const STYLES = [
  (n) => ["bot.py", {
    "bot.py": `import heapq\nfrom helper import HOLD\nheapq.heapify([])\n${starter("py", "HOLD")}`,
    "helper.py": `HOLD = ${n}`,
  }],
  (n) => ["heapq.py", { "heapq.py": starter("py", n) }],
  (n) => ["hw/solution.py", {
    "hw.zip": zip({
      "old/bot.py": "def act(seen): raise Exception('old')",
      "solution.py": readsHold("level-2.txt"),
      "level-2.txt": `${n}`,
      "env/pyvenv.cfg": "",
      "env/lib/bot.py": "def act(seen): pass",
    }),
  }],
  (n) => ["bot.c", {
    "bot.c": `#include "hold.h"\n${starter("c", "hold()")}`,
    "hold.h": "int hold(void);",
    "hold.c": `int hold(void) { return ${n}; }`,
    "notes.c": "this is no C",
  }],
  (n) => ["work/hw/src/main/java/edu/uni/Bot.java", {
    "work.zip": zip({
      "hw/src/main/java/edu/uni/Bot.java": "\ufeffpackage edu.uni;\n" +
        starter("java", "Above.HOLD")
          .replace("class Bot", "class Above { static int HOLD = Pace.HOLD; }\npublic class Bot"),
      "hw/src/main/java/edu/uni/Helpers.java":
        `package edu.uni; class Pace { static int HOLD = ${n}; }`,
      "hw/src/test/java/edu/uni/BotTest.java": "import org.junit.Test; class BotTest {}",
    }),
  }],
  (n) => ["project/src/agent.py", {
    "project.zip": zip({
      "src/agent.py": `import lib.empty\n${readsHold("data/hold.txt")}`,
      "lib/empty.py": "",
      "data/hold.txt": `${n}`,
    }),
  }],
  (n) => ["app/bot.js", {
    "app.zip": zip({
      "bot.js": `import { HOLD } from "./hold.js";\n${starter("js", "HOLD")}`,
      "hold.js": `export const HOLD = ${n};`,
      "node_modules/left/bot.js": "export const act = () => 0;",
    }),
  }],
  (n) => ["my bot.cpp", {
    "my bot.cpp": `int hold();\n${starter("cpp", "hold()")}`,
    "pace.cpp": `int hold() { return ${n}; }`,
  }],
  (n) => [undefined, { "bot.py.txt": starter("py", n) }],
  (n) => ["bot.ts", { "bot.ts": starter("ts", n), "report.pdf": "%PDF" }],
];

export function madeUpClass(size) {
  return Array.from({ length: size }, (_, i) => {
    const hold = 5 + i;
    const [main, files] = STYLES[i % STYLES.length](hold);
    const name = `${["Made Up", "Zoé Fictive", "架空 太郎"][i % 3]} ${
      String.fromCharCode(65 + i % 26)
    }`;
    return { name, id: 7 + 97 * i, main, files, plain: starter("js", hold) };
  });
}

const ATTEMPT = "attempt_2027-01-12-09-30-00";

/** For each system, the entries of one student. */
const SYSTEMS = {
  moodle: ({ name, id, files }) =>
    Object.entries(files).map((
      [file, text],
    ) => [`${name}_${id}_assignsubmission_file_/${file}`, text]),
  canvas: ({ name, id, files }) =>
    Object.entries(files).map(([file, text], i) => {
      const user = name.toLowerCase().replaceAll(" ", id % 2 ? "_" : "");
      return [`${user}${id % 5 ? "" : "_LATE"}_${id}_${1000 * id + i}_${file}`, text];
    }),
  blackboard({ name, id, files }) {
    const stored = (file) => `Lab_2_${id}_${ATTEMPT}_${file.replaceAll(" ", "20")}`;
    const list = Object.keys(files)
      .map((file) => `\tOriginal filename: ${file}\r\n\tFilename: ${stored(file)}\r\n`);
    return [
      [`Lab_2_${id}_${ATTEMPT}.txt`, `Name: ${name} (${id})\r\n\r\nFiles:\r\n${list.join("\r\n")}`],
      ...Object.entries(files).map(([file, text]) => [stored(file), text]),
    ];
  },
};

/** The class's zip from each system, by the file's name. */
export function exportsOf(students) {
  return Object.fromEntries(
    Object.entries(SYSTEMS).map(([system, entriesOf]) => [
      `${system}.zip`,
      zip(Object.fromEntries(students.flatMap(entriesOf))),
    ]),
  );
}
