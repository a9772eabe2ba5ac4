// Workers start on this same file, so that they work from source, from a bundle and in a binary.
if ("WorkerGlobalScope" in globalThis) {
  (await import("./headless/workers/worker.ts")).serveCalls();
} else {
  await (await import("./cli/program.ts")).main(Deno.args);
}
