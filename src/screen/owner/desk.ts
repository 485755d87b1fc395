import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { OwnerPage, Preview } from '../../api/owner.js';
import type { PressRequest } from '../../api/public.js';
import { type Path, type Table, valueAt, withValue } from '../../base/tables.js';

/** Where a form's values are read and written. */
export interface Store {
  get(path: Path): unknown;
  /** `undefined` is no value. */
  set(path: Path, value: unknown): void;
}

/** What every part of the owner's page can know and do. */
export interface Desk extends Store {
  page: OwnerPage;
  /** What has been changed and not saved, as a patch. */
  draft: Table;
  /** The latest that could be made. */
  preview: Preview | undefined;
  /** Chooses the receipt that the preview shows. */
  look(press: PressRequest): void;
  /** Scrolls the preview to its top or its foot, and keeps it there. */
  showEnd(end: 'top' | 'foot'): void;
  /** Does something with the box, and shows what it says or why it failed. */
  act(task: () => Promise<string | undefined>): void;
  /** Does something that changes the stored settings, which gives up the draft. */
  replace(says: string, task: () => Promise<{ warnings: string[] }>): void;
}

export const DeskContext = createContext<Desk>(undefined as never);

export function useDesk(): Desk {
  return useContext(DeskContext);
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** In a draft, null goes back to the file's value and "" is no value. */
export function drafted(page: OwnerPage, draft: Table, path: Path): unknown {
  const value = valueAt(draft, path);
  if (value === undefined || value === null) return valueAt(value === null ? page.under : page.settings, path);
  return value === '' ? undefined : value;
}

export function redrafted(page: OwnerPage, draft: Table, path: Path, value: unknown = ''): Table {
  return withValue(draft, path, isSame(value, valueAt(page.settings, path) ?? '') ? undefined : value);
}
