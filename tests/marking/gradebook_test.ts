import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { strFromU8, unzipSync } from "fflate";
import { SCHEME } from "../../marking/check/results.ts";
import { MarksFolder } from "../../marking/folder/marks_folder.ts";
import { Gradebook } from "../../marking/gradebook/gradebook.ts";
import { lab } from "../support/lab.ts";
import { canvasSheet, ENGLISH, moodleSheet } from "./sheets.ts";

const MOODLE = { system: "moodle" };
const CANVAS = { system: "canvas", attachment: "900" };
const [ADA, BOB, CY] = [{ name: "Ada O'Lark", id: 11 }, { name: "Bob Roe", id: 12 }, {
  name: "Cy Poe",
  id: 13,
}];

/** A hand-in with this credit, or a skipped one. */
const work = (origin, { name, id = "" }, credit) => ({
  name: `class/${name}`,
  student: name.replace("'", ""),
  id: `${id}`,
  origin,
  folder: name,
  ...credit === undefined ? { skipped: "it is empty" } : { result: { figures: { credit } } },
});

async function fill(sheet, entries, { edit = (text) => text, gradebook, more, ...options } = {}) {
  const feedback = entries.map(({ folder }) => [`${folder}/feedback.txt`, `to ${folder}`]);
  using here = lab({ "in.csv": sheet, ...Object.fromEntries(feedback), ...more });
  const folder = new MarksFolder(here.path, SCHEME, () => {});
  try {
    const record = { conditions: {}, entries, gradebook };
    await folder.save(record);
    Deno.writeTextFileSync(`${here.path}/marks.csv`, edit(here.read("marks.csv")));
    const book = new Gradebook(
      { ...options, gradebook: `${here.path}/in.csv` },
      entries,
      gradebook,
    );
    const notes = (await book.fill(folder, record, "credit", book.scale ?? [0, 1])).join("\n");
    const bytes = Buffer.from(Deno.readFileSync(`${here.path}/gradebook.csv`));
    const { gradebook: memory } = await folder.read();
    const files = Object.entries(unzipSync(Deno.readFileSync(`${here.path}/feedback.zip`)));
    const zip = Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
    return { bytes, text: bytes.toString(), notes, zip, memory };
  } finally {
    folder.close();
  }
}

const graded = (students, ...grades) => students.map((one, i) => ({ ...one, grade: grades[i] }));

/** Encodes by finding each letter among those that the code page decodes. */
function encode(text, encoding) {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding.startsWith("utf-16")) {
    const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
    return encoding === "utf-16be" ? bytes.swap16() : bytes;
  }
  const decoder = new TextDecoder(encoding);
  const codes = new Map();
  for (let code = encoding === "shift_jis" ? 0x9fff : 0xff; code >= 0; code--) {
    const bytes = Uint8Array.from(code > 0xff ? [code >> 8, code] : [code]);
    codes.set(decoder.decode(bytes), bytes);
  }
  return Buffer.concat([...text].map((letter) => codes.get(letter)));
}

Deno.test("Moodle's sheet gains its marks and no other byte, in any language and encoding", async () => {
  const forms = [
    ["utf-8", ",", "20.00", "Participant ", "Zoé Ünal", "6.67"],
    ["utf-8", ",", "20,00", "Teilnehmer/in", "Jörg Weiß", "6,67"],
    ["windows-1252", ";", "20", "Participant", "Zoé Ünal", "6,67"],
    ["windows-1251", ";", "20,00", "Участник", "Иван Пробный", "6,67"],
    ["shift_jis", ",", "20.00", "参加者", "架空 太郎", "6.67"],
    ["utf-16le", "\t", "20.00", "参加者", "架空 太郎", "6.67"],
    ["utf-16be", ":", "1000", "Participant ", "Zoé Ünal", "333.30"],
  ];
  for (const [encoding, delimiter, maximum, participant, name, mark] of forms) {
    const status = 'two "lines",\r\nhere';
    const form = { delimiter, maximum, words: { ...ENGLISH, participant, status } };
    const students = [{ name, id: 7 }, BOB];
    const sheet = (students) => encode(moodleSheet(students, form), encoding);
    const { bytes } = await fill(sheet(students), [work(MOODLE, students[0], 0.3333)]);
    assert.deepEqual(bytes, sheet(graded(students, mark)), `${encoding} ${participant}`);
  }
});

