/** A deep copy of an observation: plain objects, arrays and typed arrays. */
export function copyObservation<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return (value as unknown as Uint8Array).slice() as Value;
  if (Array.isArray(value)) return value.map(copyObservation) as Value;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === "object") copy[key] = copyObservation(copy[key]);
  }
  return copy;
}

/** A `JSON.stringify` replacer that writes typed arrays as plain ones. */
export function plainArrays(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}
