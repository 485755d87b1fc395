// Nested settings as plain data. A path is the keys that lead to a value, and a list is one value.

export type Table = Record<string, unknown>;
export type Path = readonly string[];

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((table, key) => (isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined), root);
}

/** Returns a copy with a value set, or removed if it is `undefined`. A table that becomes empty is removed too. */
export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): Table {
  const inner = rest.length > 0 ? withValue(valueAt(root, [key]), rest, value) : value;
  const goes = inner === undefined || (rest.length > 0 && Object.keys(inner as Table).length === 0);
  const copy = { ...(isTable(root) ? root : {}), [key]: inner };
  if (goes) delete copy[key];
  return copy;
}

export function leavesOf(table: Table, path: Path = []): [Path, unknown][] {
  return Object.entries(table).flatMap(([key, value]): [Path, unknown][] =>
    isTable(value) ? leavesOf(value, [...path, key]) : [[[...path, key], value]],
  );
}
