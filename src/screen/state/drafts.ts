import { IS_KIOSK } from '../address.js';
import { recallInTab, rememberInTab } from '../storage.js';
import { notify } from './changes.js';

// What has been typed or chosen and not yet saved, by the name of its form. It outlasts a visit elsewhere, and a reload.

/** Closing the tab asks first if there is `work`. A `secret` is never stored, and goes when her login ends. */
type Kind = 'work' | 'choice' | 'secret';

const KEY = 'mazebox.drafts';
const VERSION = 1;

const drafts = new Map(recallInTab<[string, { value: unknown; kind: Kind }][]>(KEY, VERSION));
let edits = 0;

addEventListener('beforeunload', (event) => {
  if (!IS_KIOSK && [...drafts.values()].some(({ kind }) => kind === 'work')) event.preventDefault();
});

function changed(): void {
  rememberInTab(
    KEY,
    VERSION,
    [...drafts].filter(([, { kind }]) => kind !== 'secret'),
  );
  notify();
}

/** Goes up with each edit, so that a result can tell that its inputs have changed. */
export function editCount(): number {
  return edits;
}

export function draftOf<Draft>(name: string): Draft | undefined {
  return drafts.get(name)?.value as Draft | undefined;
}

/** Sets a draft without counting that as her edit. `undefined` drops it. */
export function putDraft(name: string, value: unknown, kind: Kind = 'work'): void {
  if (value === undefined) drafts.delete(name);
  else drafts.set(name, { value, kind });
  changed();
}

export function editDraft(name: string, value: unknown, kind?: Kind): void {
  edits++;
  putDraft(name, value, kind);
}

/** Returns a form's draft, or `blank` if it has none, and a function that edits it. */
export function useDraft<Draft>(name: string, blank: Draft, kind?: Kind): [Draft, (draft: Draft | undefined) => void] {
  return [draftOf<Draft>(name) ?? blank, (draft) => editDraft(name, draft, kind)];
}

export function dropDrafts(only?: Kind): void {
  for (const [name, { kind }] of drafts) if (kind === (only ?? kind)) drafts.delete(name);
  changed();
}
