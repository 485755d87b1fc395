import { IS_KIOSK } from './address.js';
import { useRerender } from './hooks.js';

// What has been typed and not yet saved or printed, by the name of its form. It outlasts a visit to another section or view.

const drafts = new Map<string, unknown>();

addEventListener('beforeunload', (event) => {
  if (!IS_KIOSK && drafts.size > 0) event.preventDefault();
});

/** Returns a form's draft, or `blank` if it has none, and a function that sets it. `undefined` drops it. */
export function useDraft<Draft>(name: string, blank: Draft): [Draft, (draft: Draft | undefined) => void] {
  const rerender = useRerender();
  const set = (draft: Draft | undefined): void => {
    if (draft === undefined) drafts.delete(name);
    else drafts.set(name, draft);
    rerender();
  };
  return [(drafts.get(name) as Draft | undefined) ?? blank, set];
}

export function dropDrafts(): void {
  drafts.clear();
}
