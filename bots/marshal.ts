// Python loads its own `marshal` format three times as fast as JSON.

const HEADER_BYTES = 10;
const encoder = new TextEncoder();

let bytes = new Uint8Array(4096);
let view = new DataView(bytes.buffer);
let at = 0;

/** Plain data as a line with its length, and then its bytes. The next call overwrites them. */
export function marshal(value: unknown): Uint8Array {
  at = HEADER_BYTES;
  put(value);
  const header = `${at - HEADER_BYTES}\n`;
  const start = HEADER_BYTES - header.length;
  for (let i = 0; i < header.length; i++) bytes[start + i] = header.charCodeAt(i);
  return bytes.subarray(start, at);
}

/** Writes a type's letter, and returns the place of the `size` bytes that follow it. */
function begin(letter: string, size: number): number {
  if (at + 1 + size > bytes.length) {
    const old = bytes;
    (bytes = new Uint8Array(2 * (at + 1 + size))).set(old);
    view = new DataView(bytes.buffer);
  }
  bytes[at] = letter.charCodeAt(0);
  return (at += 1 + size) - size;
}

function putInteger(letter: string, value: number, more = 0): number {
  const place = begin(letter, 4 + more);
  view.setInt32(place, value, true);
  return place + 4;
}

function put(value: unknown): void {
  if (typeof value === "number") {
    // As from JSON, a whole number is an int.
    if ((value | 0) === value) return void putInteger("i", value);
    const place = begin("g", 8);
    view.setFloat64(place, value, true);
  } else if (typeof value === "string") putText(value);
  else if (typeof value === "boolean") begin(value ? "T" : "F", 0);
  else if (value === undefined || value === null) begin("N", 0);
  else if (Array.isArray(value)) {
    putInteger("[", value.length);
    for (let i = 0; i < value.length; i++) put(value[i]);
  } else {
    begin("{", 0);
    for (const name in value) {
      putText(name);
      put((value as Record<string, unknown>)[name]);
    }
    begin("0", 0);
  }
}

/** Names and words recur on every tick, and there are few. */
const texts = new Map<string, Uint8Array>();

function putText(text: string): void {
  let utf8 = texts.get(text);
  if (!utf8) texts.set(text, utf8 = encoder.encode(text));
  const place = putInteger("u", utf8.length, utf8.length);
  for (let i = 0; i < utf8.length; i++) bytes[place + i] = utf8[i];
}
