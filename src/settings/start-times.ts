import { randomInt } from 'node:crypto';
import type { Field } from '../api/owner.js';
import { localTime } from '../base/local-time.js';
import { type Table, valueAt, withValue } from '../base/tables.js';
import type { PageScope } from '../config/page-keys.js';

// An entry of a module's list, such as a deck, may have a `restart` field: the time when it was started. That also tells it
// from every other entry, whatever it is called. A save need not give it, so it is filled in here.

function valuesOf(entry: Table, fields: readonly Field[], kind: Field['kind']): unknown[] {
  return fields.flatMap((field) => (field.kind === kind ? (entry[field.key] ?? []) : []));
}

/** Whether most of an old entry's values of some kind are in a new one. */
function shares(old: Table, entry: Table, fields: readonly Field[], kind: Field['kind']): boolean {
  const before = valuesOf(old, fields, kind);
  const now = new Set(valuesOf(entry, fields, kind));
  return 2 * before.filter((value) => now.has(value)).length > before.length;
}

function withStarts(entries: Table[], stored: Table[], fields: Field[], timeZone: string | undefined): Table[] {
  const key = fields.find(({ kind }) => kind === 'restart')?.key;
  if (!key) return entries;
  // Pairs each entry with the stored one that it is a version of: by its start time, else its title, else its lines.
  const earlier = new Map<Table, Table>();
  for (const kind of ['restart', 'text', 'lines'] as const) {
    for (const entry of entries.filter((each) => !earlier.has(each))) {
      const old = stored.find((each) => ![...earlier.values()].includes(each) && shares(each, entry, fields, kind));
      if (old) earlier.set(entry, old);
    }
  }
  return entries.map((entry) => {
    const now = `${localTime(new Date(), timeZone).replace(' ', 'T')}.${randomInt(1e5, 1e6)}`;
    return withValue(entry, [key], entry[key] ?? (earlier.has(entry) ? earlier.get(entry)?.[key] : now));
  });
}

/** Returns a patch in which each entry of a list keeps its start time, and each new one starts now. */
export function withStartTimes(patch: Table, { config, modules }: PageScope): Table {
  let result = patch;
  for (const { id, fields } of modules) {
    for (const field of fields) {
      const path = ['modules', id, field.key];
      const entries = valueAt(patch, path);
      if (field.kind !== 'list' || !Array.isArray(entries)) continue;
      const stored = (valueAt(config, path) ?? []) as Table[];
      result = withValue(result, path, withStarts(entries, stored, field.fields, config.timezone));
    }
  }
  return result;
}
