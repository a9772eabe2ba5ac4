import { basename, dirname, join, parse, relative } from "node:path";
import { readSource, spareness } from "../../../storage/projects.ts";
import type { Program } from "../../processes.ts";
import { bareCode, doesNotCompile, firstError, type Project } from "./compiler.ts";

const SOURCE = /\.(c|cpp|cc|cxx)$/i;
const HEADER = /\.(h|hpp|hh|hxx)$/i;
const INCLUDE = /^\s*#\s*include\s*["<](.+?)[">]/gm;

const isC = (file: string): boolean => /\.c$/i.test(file);

/**
 * Compiles a bot in C or C++. Its helpers are the sources named like the headers
 * that it includes, so that a stray file cannot fail it; and if a symbol is then missing, all.
 */
export async function compileC(project: Project): Promise<Program> {
  const { root, main, others, output } = project;
  const binary = join(output, "bot.exe");
  const from = (path: string): string => `./${relative(root, path)}`;
  // With those above them, since include/ai/plan.h may be included as "ai/plan.h".
  const headerFolders = new Set(others.filter((file) => HEADER.test(file)).map(dirname));
  for (const folder of headerFolders) {
    if (relative(root, folder) !== "") headerFolders.add(dirname(folder));
  }

  function compile(sources: readonly string[]): Promise<string | undefined> {
    return firstError(project, [
      sources.every(isC) ? "cc" : "c++",
      // Some compilers refuse this flag beside a C file.
      ...sources.some(isC) ? [] : ["-std=gnu++2a"],
      ...["-O2", "-w", "-o", binary],
      ...[...headerFolders].flatMap((folder) => ["-idirafter", from(folder)]),
      ...sources.flatMap((file) => ["-x", isC(file) ? "c" : "c++", from(file)]),
      ...["-lm", "-pthread"],
    ], root);
  }

  const { named, rest } = findSources(project);
  let error = await compile([main, ...named]);
  if (/undefined (reference|symbol)/i.test(error ?? "") && rest.length > 0) {
    error = await compile([main, ...named, ...rest]);
  }
  if (error !== undefined) throw doesNotCompile(error.replace(/^(\S*ld: )?\.\//, ""));
  return { command: [binary] };
}

function findSources({ main, others }: Project): { named: string[]; rest: string[] } {
  const helpers = others.filter((file) =>
    SOURCE.test(file) && !/\bmain\s*\(/.test(bareCode(readSource(file)))
  );
  const reached = new Set([main]);
  const included = new Set<string>();
  for (const file of reached) {
    for (const [, name] of readSource(file).matchAll(INCLUDE)) {
      const header = others.find((other) => basename(other) === basename(name));
      if (!header) continue;
      const source = helpers.find((helper) => parse(helper).name === parse(header).name);
      included.add(header);
      reached.add(header).add(source ?? header);
    }
  }
  const apart = helpers.filter((file) => !included.has(file));
  return {
    named: apart.filter((file) => reached.has(file)),
    rest: apart.filter((file) => !reached.has(file) && !spareness(relative(dirname(main), file))),
  };
}
