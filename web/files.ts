// Files and links on their way in and out of the page.
import { decodeText } from "../encoding/json.ts";
import { InputError, messageOf } from "../engine/errors.ts";
import { create, element } from "./dom.ts";

/** The browser must have begun to read a download by then. */
const DOWNLOAD_MS = 60_000;
/** A share sheet that has not been refused by then is open, and the arcade does not wait for it. */
const REFUSAL_MS = 250;

export function download(name: string, content: string | Uint8Array): string {
  const href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: "application/octet-stream" }),
  );
  Object.assign(create("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return `Downloaded ${name}`;
}

/** With a mouse, the clipboard is handier than the system's sheet. */
export function hasShareSheet(): boolean {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** Offers text to the system's sheet or the clipboard. Says what became of it, unless that is plain. */
export function share(text: string, about?: string): Promise<string> {
  if (!hasShareSheet()) return copy(text);
  const sharing = navigator.share({ text: about ? `${about} ${text}` : text })
    .then(() => "", (error) => error.name === "AbortError" ? "" : copy(text));
  return Promise.race([sharing, new Promise<string>((done) => setTimeout(done, REFUSAL_MS, ""))]);
}

/** A site without HTTPS has no clipboard, so there the player copies the text. */
async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied. Paste it to a friend.";
  } catch {
    const input = element<HTMLInputElement>("#copy input");
    input.value = text;
    element<HTMLDialogElement>("#copy").showModal();
    input.select();
    return "The browser would not copy it for you.";
  }
}

export function chooseFile(take: (file: File) => void): void {
  const input = Object.assign(create("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && take(input.files[0]));
  input.click();
}

export function onDrop(take: (file: File) => void): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}

/** Reads a text file as people save it, and parses it. Any fault is reported with its name. */
export async function readFile<Value>(
  file: File,
  maxBytes: number,
  parse: (text: string) => Value,
): Promise<Value> {
  try {
    if (file.size > maxBytes) throw new Error(`larger than the limit of ${maxBytes} bytes`);
    return parse(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch (cause) {
    throw new InputError(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}
