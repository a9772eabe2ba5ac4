import { format } from "node:util";

/** Sends all that goes to the console to `print` instead. */
export function captureConsole(print: (text: string) => void): void {
  for (const method of ["log", "info", "debug", "warn", "error"] as const) {
    console[method] = (...values: unknown[]) => print(`${format(...values)}\n`);
  }
}
