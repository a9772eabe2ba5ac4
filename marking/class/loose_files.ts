import { basename, posix } from "node:path";
import { readSource } from "../../storage/projects.ts";
import type { Student } from "./exports.ts";
import { Unusable } from "./items.ts";
import type { Assignment } from "./main_file.ts";
import type { Prepared } from "./preparing.ts";
import { importedBy, quotedIn } from "./references.ts";

type Work = Student & Partial<Prepared> & { readonly name: string };

/**
 * Each file at the top of a class is a student's. But bot.py and the helper.py that it imports may
 * be one student's, and apart they would both fail. Gives the reason to skip each such part.
 */
export function findLooseParts(all: readonly Work[], { main }: Assignment): Map<Work, Unusable> {
  const plain = all.filter(({ origin }) => !origin);
  const textOf = ({ path }: Work): string => path ? readSource(path) : "";
  const byName = new Map(plain.map((one) => [basename(one.name), one]));
  const byModule = new Map(plain.filter(({ path }) => path).map((one) => [one.student, one]));
  const reasons = new Map<Work, Unusable>();
  for (const user of plain.filter(({ name, file }) => basename(name) === file)) {
    const text = textOf(user);
    const used = new Set([
      ...Array.from(importedBy(text), (name) => byModule.get(name)),
      ...quotedIn(text).map((path) => byName.get(posix.normalize(path).split("/")[0])),
    ]);
    for (const other of used) {
      if (!other || other === user || (main.test(text) && main.test(textOf(other)))) continue;
      const reason = new Unusable(
        `${user.file} uses ${basename(other.name)}, which lies beside it in the class`,
        "Hand in one zip of all your files.",
        "if they are one student's, put them in a folder within the class",
      );
      reasons.set(user, reason).set(other, reason);
    }
  }
  return reasons;
}
