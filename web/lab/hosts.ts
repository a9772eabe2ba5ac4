// New workers for the page. Python's start is the slow part, so one is kept ready with a clean Python.
import type { Listener } from "../../bots/host.ts";
import type { Job } from "../../bots/job.ts";
import { WorkerHost } from "../../bots/worker.ts";
import { element } from "../dom.ts";
import { keepOffline } from "../offline.ts";
import type { LabJob } from "./lab_job.ts";
import type { WarmPython } from "./python.ts";

const address = (name: string): string => element<HTMLLinkElement>(`link[rel="${name}"]`).href;

let warm: WarmPython | undefined;
let spare: { host: WorkerHost; ready: Promise<unknown> } | undefined;

export function hasPython(): boolean {
  return warm !== undefined;
}

/** A worker in which no bot has run. `load` has it load the job's. */
export function newHost(
  job: Job,
  prompt: boolean,
  listener: Listener,
): { host: WorkerHost; load(): Promise<void> } {
  const taken = job.spec.kind === "python" ? spare : undefined;
  if (taken) spare = undefined;
  const host = taken?.host ?? new WorkerHost(address("worker"), listener);
  host.listener = (news): void => {
    if (!("warmStart" in news)) return listener(news);
    warm = news.warmStart as WarmPython;
    keepOffline("python");
  };
  return {
    host,
    async load(): Promise<void> {
      await taken?.ready;
      await host.prepare({ ...labJob(job), prompt } as LabJob);
    },
  };
}

/** Starts the next worker for a job like this one, while the student looks at its result. */
export function prepareSpare(job: Job): void {
  if (job.spec.kind !== "python" || !warm || spare) return;
  const host = new WorkerHost(address("worker"), () => {});
  const ready = host.prepare({ ...labJob(job), standsBy: true } as LabJob).catch(() => {
    host.close();
    if (spare?.host === host) spare = undefined;
  });
  spare = { host, ready };
}

function labJob(job: Job): LabJob {
  const python = job.spec.kind === "python" ? { folder: address("python"), warm } : undefined;
  return { ...job, watched: true, python };
}