Deno.test("the skipped stay blank, the unmatched are named, and feedback goes to its student", async () => {
  const names = {
    moodle: ["ada-olark_11_assignsubmission_file", "bob-roe_12_assignsubmission_file"],
    canvas: ["olark-ada_11_900", "roe-bob_12_900"],
  };
  for (const [origin, sheet] of [[MOODLE, moodleSheet], [CANVAS, canvasSheet]]) {
    const entries = [
      work(origin, ADA, 0),
      work(origin, BOB),
      work(origin, { name: "Di", id: 99 }, 1),
    ];
    const { text, notes, zip } = await fill(sheet([ADA, BOB, CY]), entries, { column: "bots" });
    assert.equal(text, sheet(graded([ADA, BOB, CY], "0.00")));
    assert.match(
      notes,
      /Di is not in the sheet[^]*12\) gets no mark: .* skipped\n.*13\) gets no mark/,
    );
    const [ada, bob] = names[origin.system].map((name) => `${name}_feedback.txt`);
    assert.deepEqual(zip, { [ada]: `to ${ADA.name}`, [bob]: `to ${BOB.name}` });
  }
});

Deno.test("a group's mark goes to its members, and never to the participant with its id", async () => {
  const students = [{ ...ADA, group: "Red_1" }, { ...BOB, group: "7" }, { ...CY, group: "7" }];
  const groups = [
    work(MOODLE, { name: "7", id: 11 }, 1),
    work(MOODLE, { name: "Red 1", id: 5 }, 0.5),
  ];
  const { text, zip, notes } = await fill(moodleSheet(students), groups);
  assert.equal(text, moodleSheet(graded(students, "10.00", "20.00", "20.00")));
  assert.deepEqual(Object.keys(zip), ["red_5_assignsubmission_file_feedback.txt"]);
  assert.match(notes, /feedback for class\/7 cannot go in the zip/);
  await assert.rejects(fill(moodleSheet([ADA, BOB]), groups), /nobody of this class.*that of Ada/);
});

Deno.test("hidden names are matched by Moodle's id, and not by Canvas's", async () => {
  const blind = (grade) => `Identifier,ID,Grade,Max,Open\nParticipant 11,Done,${grade},5.00,Yes\n`;
  const { text } = await fill(blind(""), [work(MOODLE, { name: "Participant", id: 11 }, 1)]);
  assert.equal(text, blind("5.00"));
  const hidden = work({ ...CANVAS, isAnonymous: true }, ADA, 1);
  assert.equal(
    (await fill(canvasSheet([ADA]), [hidden], { column: "42" })).text,
    canvasSheet([ADA]),
  );
});

Deno.test("a plain hand-in is matched by a whole name or a login, or by an id that is typed", async () => {
  const students = [ADA, BOB, CY, { ...CY, id: 14 }];
  const entries = ["ada_olark", "s12", "Cy Poe", "14"].map((name) => work(undefined, { name }, 1));
  const first = await fill(canvasSheet(students), entries, { column: "42" });
  assert.equal(first.text, canvasSheet(graded(students, "20.00", "20.00")));
  assert.match(first.notes, /Cy Poe is not in the sheet, since several rows/);
  const edit = (text) => text.replace(",Cy Poe,,", ",Cy Poe,14,").replace(",'14,,", ",'14,12,");
  const { text, notes } = await fill(canvasSheet(students), entries, { column: "42", edit });
  assert.equal(text, canvasSheet(graded(students, "20.00", "", "", "20.00")));
  assert.match(notes, /class\/s12 and class\/14 are all theirs/);
});

Deno.test("the scale has the teacher's ends, and takes a score that they have typed", async () => {
  const students = [ADA, BOB, CY, { name: "Di", id: 14 }, { name: "Ed", id: 15 }];
  const entries = students.map((one, i) => work(MOODLE, one, [0.1, 0.5, 0.95, undefined, 0.7][i]));
  const edit = (text) => text.replace("Di,,,,", "Di,,,,0.75").replace(",0.7,", ',"1,000",');
  const { text, notes } = await fill(moodleSheet(students), entries, { scale: [0.25, 0.75], edit });
  assert.equal(text, moodleSheet(graded(students, "0.00", "10.00", "20.00", "20.00")));
  assert.match(notes, /"1,000" in marks.csv is no plain number[^]*0.25 or less gets 0/);
});

