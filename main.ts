import { main } from "./cli/program.ts";

await main(Deno.args);
