import { InputError } from "../engine/errors.ts";
import { checkInteger } from "../engine/setup.ts";
import type { EnvConfig } from "./config.ts";

const MAX_ENVS = 4096;
const MAX_GIGABYTES = 2;

// Upper bounds, which tests/env/footprint_test.ts checks against real ones. The shared world is
// mostly bitECS's, which keeps a Set for each entity. An env has its bytes, its queries' matches
// and perhaps an expert history.
const WORLD = { fixed: 1024 * 1024, perSnapshotByte: 32 };
const ENV = { fixed: 8 * 1024, perSnapshotByte: 2.5 };

/** The most memory that a vector env comes to use. Each env has a current and a final observation. */
export function vectorBytes(
  count: number,
  { snapshots }: EnvConfig,
  observationBytes: number,
): number {
  const [world, env] = [WORLD, ENV].map(({ fixed, perSnapshotByte }) =>
    fixed + perSnapshotByte * snapshots.bytes
  );
  return world + count * (env + 2 * observationBytes);
}

/** Returns `count` if so many envs fit into one vector env. */
export function checkRoom(count: number, config: EnvConfig, observationBytes: number): number {
  checkInteger("the number of envs", count, 1, MAX_ENVS);
  let most = count;
  while (most > 1 && vectorBytes(most, config, observationBytes) > MAX_GIGABYTES * 1e9) most--;
  if (most === count) return count;
  throw new InputError(
    `the number of envs can be at most ${most} with these options, to fit in ${MAX_GIGABYTES} GB, not ${count}`,
  );
}
