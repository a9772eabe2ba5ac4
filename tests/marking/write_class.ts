// Writes a made-up class of SIZE into FOLDER: its exports, and in plain/ each bot as a single file.
import { writeFiles } from "../support/command.ts";
import { exportsOf, madeUpClass } from "./made_up_class.ts";

const [size, folder] = Deno.args;
const students = madeUpClass(Number(size));
const plain = students.filter(({ main }) => main).map(({ id, plain }) => [`plain/${id}.js`, plain]);
writeFiles(folder, { ...exportsOf(students), ...Object.fromEntries(plain) });
