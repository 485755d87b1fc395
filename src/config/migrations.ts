import { isTable, type Table, valueAt, withValue } from '../base/tables.js';

export const CONFIG_VERSION = 2;

const SHAPES = ['modules', 'maze', 'shapes'];
const LISTS = [['schedule'], ['buttons'], ['dial', 'choices']];

function withZeros(table: Table, path: readonly string[]): Table {
  const shapes = valueAt(table, path);
  return isTable(shapes) ? withValue(table, path, { weave: 0, reveal: 0, centre: 0, ...shapes }) : table;
}

/**
 * In version 1, a maze's `shapes` that did not name `weave`, `reveal` or `centre` meant 0 for them. In version 2 they keep
 * their defaults. `under` is the migrated layer that these settings lie over, whose own `shapes` already has all three.
 */
export function migrateSettings(settings: Table, version: number, under: Table = {}): Table {
  if (version >= CONFIG_VERSION) return settings;
  const migrateEntry = (entry: unknown): unknown =>
    isTable(entry) && (entry.module ?? 'maze') === 'maze'
      ? withZeros(withZeros(entry, ['shapes']), ['options', 'shapes'])
      : entry;
  let migrated = valueAt(under, [...SHAPES, 'weave']) === undefined ? withZeros(settings, SHAPES) : settings;
  for (const path of LISTS) {
    const list = valueAt(settings, path);
    if (Array.isArray(list)) migrated = withValue(migrated, path, list.map(migrateEntry));
  }
  return migrated;
}
