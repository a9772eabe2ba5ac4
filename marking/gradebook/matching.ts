// Which rows of a sheet a hand-in belongs to. Where there is any doubt, it is none.
import { ownName, wordsOf } from "../folder/students.ts";
import type { Author } from "../marker.ts";
import type { Form, Person } from "./forms.ts";

export interface Match {
  readonly people: readonly Person[];
  readonly isGroup?: boolean;
  /** Why there are none. */
  readonly doubt?: string;
}

/** `typedId` is one that the teacher has put in marks.csv, which settles it. */
export function match({ system, people }: Form, author: Author, typedId?: string): Match {
  const withId = (id: string): Person[] => people.filter((person) => person.id === id);
  const byId = (id: string): Match => ({ people: withId(id), doubt: `no row has the id ${id}` });
  const { id, origin } = author;
  if (typedId === "") return { people: [], doubt: "its id has been cleared" };
  // Moodle's sheet has a word in front of each id.
  if (typedId !== undefined) return byId(typedId.replace(/^\D+(?=\d)/, ""));
  if (origin?.system !== system) return byName(people, ownName(author));
  if (origin.isAnonymous) return { people: [], doubt: "Canvas has hidden whose it is" };
  if (system === "canvas") return byId(id);

  const words = wordsOf(author.student);
  const members = people.filter(({ details }) =>
    details.some((cell) => wordsOf(cell).join(" ") === words.join(" "))
  );
  if (members.length > 0 && words.length > 0) return { people: members, isGroup: true };
  const [person] = withId(id);
  if (!person) return byId(id);
  // An export may put a login or a group in front of the name.
  const isNamed = [person.name, person.alias ?? ""].map(wordsOf)
    .some((name) => name.length > 0 && name.every((word) => words.includes(word)));
  return isNamed ? byId(id) : { people: [], doubt: `the id ${id} is that of ${person.name}` };
}

/** The whole name, with its words in any order, or a cell such as a login. */
function byName(people: readonly Person[], name: string): Match {
  const words = wordsOf(name);
  const found = people.filter(({ name, details }) =>
    words.length > 0 &&
    (wordsOf(name).sort().join(" ") === words.toSorted().join(" ") ||
      details.some((cell) => wordsOf(cell).join(" ") === words.join(" ")))
  );
  if (found.length === 1) return { people: found };
  return { people: [], doubt: `${found.length > 1 ? "several rows have" : "no row has"} its name` };
}
