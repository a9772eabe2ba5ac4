import type { VectorEnv } from "../../env/vector.ts";

const HEADER_BYTES = 4;
/** Standard output is written a line at a time, so a reply that ends in this leaves in one piece. */
const LINE_FEED = 0x0a;

function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** Returns the function that lays out a vector env's last step, as docs/formats.md describes. */
export function batchReplier(vector: VectorEnv): () => Uint8Array {
  const { count, featureCount, terminated, truncated } = vector;
  const always = [vector.rewards, vector.features, terminated, truncated].map(bytesOf);
  const finalFeatures = bytesOf(vector.finalFeatures);
  const featureBytes = featureCount * Float32Array.BYTES_PER_ELEMENT;
  const fixed = always.reduce((sum, { length }) => sum + length, HEADER_BYTES);
  const reply = new Uint8Array(fixed + count * (8 + featureBytes) + 1);
  const view = new DataView(reply.buffer);
  return () => {
    let at = HEADER_BYTES;
    for (const part of always) {
      reply.set(part, at);
      at += part.length;
    }
    for (let i = 0; i < count; i++) {
      if (!terminated[i] && !truncated[i]) continue;
      view.setInt32(at, vector.finalScores[i], true);
      view.setInt32(at + 4, vector.won[i], true);
      reply.set(finalFeatures.subarray(i * featureBytes, (i + 1) * featureBytes), at + 8);
      at += 8 + featureBytes;
    }
    view.setUint16(2, (at - fixed) / (8 + featureBytes), true);
    reply[at] = LINE_FEED;
    return reply.subarray(0, at + 1);
  };
}
