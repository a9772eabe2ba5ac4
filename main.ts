// Worker threads, the hosts of bots and a confined module's runner start on this same file, so that
// they work from source, from a bundle and in a binary.
if ("WorkerGlobalScope" in globalThis) {
  if (self.name === "watchdog") (await import("./headless/host/watchdog.ts")).runWatchdog();
  else (await import("./headless/host/thread.ts")).runThread();
} else if (Deno.args[0] === "--host-a-bot") {
  await (await import("./headless/host/process.ts")).runHost(Deno.args[1]);
} else if (Deno.args[0] === "--run-a-module") {
  await import("./headless/sandbox/module_runner.ts");
} else {
  await (await import("./cli/program.ts")).main(Deno.args);
}
