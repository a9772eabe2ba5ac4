// Files and links on their way in and out of the page.
import { InputError, messageOf } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { decodeText } from "../env/json.ts";
import { decodeReplay, MAX_REPLAY_BYTES, type Replay } from "../env/replay.ts";
import { element } from "./dom.ts";

/** The browser must have begun to read a download by then. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, content: string | Uint8Array): string {
  const href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return `Downloaded ${name}`;
}

/** A site without HTTPS has no clipboard, so there the player copies the text. */
export async function copy(text: string): Promise<string> {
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
  const input = Object.assign(document.createElement("input"), { type: "file" });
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

export async function readReplayFile(file: File, findGame: (id: string) => Game): Promise<Replay> {
  try {
    if (file.size > MAX_REPLAY_BYTES) {
      throw new Error(`larger than the limit of ${MAX_REPLAY_BYTES} bytes`);
    }
    return decodeReplay(decodeText(new Uint8Array(await file.arrayBuffer())), findGame);
  } catch (cause) {
    throw new InputError(`${file.name}: ${messageOf(cause)}`, { cause });
  }
}
