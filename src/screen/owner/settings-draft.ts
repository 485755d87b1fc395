import type { OwnerPage } from '../../api/owner.js';
import { leavesOf, type Path, type Table, valueAt, withValue } from '../../base/tables.js';
import { draftOf, editDraft, putDraft } from '../state/drafts.js';
import { isSame } from './context.js';

const NAME = 'settings';

interface SettingsDraft {
  /** What has been changed and not saved. In it, null goes back to the file's value and "" is no value. */
  patch: Table;
  /** The saved settings that it was made over. */
  over: Table;
  /** The section in which each setting was last changed. */
  places: [Path, string | undefined][];
  /** It has been sent, so a list that changes on the box may be this very draft. */
  isSent?: true;
}

function current(): SettingsDraft {
  return draftOf(NAME) ?? { patch: {}, over: {}, places: [] };
}

function unlessEmpty(draft: SettingsDraft): SettingsDraft | undefined {
  const places = draft.places.filter(([path]) => valueAt(draft.patch, path) !== undefined);
  return Object.keys(draft.patch).length > 0 ? { ...draft, places } : undefined;
}

export function unsavedPatch(): Table {
  return current().patch;
}

export function unsavedSections(): string[] {
  return [...new Set(current().places.flatMap(([, section]) => section ?? []))];
}

export function draftedValue(page: OwnerPage, path: Path): unknown {
  const value = valueAt(unsavedPatch(), path);
  if (value === undefined || value === null) return valueAt(value === null ? page.under : page.settings, path);
  return value === '' ? undefined : value;
}

export function editSetting(
  { settings }: OwnerPage,
  section: string | undefined,
  path: Path,
  value: unknown = '',
): void {
  const { patch, places } = current();
  editDraft(
    NAME,
    unlessEmpty({
      patch: withValue(patch, path, isSame(value, valueAt(settings, path) ?? '') ? undefined : value),
      over: settings,
      places: [...places.filter(([other]) => !isSame(other, path)), [path, section]],
    }),
  );
}

/** Drops the changes that were made in one section, or with none, all of them. */
export function cancelChanges(section: string | undefined): void {
  const draft = current();
  const inSight = draft.places.filter(([, place]) => place === (section ?? place));
  const patch = inSight.reduce((rest, [path]) => withValue(rest, path, undefined), draft.patch);
  editDraft(NAME, unlessEmpty({ ...draft, patch }));
}

/** Returns the patch that is to be saved. */
export function markSent(): Table {
  putDraft(NAME, unlessEmpty({ ...current(), isSent: true }));
  return unsavedPatch();
}

/** Drops what has been saved. Whatever she typed in the meantime is still to be saved. */
export function markSaved(sent: Table): void {
  const draft = current();
  const saved = leavesOf(sent).filter(([path, value]) => isSame(value, valueAt(draft.patch, path)));
  const patch = saved.reduce((rest, [path]) => withValue(rest, path, undefined), draft.patch);
  putDraft(NAME, unlessEmpty({ ...draft, patch, isSent: undefined }));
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

/** A list is saved whole, so the draft takes in what another device has changed in it. What is now saved leaves the draft. */
export function rebaseDraft(settings: Table): void {
  const draft = current();
  let { patch } = draft;
  for (const [path, mine] of leavesOf(patch)) {
    const base = valueAt(draft.over, path) ?? [];
    const theirs = valueAt(settings, path);
    if (isSame(mine, theirs ?? '')) patch = withValue(patch, path, undefined);
    else if (
      !draft.isSent &&
      Array.isArray(mine) &&
      Array.isArray(base) &&
      Array.isArray(theirs) &&
      !isSame(base, theirs)
    )
      patch = withValue(patch, path, mergeLists(base, mine, theirs));
  }
  putDraft(NAME, unlessEmpty({ ...draft, patch, over: settings }));
}
