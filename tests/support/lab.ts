import { ARCADE, arcade, scratchFolder, writeFiles } from "./command.ts";

/** A folder with these files, and functions that run `arcade` in it. */
export function lab(files = {}, env = {}) {
  const folder = scratchFolder();
  const cwd = folder.path;
  writeFiles(cwd, files);
  const run = (line, ...more) => arcade([...line.split(" "), ...more], { cwd, env });
  const json = async (...words) => {
    const result = await run(...words, "--json");
    return { ...result, ...JSON.parse(result.out) };
  };
  const start = (line) =>
    new Deno.Command(Deno.execPath(), {
      args: [...ARCADE, ...line.split(" ")],
      cwd,
      env: { INIT_CWD: "", ...env },
      stdout: "piped",
      stderr: "piped",
    }).spawn();
  const read = (name) => {
    try {
      return Deno.readTextFileSync(`${cwd}/${name}`);
    } catch {
      return "";
    }
  };
  return { ...folder, run, json, start, read };
}
