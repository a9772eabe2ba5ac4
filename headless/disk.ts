import { MachineFault } from "../bots/episode.ts";
import { describeIoError } from "../storage/files.ts";

/** More than a compiler needs for a bot. */
const SPARE_BYTES = 16 * 2 ** 20;

/** Throws if the disk for temporary files is all but full, when a failure may be nobody's fault. */
export function checkDisk(): void {
  let path: string | undefined;
  try {
    Deno.writeFileSync(path = Deno.makeTempFileSync(), new Uint8Array(SPARE_BYTES));
  } catch (error) {
    throw new MachineFault(
      `the folder for temporary files cannot be written: ${describeIoError(error)}`,
    );
  } finally {
    if (path) Deno.removeSync(path);
  }
}
