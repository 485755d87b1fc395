import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { BatchProgress, OwnerPage, Preview, Warnings } from '../../api/owner.js';
import type { PressRequest } from '../../api/public.js';
import { type Path, type Table, valueAt, withValue } from '../../base/tables.js';

/** Where a form's values are read and written. */
export interface Store {
  /** For an entry of a list, what tells it from the others. */
  name?: string;
  get(path: Path): unknown;
  /** `undefined` is no value. */
  set(path: Path, value: unknown): void;
}

/** The state and actions that every component of the owner's page can use. */
export interface OwnerState extends Store {
  page: OwnerPage;
  /** What has been changed and not saved, as a patch. */
  draft: Table;
  /** The preview of the draft as it stands, once there is one. */
  preview: Preview | undefined;
  batch: BatchProgress | undefined;
  /** Chooses the receipt that the preview shows. */
  setPreviewRequest(press: PressRequest): void;
  /** Scrolls the preview to its top or its foot, and keeps it there. */
  showEnd(end: 'top' | 'foot'): void;
  /** Runs a request to the box, and shows the text that it returns or its error. */
  runRequest(task: () => Promise<string | undefined>): void;
  /** Shows a message until the next. */
  say(text: string, problem?: boolean): void;
  /** Runs a request that changes the stored settings, then reloads the page's data and clears the draft. */
  saveAndReload(says: string, task: () => Promise<Warnings>): void;
}

export const OwnerContext = createContext<OwnerState>(undefined as never);

export function useOwner(): OwnerState {
  return useContext(OwnerContext);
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
