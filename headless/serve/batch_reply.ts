import type { VectorEnv } from "../../env/vector.ts";

const HEADER_BYTES = 4;

function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/**
 * Returns the function that lays out a vector env's last step: four zero bytes, the rewards, the
 * features, the terminated and truncated flags, and then for each env that ended its score, whether
 * it won, and its final features.
 */
export function batchReplier(vector: VectorEnv): () => Uint8Array {
  const { count, featureCount, terminated, truncated } = vector;
  const always = [vector.rewards, vector.features, terminated, truncated].map(bytesOf);
  const finalFeatures = bytesOf(vector.finalFeatures);
  const featureBytes = featureCount * Float32Array.BYTES_PER_ELEMENT;
  const fixed = always.reduce((sum, { length }) => sum + length, HEADER_BYTES);
  const reply = new Uint8Array(fixed + count * (8 + featureBytes));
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
    return reply.subarray(0, at);
  };
}
