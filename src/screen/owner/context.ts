import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { OwnerPage, Preview } from '../../api/owner.js';
import type { PressRequest } from '../../api/public.js';
import type { Path, Table } from '../../base/tables.js';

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
  /** Chooses the receipt that the preview shows. */
  setPreviewRequest(press: PressRequest): void;
  /** Scrolls the preview to its top or its foot, and keeps it there. */
  showEnd(end: 'top' | 'foot'): void;
}

export const OwnerContext = createContext<OwnerState>(undefined as never);

export function useOwner(): OwnerState {
  return useContext(OwnerContext);
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
