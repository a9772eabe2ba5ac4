// Linux's sandbox, for every language. A program sees the system's libraries and its own files.
import { delimiter, dirname, join } from "node:path";
import type { HandInFolders, Sandbox } from "../../bots/spec.ts";
import { stat } from "../../storage/files.ts";
import { isWithin, sizeOfFolder } from "../../storage/trees.ts";
import { pythonCommand } from "../bots/python.ts";
import { type Program, which } from "../processes.ts";
import { runToEnd } from "../run_to_end.ts";
import { MAX_WRITTEN_BYTES } from "./lacks.ts";

type Bubblewrap = NonNullable<Sandbox["bubblewrap"]>;

const PROBE_SECONDS = 30;
const ISOLATION = [
  ...["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"],
  ...["--die-with-parent", "--new-session", "--hostname", "sandbox"],
  ...["--proc", "/proc", "--dev", "/dev"],
];
/** Where a language keeps its programs and libraries, below the folder that it is installed in. */
const INSTALLED = /^(s?bin|lib(32|64|exec)?|include|conf|pyvenv\.cfg|.*-linux-gnu)$/;
/** What the linker, Java and Python read in /etc. */
const SETTINGS = /^(ld\.so\.|alternatives$|localtime$|crypto-policies$|java|python\d|fonts$)/;
const SYSTEM = ["/usr/share", "/usr/local/share"];
/** Libraries count the cores here. Deno may not read /sys, so bubblewrap checks that it exists. */
const CORES = "/sys/devices/system/cpu";
const COMPILERS = ["cc", "c++", "javac", "java"];
const ASK_PYTHON = "import json, site, sys; " +
  "print(json.dumps([sys.executable, site.getuserbase(), [sys.prefix, sys.base_prefix], sys.path[1:]]))";

/**
 * Throws, with the cause, if bubblewrap does not work here. Nothing in `secrets` is shown, even if
 * it lies among the system's files.
 */
export async function probeBubblewrap(secrets: readonly string[]): Promise<Bubblewrap> {
  const bwrap = Deno.build.os === "linux" ? which("bwrap") : undefined;
  if (!bwrap) throw new Error(Deno.build.os === "linux" ? "it is not installed" : "it needs Linux");
  const [python = "python3", userBase = "", prefixes = [], imports = []] = await askPython();
  const programs = [...COMPILERS.flatMap((name) => which(name) ?? []), python].filter(stat);
  const hidden = secrets.filter(stat).map((path) => Deno.realPathSync(path));
  // A search path may lead to the teacher's own work as well, which is no library.
  const ownFolders = [...hidden, Deno.cwd(), Deno.env.get("HOME") ?? "/"];
  const isLibrary = (path: string): boolean =>
    path.startsWith("/") && !!stat(path) &&
    !ownFolders.some((own) => isWithin(own, Deno.realPathSync(path)));
  const searchPath = (name: string): string[] =>
    (Deno.env.get(name) ?? "").split(delimiter).filter(isLibrary);

  const installs = programs.map((path) => dirname(dirname(Deno.realPathSync(path))));
  const shown = outermost([
    ...["/", "/usr", "/usr/local", ...prefixes, ...installs].flatMap((at) =>
      namedIn(at, INSTALLED)
    ),
    ...namedIn("/etc", SETTINGS),
    ...SYSTEM,
    ...[...programs.map(dirname), ...imports, ...searchPath("LD_LIBRARY_PATH")].filter(isLibrary),
  ]);
  const command = [
    bwrap,
    ...ISOLATION,
    ...writable("/tmp", MAX_WRITTEN_BYTES),
    ...writable("/dev/shm", MAX_WRITTEN_BYTES),
    ...["--ro-bind-try", CORES, CORES],
    ...shown.flatMap((path) => ["--ro-bind", path, path]),
    ...shown.flatMap((path) => covers(path, hidden)),
  ];
  const env = {
    PATH: [...new Set([...programs.map(dirname), "/usr/bin", "/bin"])].join(delimiter),
    HOME: "/tmp",
    USER: "student",
    LANG: "C.UTF-8",
    PYTHONUSERBASE: userBase,
    PYTHONPATH: searchPath("PYTHONPATH").join(delimiter),
    LD_LIBRARY_PATH: searchPath("LD_LIBRARY_PATH").join(delimiter),
    // Their idle threads spin, which would count as the bot's time.
    OMP_NUM_THREADS: "1",
    OPENBLAS_NUM_THREADS: "1",
  };
  const probe = { command: [...command, "/bin/sh", "-c", "echo confined"], env, confined: {} };
  const { stdout, stderr } = await runToEnd(probe, "", PROBE_SECONDS);
  if (stdout.trim() === "confined") return { command, env, python };
  throw new Error(stderr.trim().split("\n")[0] || "it does not start");
}

