import { leavesOf, type Table, valueAt, withValue } from '../../base/tables.js';
import { IS_KIOSK } from '../address.js';
import { dropDrafts } from '../drafts.js';
import { isSame } from './context.js';

interface Unsaved {
  /** What has been changed and not saved, as a patch. */
  draft: Table;
  /** The saved settings that the draft was made over. */
  over: Table;
  /** What has been typed for printing and has not printed, by the form's name. */
  forms: Record<string, unknown>;
}

/** It outlasts a visit to another section or view, and a login that times out on a phone. */
export const unsaved: Unsaved = { draft: {}, over: {}, forms: {} };

addEventListener('beforeunload', (event) => {
  if (!IS_KIOSK && Object.keys({ ...unsaved.draft, ...unsaved.forms }).length > 0) event.preventDefault();
});

export function dropUnsaved(): void {
  Object.assign(unsaved, { draft: {}, forms: {} });
  dropDrafts();
}

/** Merges two sets of changes to a list: place by place if its length has not changed, and otherwise entry by entry. */
function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  if (base.length === mine.length && base.length === theirs.length)
    return mine.map((entry, i) => (isSame(entry, base[i]) ? theirs[i] : entry));
  const has = (list: unknown[], entry: unknown): boolean => list.some((each) => isSame(each, entry));
  return [
    ...mine.filter((entry) => has(theirs, entry) || !has(base, entry)),
    ...theirs.filter((entry) => !has(base, entry) && !has(mine, entry)),
  ];
}

/** A list is saved whole, so the draft takes in what another device has changed in it. */
export function rebaseDraft(settings: Table): void {
  for (const [path, mine] of leavesOf(unsaved.draft)) {
    const [base = [], theirs = []] = [unsaved.over, settings].map((table) => valueAt(table, path));
    if (Array.isArray(mine) && Array.isArray(base) && Array.isArray(theirs) && !isSame(base, theirs))
      unsaved.draft = withValue(unsaved.draft, path, mergeLists(base, mine, theirs));
  }
  unsaved.over = settings;
}
