import { useEffect } from 'preact/hooks';
import type { LiveState, OwnerPage, WifiStatus } from '../../api/owner.js';
import type { Count, Status } from '../../api/public.js';
import type { Language } from '../../base/i18n.js';
import { addModuleTranslations } from '../language.js';
import { NoAnswer } from '../no-answer.js';
import { box, updateBox } from '../state/box.js';
import { ask, currentLogin } from './client.js';
import { rebaseDraft } from './settings-draft.js';

// The owner's part of the box's store. A phone that may open only her page gets no events, so this asks again and again.

const POLL_MS = { usual: 1000, quick: 200 };
const WIFI_MS = 2000;

interface Answers {
  page: OwnerPage;
  counts: Count[];
  wifi: WifiStatus;
}
type Route = keyof Answers;

/** A route is asked again when this changes. */
const VERSIONS: Record<Route, (status: Status) => unknown> = {
  page: ({ revision, printer, journal }) => [revision, printer.state, journal.saved],
  counts: ({ totals, revision }) => [totals, revision],
  wifi: () => Math.floor(performance.now() / WIFI_MS),
};

const wanted = new Set<Route>();
const known = new Map<Route, { version: string; answer: unknown }>();
const turns = { started: 0, applied: 0 };

let pollMs = POLL_MS.usual;

function adopt({ settings, modules, origins }: OwnerPage): void {
  rebaseDraft(settings);
  addModuleTranslations(modules);
  updateBox({
    ownersLanguage: origins.some(({ path }) => path[0] === 'language') ? (settings.language as Language) : undefined,
  });
}

/** Brings the store up to date. With `isAll`, it asks also for what does not seem to have changed. */
export async function refresh(isAll = true): Promise<void> {
  if (!currentLogin()) return;
  const turn = ++turns.started;
  const before = { ...box };
  try {
    const live = await ask<LiveState>('GET', 'owner/live');
    const due = [...wanted]
      .map((route) => ({ route, version: JSON.stringify(VERSIONS[route](live.status)) }))
      .filter(({ route, version }) => isAll || box.ownerLink !== 'up' || version !== known.get(route)?.version);
    const answers = await Promise.all(due.map(({ route }) => ask('GET', `owner/${route}`)));
    // A later request may have been answered first, and an event that came meanwhile is newer too.
    if (turn < turns.applied || !wanted.has('page')) return;
    turns.applied = turn;
    for (const [i, { route, version }] of due.entries()) {
      known.set(route, { version, answer: answers[i] });
      if (route === 'page') adopt(answers[i] as OwnerPage);
    }
    updateBox({
      ownerLink: 'up',
      batch: live.batch,
      ...(box.status === before.status && { status: live.status }),
      ...(box.receipts === before.receipts && { receipts: live.receipts }),
    });
  } catch (error) {
    if (error instanceof NoAnswer && turn > turns.applied && wanted.has('page')) updateBox({ ownerLink: 'down' });
  }
}

export function ownersData<Name extends Route>(route: Name): Answers[Name] | undefined {
  return known.get(route)?.answer as Answers[Name] | undefined;
}

/** Returns what the box answers at one of the owner's routes, kept fresh while the caller is on show. */
export function useOwnersData<Name extends Route>(route: Name): Answers[Name] | undefined {
  useEffect(() => {
    wanted.add(route);
    void refresh(false);
    return () => {
      wanted.delete(route);
      known.delete(route);
    };
  }, [route]);
  return ownersData(route);
}

/** Polling also keeps the login alive while the page is open, so it is the page that decides when she is idle. */
export function usePolling(): void {
  useEffect(() => {
    let isOpen = true;
    const poll = (): void => void setTimeout(() => isOpen && refresh(false).then(poll), pollMs);
    poll();
    return () => {
      isOpen = false;
      updateBox({ ownerLink: undefined, batch: undefined });
    };
  }, []);
}

/** For a view that shows presses as they happen. */
export function useQuickPolling(): void {
  useEffect(() => {
    pollMs = POLL_MS.quick;
    return () => {
      pollMs = POLL_MS.usual;
    };
  }, []);
}