/** What a program may use beside the system's files and its own. */
export interface Access {
  readonly reads?: readonly string[];
  /** A compiler's folder on the disk. All else that a program writes is in memory, and ends with it. */
  readonly output?: string;
}

/** The program runs on a copy of the hand-in, at the same path. */
export function inBubblewrap(
  { command, env, cwd }: Program,
  { root, working }: HandInFolders,
  bubblewrap: Bubblewrap,
  { reads = [], output }: Access,
): Program {
  const limit = `ulimit -c 0 && ${output ? `ulimit -f ${MAX_WRITTEN_BYTES / 512} && ` : ""}`;
  const start = `${limit}cp -R /hand-in/. "$0" && cd "$1" && shift && exec "$@"`;
  return {
    command: [
      ...bubblewrap.command,
      ...writable(dirname(root), sizeOfFolder(root) + MAX_WRITTEN_BYTES),
      ...["--dir", root, "--ro-bind", root, "/hand-in"],
      ...reads.flatMap((path) => ["--ro-bind", path, path]),
      ...output ? ["--bind", output, output] : [],
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/"],
      ...["/bin/sh", "-c", start, root, cwd ?? working, ...command],
    ].map(disguiseDeno),
    env: { ...bubblewrap.env, ...env },
    confined: { wrappers: 2 },
  };
}

/** Deno's `spawn` takes whatever follows its own path for Node's flags, and rewrites it. */
function disguiseDeno(word: string): string {
  return word === Deno.execPath() ? `/.${word}` : word;
}

function writable(path: string, bytes: number): string[] {
  return ["--size", String(bytes), "--tmpfs", path];
}

/** Puts something empty over each secret within a folder that is shown. */
function covers(folder: string, secrets: readonly string[]): string[] {
  const real = Deno.realPathSync(folder);
  return outermost(secrets).filter((secret) => isWithin(secret, real)).flatMap((secret) => {
    const path = folder + secret.slice(real.length);
    return stat(secret)?.isDirectory
      ? ["--tmpfs", path, "--remount-ro", path]
      : ["--ro-bind", "/dev/null", path];
  });
}

/** The paths that exist and the targets of their links, without any that lies within another. */
function outermost(paths: readonly string[]): string[] {
  const all = [...new Set(paths.filter(stat).flatMap((path) => [path, Deno.realPathSync(path)]))];
  return all.filter((path) => !all.some((other) => other !== path && isWithin(path, other)));
}

function namedIn(folder: string, pattern: RegExp): string[] {
  const names = stat(folder) ? Array.from(Deno.readDirSync(folder), ({ name }) => name) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** Nothing, if there is no Python. A class that needs one finds that out later. */
async function askPython(): Promise<
  [python?: string, userBase?: string, prefixes?: string[], imports?: string[]]
> {
  try {
    return JSON.parse(
      (await runToEnd({ command: pythonCommand(undefined, "-c", ASK_PYTHON) }, "", PROBE_SECONDS))
        .stdout,
    );
  } catch {
    return [];
  }
}
