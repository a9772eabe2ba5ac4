import type { Component, Store } from "./components.ts";
import type { Entities } from "./entities.ts";
import { mayHold, type Range } from "./ranges.ts";

/**
 * A store that throws where a typed array would stay silent: on writing a component that the entity
 * does not hold, and on reading one that its kind never has. It is slow, and meant for tests.
 */
export function strictStore<C extends Component>(
  component: C,
  store: Store<C>,
  entities: Entities,
): Store<C> {
  function check(key: string | symbol, verb: "read" | "written"): void {
    if (typeof key === "symbol" || key in Int32Array.prototype) return;
    const entity = Number(key);
    const range = entities.rangeOf(entity);
    const allowed = verb === "read" ? mayHold(range, component) : entities.has(entity, component);
    if (allowed) return;
    const lack = entities.exists(entity)
      ? "does not hold it"
      : `does not exist: call spawn("${range.name}") first, as in start, and use none that is despawned`;
    throw new Error(`${component.name} was ${verb} for an entity of "${range.name}" that ${lack}`);
  }

  const guard: ProxyHandler<object> = {
    get: (array, key) => (check(key, "read"), Reflect.get(array, key)),
    set: (array, key, value) => (check(key, "written"), Reflect.set(array, key, value)),
  };
  const fields = Object.entries(store).map(([field, array]) => [field, new Proxy(array, guard)]);
  return Object.fromEntries(fields);
}

/** Throws if a spawn names a component or a field that its kind lacks, as the type checker would. */
export function checkValues({ name: kind, parts }: Range, values: object): void {
  for (const [name, given] of Object.entries(values)) {
    const part = parts.find((part) => part.name === name);
    if (!part) throw new Error(`the kind "${kind}" has no ${name}`);
    const stray = Object.keys(given ?? {}).find((field) => !part.fields.includes(field));
    if (stray) throw new Error(`${name} has no field "${stray}"`);
  }
}
