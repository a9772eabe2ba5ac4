// Which class a run joins, and on which seed.
import { InputError } from "../../engine/errors.ts";
import type { Class } from "../class/hand_ins.ts";
import type { Conditions } from "../marker.ts";
import type { MarksFolder } from "./marks_folder.ts";
import type { ClassRecord } from "./record.ts";
import { isMarked } from "./rows.ts";

/** The class so far, or a new one. Until somebody has a mark, the conditions and the seed may change. */
export async function openClass<Result>(
  conditions: Conditions,
  folder: MarksFolder<Result> | undefined,
  { handIns, skipped }: Class,
  givenSeed: number | undefined,
  note: (line: string) => void,
): Promise<ClassRecord<Result>> {
  const record = await folder?.read() ?? { conditions: {}, entries: [] };
  const marked = record.entries.filter(isMarked);
  const hasWork = handIns.length + skipped.length > 0;
  if (!hasWork && marked.length === 0) {
    throw new InputError(`there are no marks in ${folder?.path}`);
  }
  const hadClass = marked.some(({ student, id }) => student || id);
  const hasClass = hadClass || skipped.length > 0 || handIns.some(({ folders }) => folders);
  let seed = givenSeed;
  if (folder && marked.length > 0) {
    checkConditions(folder.path, record, conditions, givenSeed);
    seed ??= record.seed;
    if (seed === undefined && hasWork) {
      note(`${folder.path} does not say on which seed it was marked, so new work gets a new one`);
    }
    if (seed === 0 && givenSeed === undefined && hasClass && !hadClass) {
      throw new InputError(
        `${folder.path} holds bots that played seed 0, which a student could rehearse; ` +
          "give another --out",
      );
    }
  }
  folder?.checkSheet(record);
  return hasWork ? { ...record, conditions, seed: seed ?? (hasClass ? drawSeed() : 0) } : record;
}

/** 52 bits, which leaves room for the episodes' seeds after it. */
function drawSeed(): number {
  return Number(crypto.getRandomValues(new BigUint64Array(1))[0] >> 12n);
}

/** Refuses a run whose marks could not be compared with the class's. */
function checkConditions(
  folder: string,
  earlier: ClassRecord<unknown>,
  conditions: Conditions,
  seed = earlier.seed,
): void {
  const [old, now]: Conditions[] = [
    { ...earlier.conditions, ...earlier.seed !== undefined && { "--seed": earlier.seed } },
    { ...conditions, "--seed": seed ?? 0 },
  ];
  const differing = Object.keys(old).filter((name) => old[name] !== now[name]);
  if (differing.length === 0) return;
  const main = ["command", "game"].find((name) => differing.includes(name));
  // The rules are a hash, which says nothing to a reader, and changes with the preset.
  const shown = main ? [main] : differing.filter((name) => name !== "rules");
  const how = shown.map((name) => `${name} ${old[name]}`).join(" ") ||
    "other rules, or another --max-ticks, --lag or --sticky";
  throw new InputError(
    `${folder} holds a class that was marked with ${how}; give the same, or another --out`,
  );
}
