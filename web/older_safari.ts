// What the arcade uses, and Safari lacks before 17.4. Each script of the site imports this first.

Promise.withResolvers ??= <Value>(): PromiseWithResolvers<Value> => {
  const settlers = {} as Omit<PromiseWithResolvers<Value>, "promise">;
  const promise = new Promise<Value>((resolve, reject) =>
    Object.assign(settlers, { resolve, reject })
  );
  return { promise, ...settlers };
};

Map.groupBy ??= <Key, Item>(
  items: Iterable<Item>,
  keyOf: (item: Item, index: number) => Key,
): Map<Key, Item[]> => {
  const groups = new Map<Key, Item[]>();
  [...items].forEach((item, i) => {
    const key = keyOf(item, i);
    groups.set(key, [...groups.get(key) ?? [], item]);
  });
  return groups;
};
