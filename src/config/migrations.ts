import { isTable, type Table, valueAt, withValue } from '../base/tables.js';

export const CONFIG_VERSION = 2;

const SHAPES = ['modules', 'maze', 'shapes'];
const LISTS = [['schedule'], ['buttons'], ['dial', 'choices']];

/** What version 1 gave a kind that `shapes` did not name. */
const V1_SHAPES = {
  square: 16,
  hex: 1,
  triangle: 1,
  circle: 1,
  silhouette: 1,
  weave: 0,
  reveal: 0,
  centre: 0,
  crayon: 0,
};

function withV1Shapes(table: Table, path: readonly string[]): Table {
  const shapes = valueAt(table, path);
  return isTable(shapes) ? withValue(table, path, { ...V1_SHAPES, ...shapes }) : table;
}

/**
 * In version 2, a kind that a maze's `shapes` does not name has its default of today. `under` is the migrated layer that
 * these settings lie over, whose own `shapes` already names every kind.
 */
export function migrateSettings(settings: Table, version: number, under: Table = {}): Table {
  if (version >= CONFIG_VERSION) return settings;
  const migrateEntry = (entry: unknown): unknown =>
    isTable(entry) && (entry.module ?? 'maze') === 'maze'
      ? withV1Shapes(withV1Shapes(entry, ['shapes']), ['options', 'shapes'])
      : entry;
  let migrated = valueAt(under, [...SHAPES, 'weave']) === undefined ? withV1Shapes(settings, SHAPES) : settings;
  for (const path of LISTS) {
    const list = valueAt(settings, path);
    if (Array.isArray(list)) migrated = withValue(migrated, path, list.map(migrateEntry));
  }
  return migrated;
}
