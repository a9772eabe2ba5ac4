import type { Job } from "../../bots/job.ts";
import type { WarmPython } from "./python.ts";

/** What the page asks of its worker. */
export interface LabJob extends Job {
  /** News is sent before the bot is asked and as it prints, so none is lost if it never answers. */
  readonly prompt?: boolean;
  /** Python is started, and the bot is left for a later job to load. */
  readonly standsBy?: boolean;
  /** For a Python bot: the address of Pyodide's folder, and what an earlier worker has left. */
  readonly python?: { readonly folder: string; readonly warm?: WarmPython };
}
