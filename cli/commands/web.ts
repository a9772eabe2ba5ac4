import { join } from "node:path";
import { Command, Option } from "commander";
import { InputError, messageOf } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { writeFile } from "../../storage/files.ts";
import { checkOutput } from "../../storage/outputs.ts";
import { stopAsOneJob } from "../../terminal/job.ts";
import { SERVICE_WORKER } from "../../web/release.ts";
import { integerFrom, withExamples } from "../options.ts";
import { note, print } from "../output.ts";
import { addGames, buildSite, INDEX, PAGES, type Site, typeOf } from "../site.ts";

const HOST = "127.0.0.1";
/** A browser keeps saves for each port apart, so the usual one is always the same. */
const USUAL_PORT = 8000;

export const web: Command = new Command("web")
  .description("serve the arcade to a browser on this machine, or write it as a static site")
  .argument("[games...]", "the PATH/mod.ts of games from outside, to add to its menu")
  .option(
    "--port <n>",
    `the port; 0 takes any that is free (default: ${USUAL_PORT})`,
    integerFrom("--port", 0, 65535),
  )
  .addOption(new Option("--out <folder>", "write the site here instead").conflicts("port"))
  .action(async (games: string[], { port = USUAL_PORT, out }: { port?: number; out?: string }) => {
    stopAsOneJob();
    if (out === undefined) return await serve(games, port);
    for (const page of PAGES) checkOutput(join(out, page), "site");
    await write(await buildSite(games), out);
  });

withExamples(web, "web", "web comets/mod.ts --port 8080", "web --out site");

/** The pages and the service worker go last, so that they never name a file that is not there yet. */
async function write(site: Site, folder: string): Promise<void> {
  const turn = (name: string): number => [...PAGES, SERVICE_WORKER].indexOf(name);
  const files = [...site].sort(([a], [b]) => turn(a) - turn(b));
  for (const [name, bytes] of files) await writeFile(join(folder, name), bytes);
  print(`Wrote the site to ${printable(folder)}. Any web server can host that folder.`);
}

/** The site is in memory, so no request can reach a file. */
async function serve(games: readonly string[], port: number): Promise<void> {
  const site = await buildSite(games);

  async function answer({ url, method }: Request): Promise<Response> {
    const name = URL.parse(url)?.pathname.slice(1) || INDEX;
    if (method !== "GET" && method !== "HEAD") return new Response("Not allowed", { status: 405 });
    try {
      if (PAGES.includes(name)) await addGames(site, games);
    } catch (error) {
      return new Response(`${messageOf(error)}\nMend that, and reload.`, { status: 500 });
    }
    const body = site.get(name);
    if (!body) return new Response("Not found", { status: 404 });
    const headers = {
      "content-type": typeOf(name),
      "cache-control": "no-cache",
    };
    return new Response(body as BodyInit, { headers });
  }

  function onListen({ port }: Deno.NetAddr): void {
    print(`http://${HOST}:${port}/`);
    note("Open that address in a browser. Ctrl-C stops the server.");
    if (games.length > 0) note("After you edit a game, reload the page.");
  }

  try {
    await Deno.serve({ hostname: HOST, port, onListen }, answer).finished;
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse)) throw error;
    throw new InputError(`port ${port} is in use; choose another with --port`);
  }
}
