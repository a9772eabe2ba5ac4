import * as v from "valibot";
import { parseJson, validate } from "../../encoding/json.ts";
import { InputError } from "../../engine/errors.ts";

const FIELDS = {
  seed: v.number(),
  action: v.union([v.number(), v.string()]),
  features: v.boolean(),
  snapshot: v.string(),
  count: v.number(),
  env: v.number(),
  seeds: v.array(v.union([v.number(), v.boolean()])),
  preset: v.string(),
  rules: v.record(v.string(), v.unknown()),
  state: v.string(),
  actions: v.string(),
  text: v.string(),
  autoreset: v.string(),
  observation: v.string(),
  featureSet: v.string(),
  reward: v.string(),
  cell: v.strictObject({ width: v.number(), height: v.number() }),
  seedStep: v.number(),
  maxSteps: v.number(),
  record: v.boolean(),
};

const Request = v.strictObject({ op: v.string(), ...v.partial(v.object(FIELDS)).entries });

export type Request = v.InferOutput<typeof Request>;

export function parseRequest(line: string): Request {
  return validate(Request, parseJson(line));
}

export function required<Field extends keyof Request>(
  request: Request,
  field: Field,
): NonNullable<Request[Field]> {
  const value = request[field];
  if (value === undefined) throw new InputError(`${request.op} needs the field "${field}"`);
  return value as NonNullable<Request[Field]>;
}
