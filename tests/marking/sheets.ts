// Made-up sheets, in the forms that Moodle and Canvas download.
import { csvField } from "../../headless/text/csv.ts";

const join = (rows, delimiter, ending) =>
  rows.map((row) => row.map(csvField).join(delimiter) + ending).join("");

export const ENGLISH = {
  headings: ["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum grade"],
  more: ["Grade can be changed", "Last modified (grade)", "Feedback comments"],
  participant: "Participant ",
  status: "Submitted for grading",
  yes: "Yes",
};

export function moodleSheet(
  students,
  { maximum = "20.00", delimiter = ",", words = ENGLISH } = {},
) {
  const hasGroups = students.some(({ group }) => group);
  const withGroup = (cells, group) => hasGroups ? cells.toSpliced(4, 0, group) : cells;
  const rows = students.map(({ name, id, group, grade = "" }) =>
    withGroup(
      [
        words.participant + id,
        name,
        `s${id}@example.org`,
        words.status,
        grade,
        maximum,
        words.yes,
        "-",
        "",
      ],
      group,
    )
  );
  return join([withGroup([...words.headings, ...words.more], "Group"), ...rows], delimiter, "\n");
}

export function canvasSheet(students, { maximum = "20.00", delimiter = "," } = {}) {
  return join(
    [
      ["Student", "ID", "SIS Login ID", "Section", "Quiz (41)", "Bots (42)", "Final Score (2027)"],
      ["", "", "", "", "", "Manual Posting", ""],
      ["    Points Possible", "", "", "", maximum, maximum, "(read only)"],
      ...students.map((
        { name, id, grade = "" },
      ) => [name.split(" ").reverse().join(", "), `${id}`, `s${id}`, "Lab A", "3", grade, ""]),
    ],
    delimiter,
    "\r\n",
  );
}