Deno.test("a mark that is in the sheet gives way only if the arcade gave it", async () => {
  const students = [ADA, BOB, CY];
  const entries = () => students.map((one) => work(CANVAS, one, 0.5));
  const { memory } = await fill(canvasSheet(students), entries(), { column: "Bots (42)" });
  const sheet = canvasSheet(graded(students, "10.00", "10.01", "EX"));
  const second = await fill(sheet, entries(), { gradebook: memory, scale: [0, 0.5] });
  assert.equal(second.text, canvasSheet(graded(students, "20.00", "10.01", "EX")));
  assert.match(second.notes, /has "10.01" already, which is kept; clear that cell to get 20.00/);
  // The second sheet was never uploaded.
  const third = await fill(sheet, entries(), { gradebook: second.memory, scale: [0, 2] });
  assert.equal(third.text, canvasSheet(graded(students, "5.00", "10.01", "EX")));
});

Deno.test("an id counts only in its own system's sheet, however that writes it", async () => {
  const crossed = await fill(canvasSheet([ADA, BOB]), [work(MOODLE, { ...ADA, id: BOB.id }, 1)], {
    column: "42",
  });
  assert.equal(crossed.text, canvasSheet(graded([ADA, BOB], "20.00")));
  const edit = (text) => text.replace(",mine,,", ",mine,Participant 12,");
  const typed = await fill(moodleSheet([ADA, BOB]), [work(undefined, { name: "mine" }, 1)], {
    edit,
  });
  assert.equal(typed.text, moodleSheet(graded([ADA, BOB], "", "20.00")));
  // As pandas saves a column that has an empty cell.
  const students = [{ ...ADA, id: "11.0" }];
  const saved = await fill(canvasSheet(students), [work(CANVAS, ADA, 1)], { column: "42" });
  assert.equal(saved.text, canvasSheet(graded(students, "20.00")));
});

Deno.test("the zip has what the teacher added, and nothing that may be somebody else's", async () => {
  const names = ["notes.pdf", "log.jsonl", "feedback.txt~", ".DS_Store"];
  const more = Object.fromEntries(names.map((name) => [`${BOB.name}/${name}`, ""]));
  const twice = [work(MOODLE, CY, 1), work(undefined, { name: "cy_poe" }, 0.5)];
  const moodle = await fill(moodleSheet([BOB, CY]), [work(MOODLE, BOB, 1), ...twice], { more });
  assert.deepEqual(Object.keys(moodle.zip), [
    "bob-roe_12_assignsubmission_file_feedback.txt",
    "bob-roe_12_assignsubmission_file_notes.pdf",
  ]);
  // Canvas would give the feedback to the student who handed the file in.
  const edit = (text) => text.replace(",Bob Roe,12,", ",Bob Roe,13,");
  const canvas = await fill(canvasSheet([BOB, CY]), [work(CANVAS, BOB, 1)], { column: "42", edit });
  assert.deepEqual([canvas.text, canvas.zip], [canvasSheet(graded([BOB, CY], "", "20.00")), {}]);
});

Deno.test("a sheet that cannot be filled is refused with the cause", async () => {
  const refusals = [
    [
      canvasSheet([ADA]),
      /several assignments; give --column with one of "Quiz \(41\)", "Bots \(42\)"$/,
    ],
    [canvasSheet([ADA], { maximum: "" }), /no assignment with a number/],
    [moodleSheet([ADA, BOB], { maximum: "Fail\nPass" }), /graded in points/],
    [moodleSheet([ADA, BOB, ADA]), /rows 2 and 4 have the same id/],
    [moodleSheet([BOB]), /nobody of this class/],
    [`${moodleSheet([ADA])}"`, /quote is out of place/],
    ["PK\x03\x04", /save the sheet as CSV/],
    ["", /neither/],
  ];
  for (const [sheet, cause] of refusals) {
    await assert.rejects(fill(sheet, [work(MOODLE, ADA, 1)]), cause);
  }
});
