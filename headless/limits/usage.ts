// What a process has used. Only a Deno with every permission may ask the system, so a command does.
import process from "node:process";
import windowsScript from "./windows_usage.js" with { type: "text" };

export interface Usage {
  /** Of the processor, on all its cores together. */
  readonly seconds: number;
  /** In memory. */
  readonly bytes: number;
}

export interface Process extends Usage {
  readonly id: number;
  readonly parent: number;
}

/** The units of Linux's /proc. */
const [TICKS_PER_SECOND, PAGE_BYTES] = [100, 4096];
/** More than a shell or a sandbox takes. */
const SMALL_BYTES = 8 * 2 ** 20;

/** A process and all below it, the eldest first. It is empty if the system does not say. */
export async function processTree(id: number): Promise<Process[]> {
  const all = await listProcesses().catch(() => []);
  const children = Map.groupBy(all, ({ parent }) => parent);
  const tree = new Set(all.filter((each) => each.id === id));
  for (const { id } of tree) for (const child of children.get(id) ?? []) tree.add(child);
  return [...tree];
}

export async function usageOf(id: number): Promise<Usage | undefined> {
  const tree = await processTree(id);
  if (tree.length === 0) return undefined;
  const shares = await sharesOfMemory(tree);
  return {
    seconds: tree.reduce((sum, { seconds }) => sum + seconds, 0),
    bytes: tree.reduce((sum, { id, bytes }) => sum + (shares.get(id) ?? bytes), 0),
  };
}

/** Forks hold the same pages, which must count once. Linux tells each one's share, but slowly. */
async function sharesOfMemory(tree: readonly Process[]): Promise<Map<number, number>> {
  const large = tree.filter(({ bytes }) => bytes > SMALL_BYTES);
  if (Deno.build.os !== "linux" || large.length < 2) return new Map();
  const files = large.map(({ id }) => `/proc/${id}/smaps_rollup`);
  const text = await outputOf("/bin/grep", "^Pss:", ...files).catch(() => "");
  const lines = text.matchAll(/^\/proc\/(\d+)\D+(\d+) kB$/gm);
  return new Map(lines.map(([, id, kiB]) => [Number(id), 1024 * Number(kiB)]));
}

export function ownUsage(): Usage {
  const { user, system } = process.cpuUsage();
  return { seconds: (user + system) / 1e6, bytes: Deno.memoryUsage().rss };
}

async function listProcesses(): Promise<Process[]> {
  if (Deno.build.os === "linux") {
    // A line starts with the process's id, and then its name, which may hold a line break.
    const text = await outputOf("/bin/sh", "-c", "exec /bin/cat /proc/[0-9]*/stat");
    return Array.from(text.matchAll(/^(\d+) \([^]{0,64}\) \w((?: -?\d+){21,})$/gm), fromStat);
  }
  if (Deno.build.os === "windows") {
    return JSON.parse(await outputOf(Deno.execPath(), "eval", "--no-config", windowsScript));
  }
  const text = await outputOf("/bin/ps", "-A", "-o", "pid=,ppid=,rss=,time=");
  return text.trim().split("\n").map(fromPs);
}

function fromStat([, id, numbers]: RegExpExecArray): Process {
  const fields = numbers.trim().split(" ").map(Number);
  // Its own time and that of its children which have ended, each in user and in system mode.
  const ticks = fields[10] + fields[11] + fields[12] + fields[13];
  const [seconds, bytes] = [ticks / TICKS_PER_SECOND, fields[20] * PAGE_BYTES];
  return { id: Number(id), parent: fields[0], seconds, bytes };
}

/** Its memory is in KiB, and its time is as in 1:02.50. */
export function fromPs(line: string): Process {
  const [id, parent, memory, time] = line.trim().split(/\s+/);
  const seconds = time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
  return { id: Number(id), parent: Number(parent), seconds, bytes: 1024 * Number(memory) };
}

async function outputOf(file: string, ...args: string[]): Promise<string> {
  const { stdout } = await new Deno.Command(file, { args, stderr: "null" }).output();
  return new TextDecoder().decode(stdout);
}
