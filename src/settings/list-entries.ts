import { randomInt } from 'node:crypto';
import type { Field } from '../api/owner.js';
import { localTime } from '../base/local-time.js';
import { type Path, type Table, valueAt, withValue } from '../base/tables.js';
import type { PageScope } from '../config/page-keys.js';
import { SPEC_LISTS } from '../config/receipt-spec.js';
import type { Config } from '../config/schema.js';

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

/** Pairs each entry with the stored one that it is a version of: by its start time, else its title, else its lines. */
function earlierVersions(entries: Table[], stored: Table[], fields: Field[]): Map<Table, Table> {
  const earlier = new Map<Table, Table>();
  for (const kind of ['restart', 'text', 'lines', 'cards'] as const) {
    for (const entry of entries.filter((each) => !earlier.has(each))) {
      const old = stored.find((each) => ![...earlier.values()].includes(each) && shares(each, entry, fields, kind));
      if (old) earlier.set(entry, old);
    }
  }
  return earlier;
}

function withStart(entry: Table, old: Table | undefined, fields: Field[], timeZone: string | undefined): Table {
  const key = fields.find(({ kind }) => kind === 'restart')?.key;
  const now = `${localTime(new Date(), timeZone).replace(' ', 'T')}.${randomInt(1e5, 1e6)}`;
  return key ? withValue(entry, [key], entry[key] ?? (old ? old[key] : now)) : entry;
}

/**
 * Returns a patch in which a module's option `key` follows new titles: in its own settings, and in times, prizes and
 * buttons. A removed entry has no new title, so the option is left open.
 */
function withNewTitles(patch: Table, config: Config, id: string, key: string, titles: Map<unknown, unknown>): Table {
  const current = (path: Path): unknown => valueAt(patch, path) ?? valueAt(config, path);
  const follow = (table: Table, path: Path): Table => {
    const old = String(valueAt(table, path)).trim().toLowerCase();
    return titles.has(old) ? withValue(table, path, titles.get(old)) : table;
  };
  const own = ['modules', id, key];
  const named = String(current(own)).trim().toLowerCase();
  let result = titles.has(named) ? withValue(patch, own, titles.get(named) ?? '') : patch;
  for (const path of SPEC_LISTS) {
    const list = current(path);
    if (!Array.isArray(list)) continue;
    const next = list.map((entry) => (entry.module === id ? follow(follow(entry, [key]), ['options', key]) : entry));
    if (next.some((entry, i) => entry !== list[i])) result = withValue(result, path, next);
  }
  return result;
}

/**
 * Returns a patch in which each entry of a list keeps its start time, each new one starts now, and whatever names an entry
 * follows a change of its title.
 */
export function withEntriesFollowed(patch: Table, { base, config, modules }: PageScope): Table {
  let result = patch;
  for (const { id, fields } of modules) {
    const namers = modules.flatMap((module) =>
      module.fields
        .filter((field) => field.kind === 'text' && (module.id === id ? field.suggestions : field.borrows === id))
        .map(({ key }) => ({ id: module.id, key })),
    );
    for (const field of fields) {
      const path = ['modules', id, field.key];
      const given = valueAt(patch, path);
      const entries = (given === null ? (valueAt(base, path) ?? []) : given) as Table[];
      if (field.kind !== 'list' || !Array.isArray(entries)) continue;
      const stored = (valueAt(config, path) ?? []) as Table[];
      const earlier = earlierVersions(entries, stored, field.fields);
      const started = entries.map((entry) => withStart(entry, earlier.get(entry), field.fields, config.timezone));
      if (given) result = withValue(result, path, started);
      const newTitleOf = (old: Table): unknown =>
        (entries.find((entry) => earlier.get(entry) === old) ?? entries.find(({ title }) => title === old.title))
          ?.title;
      const changed = stored.filter((old) => newTitleOf(old) !== old.title);
      const titles = new Map(changed.map((old) => [String(old.title).toLowerCase(), newTitleOf(old)]));
      for (const namer of namers) result = withNewTitles(result, config, namer.id, namer.key, titles);
    }
  }
  return result;
}
