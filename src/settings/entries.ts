import { isDeepStrictEqual } from 'node:util';
import type { Key } from '../api/problem.js';
import { isTable, leavesOf, type Path, type Table, valueAt, withValue } from '../base/tables.js';
import { DEFAULT_MODULE } from '../config/receipt-spec.js';

// The page's changes, cut into the smallest parts that can be left out of force one at a time.

/** One value, or one schedule, button or dial position, which has an `index` in its list. */
export interface SettingEntry {
  path: Path;
  index?: number;
  value: unknown;
}

const DIAL = 'dial.choices';
const LISTS = ['schedule', 'prizes', 'buttons', DIAL];

export function entriesOf(changes: Table): SettingEntry[] {
  return leavesOf(changes).flatMap(([path, value]): SettingEntry[] =>
    LISTS.includes(path.join('.')) && Array.isArray(value)
      ? value.map((each, index) => ({ path, index, value: each }))
      : [{ path, value }],
  );
}

export function keyOf({ path, index }: SettingEntry): Key {
  return index === undefined ? path : [...path, index];
}

/** Whether a list has an entry. A schedule matches at any index. */
export function isAmong(entries: readonly SettingEntry[], { path, value }: SettingEntry): boolean {
  return entries.some((each) => isDeepStrictEqual([each.path, each.value], [path, value]));
}

/** The module that an entry is about, if any. */
export function moduleOf({ path, index, value }: SettingEntry): string | undefined {
  if (index === undefined) return path[0] === 'modules' && path.length > 2 ? path[1] : undefined;
  return isTable(value) && typeof value.module === 'string' ? value.module : DEFAULT_MODULE;
}

/** A dial position that is left out keeps its place, and prints a surprise. */
export function without(changes: Table, entries: readonly SettingEntry[]): Table {
  return entries.reduce((rest, { path, index }) => {
    if (index === undefined) return withValue(rest, path, undefined);
    const isOut = (at: number): boolean =>
      entries.some((each) => each.index === at && isDeepStrictEqual(each.path, path));
    const list = valueAt(changes, path) as unknown[];
    return withValue(
      rest,
      path,
      list.flatMap((each, at) => (isOut(at) ? (path.join('.') === DIAL ? [{}] : []) : [each])),
    );
  }, changes);
}

/**
 * The page sends a list whole, made from what is in force. This puts the left-out entries back into such a patch,
 * unless the owner has given their button or dial position something else to print.
 */
export function withLeftOutEntries(patch: Table, leftOut: readonly SettingEntry[], inForce: Table): Table {
  return leftOut.reduce((merged, { path, index, value }) => {
    const list = valueAt(merged, path) as Table[] | undefined;
    if (index === undefined || !Array.isArray(list)) return merged;
    if (path[0] === 'schedule' || path[0] === 'prizes')
      return withValue(merged, path, list.toSpliced(index, 0, value as Table));
    const placeIn = (some: Table[]): number =>
      path[0] === 'dial' ? index : some.findIndex(({ pin }) => pin === (value as Table).pin);
    const before = (valueAt(inForce, path) ?? []) as Table[];
    const isUntouched = placeIn(list) in list && isDeepStrictEqual(list[placeIn(list)], { ...before[placeIn(before)] });
    return isUntouched ? withValue(merged, path, list.with(placeIn(list), value as Table)) : merged;
  }, patch);
}
