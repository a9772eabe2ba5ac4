import { fixturesOf } from "../releases/pinned.ts";

export { playBack, readJson } from "../releases/pinned.ts";

export const FIXTURES = fixturesOf("1.0");
