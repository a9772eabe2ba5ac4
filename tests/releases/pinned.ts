import { readdirSync } from "node:fs";
import { createEnv } from "../../mod.ts";
import { ROOT } from "../support/command.ts";
import { FIELDS_1_0 } from "./fields_1_0.ts";

export const readJson = (path) => JSON.parse(Deno.readTextFileSync(path));

export const fixturesOf = (version) => `${ROOT}tests/fixtures/${version}`;

/** Each pinned release, with the fields that it observed. */
export const RELEASES = [
  { version: "1.0", fields: FIELDS_1_0, hasFullFeatures: false },
  {
    version: "1.1",
    fields: readJson(`${fixturesOf("1.1")}/fields.json`),
    hasFullFeatures: true,
  },
].map((release) => ({ ...release, folder: fixturesOf(release.version) }));

export const parseLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

/** What a later release must still give: `now`, without the fields that `old` lacks at any depth. */
export function cutTo(old, now) {
  if (typeof old !== "object" || typeof now !== "object" || !old || !now) return now;
  if (Array.isArray(now)) return now.map((item, i) => cutTo(old[i], item));
  return Object.fromEntries(Object.keys(old).map((key) => [key, cutTo(old[key], now[key])]));
}

/** The JSON files in a folder and below it, as sorted paths from that folder. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".json")).map((name) => name.replaceAll("\\", "/")).sort();
}

/** Plays a replay's actions, and yields its env at tick 0 and after each tick. */
export function* playBack({ game, preset, seed, rules, actions }) {
  const env = createEnv(game, { preset, seed, rules });
  yield env;
  for (const [name, ticks] of actions) {
    const action = env.actions.indexOf(name);
    for (let tick = 0; tick < ticks; tick++) {
      env.step(action);
      yield env;
    }
  }
}

function pick(from, names) {
  const picked = {};
  for (const name of names) picked[name] = from[name];
  return picked;
}

/** An observation with only the `fields` of a release, in a fixed order. */
export function pinnedFields(fields, game, seen) {
  if (game === "gambit") {
    const { stage, attempt, observation } = seen;
    return { stage, attempt, observation: pinnedFields(fields, stage, observation) };
  }
  const [plain, crowds = {}] = fields[game];
  const pinned = pick(seen, plain);
  for (const name in crowds) pinned[name] = pick(seen[name], ["count", ...crowds[name]]);
  return pinned;
}

/** A value as it would be read from a file: arrays are plain, and -0 is 0. */
export function asStored(value) {
  const plainArrays = (_, part) => ArrayBuffer.isView(part) ? Array.from(part) : part;
  return JSON.parse(JSON.stringify(value, plainArrays));
}

const NUMBER = new Float64Array(1);
const WORDS = new Int32Array(NUMBER.buffer);

function mix(state, value) {
  NUMBER[0] = value + 0;
  state = Math.imul(state ^ WORDS[0], 0x9e3779b1);
  state = Math.imul(state ^ state >>> 15 ^ WORDS[1], 0x85ebca6b);
  return (state ^ state >>> 13) + 1 | 0;
}

/** Features are most of what is hashed, and a loop that meets one type of array is far quicker. */
function mixFloats(state, floats) {
  state = mix(state, floats.length);
  for (let i = 0; i < floats.length; i++) state = mix(state, floats[i]);
  return state;
}

/** A running hash of values. It tells apart what `asStored` does, but for the names of fields. */
export class Trace {
  #state = 1;

  add(value) {
    if (typeof value === "number") this.#state = mix(this.#state, value);
    else if (value instanceof Float32Array) this.#state = mixFloats(this.#state, value);
    else if (ArrayBuffer.isView(value) || Array.isArray(value)) {
      let state = mix(this.#state, value.length);
      for (let i = 0; i < value.length; i++) state = mix(state, value[i]);
      this.#state = state;
    } else if (typeof value === "object") { for (const name in value) this.add(value[name]); }
    else this.add(Array.from(JSON.stringify(value) ?? "", (letter) => letter.charCodeAt(0)));
  }

  toString() {
    return (this.#state >>> 0).toString(16).padStart(8, "0");
  }
}
