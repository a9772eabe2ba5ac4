import type { VectorEnv } from "../../env/vector.ts";

/** Standard output is written a line at a time, so a reply that ends in this leaves in one piece. */
const LINE_FEED = Uint8Array.of(0x0a);
/** A shorter reply is joined up and written once. Copying a longer one costs more than it saves. */
const MAX_JOINED_BYTES = 64 * 1024;

export type Write = (bytes: Uint8Array) => void;

export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** Returns the function that writes a vector env's last step, as docs/formats.md lays it out. */
export function batchReplier(vector: VectorEnv, withScores: boolean, write: Write): () => void {
  const { count, rewards, observations, terminated, truncated, scores, won, progress } = vector;
  const header = new Uint16Array(2);
  const arrays = [header, rewards, observations, terminated, truncated];
  const always = (withScores ? [...arrays, scores, won, progress] : arrays).map(bytesOf);
  const finals = bytesOf(vector.finalObservations);
  const size = observations.byteLength / count;
  const joined = new Uint8Array(MAX_JOINED_BYTES);
  let used = 0;

  function flush(): void {
    if (used > 0) write(joined.subarray(0, used));
    used = 0;
  }

  function add(part: Uint8Array): void {
    if (used + part.length > joined.length) flush();
    if (part.length > joined.length) return write(part);
    joined.set(part, used);
    used += part.length;
  }

  return () => {
    const ended: number[] = [];
    if (vector.autoreset === "same-step") {
      for (let i = 0; i < count; i++) if (terminated[i] || truncated[i]) ended.push(i);
    }
    header[1] = ended.length;
    for (const part of always) add(part);
    for (const i of ended) {
      add(bytesOf(Int32Array.of(vector.finalScores[i], won[i])));
      if (withScores) add(bytesOf(vector.finalProgress.subarray(i, i + 1)));
      add(finals.subarray(i * size, (i + 1) * size));
    }
    add(LINE_FEED);
    flush();
  };
}
