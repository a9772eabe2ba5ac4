import { lab } from "./lab.ts";

/** As `lab`, on a machine where bubblewrap works, and on one where it is refused, as in Docker. */
export const SANDBOXES = {
  bubblewrap: lab,
  "Deno's permissions"(files, env = {}) {
    const bwrap = "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1";
    const own = { ...env };
    const here = lab({ ...files, "refusing/bwrap": bwrap }, own);
    Deno.chmodSync(`${here.path}/refusing/bwrap`, 0o755);
    own.PATH = `${here.path}/refusing:${Deno.env.get("PATH")}`;
    return here;
  },
};

/** A comparison's rows, marked and skipped alike, by the name of each student's folder. */
export function byStudent({ ranking, skipped }) {
  return Object.fromEntries([...ranking, ...skipped].map((row) => [row.student, row]));
}
