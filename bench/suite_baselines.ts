// Measures the bots that do not learn on `arcade sim suite-v2`, for the table of docs/research.md:
//   deno run --allow-read --allow-run bench/suite_baselines.ts
// `random` and `expert` must get the 0 and the 1 that headless/suite/stages.json fixes.
import { showShare } from "../bots/statistics.ts";
import type { SuiteResult } from "../headless/suite/result.ts";
import { STAGE_NAMES, SUITE_ID } from "../headless/suite/stages.ts";

const MAIN = new URL("../main.ts", import.meta.url).href;
const EXAMPLES = ["examples/scripts.ts", "examples/search.ts"];

console.log(`| Bot | ${STAGE_NAMES.map((game) => `\`${game}\``).join(" | ")} | Figure |`);
console.log(`|${" --- |".repeat(STAGE_NAMES.length + 2)}`);
for (const bot of ["random", "expert", "casual", "idle", ...EXAMPLES]) {
  const args = ["run", "--allow-all", MAIN, "sim", SUITE_ID, "--bot", bot, "--json"];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  const { stages, figure }: SuiteResult = JSON.parse(new TextDecoder().decode(stdout));
  const cells = stages.map(({ normalised }) => showShare(normalised));
  console.log(`| \`${bot}\` | ${cells.join(" | ")} | ${showShare(figure)} |`);
}
