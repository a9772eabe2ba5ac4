import { InputError } from "../engine/errors.ts";
import { checkInteger } from "./setup.ts";
import type { Terms } from "./terms.ts";

const MOST_ENVS = 4096;
const MOST_GIGABYTES = 2;

// A snapshot is a small part of an env. bitECS keeps a Set for each entity and lists for each query,
// and each array of a component has an object of its own. tests/env/env_test.ts weighs real ones.
const FIXED_BYTES = 64 * 1024;
const BYTES_PER_SNAPSHOT_BYTE = 32;

/** The most memory that an env comes to use, once all its entities have been spawned. */
export function envBytes({ snapshots }: Terms): number {
  return FIXED_BYTES + BYTES_PER_SNAPSHOT_BYTE * snapshots.bytes;
}

/** Returns `count` if so many envs fit into one vector env, each with two observations. */
export function checkRoom(count: number, terms: Terms, observationBytes: number): number {
  checkInteger("the number of envs", count, 1, MOST_ENVS);
  const most = Math.floor(MOST_GIGABYTES * 1e9 / (envBytes(terms) + 2 * observationBytes));
  if (count <= Math.max(1, most)) return count;
  throw new InputError(
    `the number of envs can be at most ${most} with these rules, to fit in ${MOST_GIGABYTES} GB, not ${count}`,
  );
}
