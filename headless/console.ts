import { format } from "node:util";
import { describeError } from "../storage/game_files.ts";

/** Sends all that goes to the console to `print` instead. */
export function captureConsole(print: (text: string) => void): void {
  for (const method of ["log", "info", "debug", "warn", "error"] as const) {
    console[method] = (...values: unknown[]) => print(`${format(...values)}\n`);
  }
}

/** Which episode an uncaught error falls in depends on timing, so it is printed and fails none. */
export function printUncaughtErrors(print: (text: string) => void): void {
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      const { error, reason } = event as ErrorEvent & PromiseRejectionEvent;
      print(`Uncaught ${describeError(error ?? reason)}\n`);
    });
  }
}
