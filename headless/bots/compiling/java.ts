import { basename, delimiter, dirname, join, parse } from "node:path";
import { readSource } from "../../../storage/projects.ts";
import type { Program } from "../../processes.ts";
import { bareCode, doesNotCompile, firstError, type Project } from "./compiler.ts";

const TYPE = /\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;

interface Source {
  /** The name that javac demands, which is that of its public type. */
  readonly name: string;
  readonly text: string;
  readonly code: string;
  /** Each type at the top of the file, with its code. */
  readonly types: ReadonlyMap<string, string>;
}

/** Compiles a bot, and every file that declares a type which it needs. */
export async function compileJava(project: Project): Promise<Program> {
  const { main, others, output, spec } = project;
  const first = readJava(main);
  const helpers = others.filter((file) => /\.java$/i.test(file)).map(readJava);
  // Copies are in UTF-8 without a mark, whatever the student's editor wrote.
  const copies = [...neededBy(first, helpers)].map(({ name, text }, i) => {
    Deno.mkdirSync(join(output, String(i)));
    Deno.writeTextFileSync(join(output, String(i), `${name}.java`), text);
    return join(String(i), `${name}.java`);
  });
  const libraries = others.filter((file) =>
    file.endsWith(".jar") || basename(file) === "resources"
  );
  const path = ["-cp", [output, ...libraries, dirname(main)].join(delimiter)];
  const flags = ["-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", "."];
  const error = await firstError(project, ["javac", ...flags, ...path, ...copies], output);
  if (error !== undefined) throw doesNotCompile(error.replace(/^\d+[\\/]/, ""));
  const starting = [...first.types].filter(([, code]) => /\bvoid\s+main\s*\(/.test(code))
    .map(([name]) => name);
  const type = starting.includes(first.name) ? first.name : starting[0] ?? first.name;
  const prefix = /\bpackage\s+([^\s;]+)/.exec(first.code)?.[1].concat(".") ?? "";
  // Java lets its heap grow to a quarter of the machine's memory before it tidies up.
  const heap = spec.handIn?.sandbox ? [`-Xmx${Math.floor(spec.memoryMiB / 2)}m`] : [];
  return { command: ["java", "-Dfile.encoding=UTF-8", ...heap, ...path, prefix + type] };
}

function readJava(path: string): Source {
  const text = readSource(path) || Deno.readTextFileSync(path);
  const code = bareCode(text);
  const types = new Map<string, string>();
  let name = parse(path).name.replace(/[^\p{L}\p{N}_$]/gu, "_");
  let [depth, from] = [0, 0];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if ((depth += brace === "{" ? 1 : -1) > 0) continue;
    const block = code.slice(from, from = index + 1);
    const found = TYPE.exec(block);
    if (!found) continue;
    types.set(found[1], block);
    if (/\bpublic\b/.test(block.slice(0, found.index))) name = found[1];
  }
  // A file whose braces do not balance is still needed, for the compiler to say so.
  if (depth !== 0) types.set(name, "");
  return { name, text, code, types };
}

function neededBy(first: Source, helpers: readonly Source[]): Set<Source> {
  const needed = new Set([first]);
  for (const { code } of needed) {
    for (const word of new Set(code.match(/[\p{L}\p{N}_$]+/gu))) {
      needed.add([...needed, ...helpers].find(({ types }) => types.has(word)) ?? first);
    }
  }
  return needed;
}
