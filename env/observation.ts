/** A crowd's arrays are only as long as its `count`, in a copy or in JSON. */
function lengthIn(owner: object): number | undefined {
  return (owner as { count?: number }).count;
}

/** A deep copy of an observation: plain objects and typed arrays. */
export function copyObservation<Value>(value: Value): Value {
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const field = copy[key];
    if (typeof field !== "object" || field === null) continue;
    copy[key] = ArrayBuffer.isView(field) || Array.isArray(field)
      ? (field as Uint8Array).slice(0, lengthIn(copy))
      : copyObservation(field);
  }
  return copy as Value;
}

/** A `JSON.stringify` replacer that writes typed arrays as plain ones. */
export function plainArrays(this: object, _key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value)
    ? Array.from((value as Uint8Array).subarray(0, lengthIn(this)))
    : value;
}
