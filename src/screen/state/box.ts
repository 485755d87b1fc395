import type { BatchProgress } from '../../api/owner.js';
import type { Events, ModuleListing, ReceiptRecord, Status } from '../../api/public.js';
import type { Language } from '../../base/i18n.js';
import { IS_KIOSK } from '../address.js';
import { notify } from './changes.js';

export interface BoxState {
  /** `none` is a static site, with no daemon behind it. `owner-only` is a box that shows this device nothing else. */
  link: 'looking' | 'none' | 'owner-only' | 'up' | 'down';
  status?: Status;
  modules: ModuleListing[];
  /** Newest first. */
  receipts: ReceiptRecord[];
  /** Whether the box answers the owner's page, while that is open. The fields below come from that page's requests. */
  ownerLink?: 'up' | 'down';
  batch?: BatchProgress;
  /** Undefined if none has been chosen. */
  ownersLanguage?: Language;
}

const RECENT = 20;
const RETRY_MS = 1000;
const CLOSED_MS = 5000;
const ANSWER_MS = 10_000;
/** The daemon sends a keep-alive every 15 seconds. */
const SILENCE_MS = 40_000;

/** What the box says now. No view keeps a copy. */
export const box: Readonly<BoxState> = { link: 'looking', modules: [], receipts: [] };

export function updateBox(part: Partial<BoxState>): void {
  Object.assign(box, part);
  notify();
}

function merged(older: ReceiptRecord[], newer: ReceiptRecord[]): ReceiptRecord[] {
  return [
    ...newer.filter(({ id }) => !older.some((each) => each.id === id)),
    ...older.map((each) => newer.find(({ id }) => id === each.id) ?? each),
  ].slice(0, RECENT);
}

function get(route: string): Promise<Response> {
  return fetch(`api/${route}`, { signal: AbortSignal.timeout(ANSWER_MS) });
}

/** Keeps the store fresh from the daemon's events. It reconnects by itself, and catches up. */
export function followBox(listeners: { [Name in 'press' | 'receipt']: (data: Events[Name]) => void }): void {
  let stream: EventSource | undefined;
  let timer: number | undefined;
  let seen = false;
  let isOwnerOnly = false;
  const after = (ms: number, action: () => void): void => {
    clearTimeout(timer);
    timer = window.setTimeout(action, ms);
  };
  const retry = (): void => {
    stream?.close();
    updateBox({ link: seen ? 'down' : 'none' });
    after(seen ? RETRY_MS : CLOSED_MS, connect);
  };
  const on = <Name extends keyof Events>(name: Name, handle: (data: Events[Name]) => void): void =>
    stream?.addEventListener(name, (event) => {
      after(SILENCE_MS, retry);
      handle(JSON.parse(event.data));
    });

  function listen(): void {
    let since: ReceiptRecord[] = [];
    let revision: number | undefined;
    stream = new EventSource(IS_KIOSK ? 'api/events?kiosk' : 'api/events');
    after(SILENCE_MS, retry);
    stream.onerror = retry;
    stream.onopen = (): void =>
      void get(`receipts?limit=${RECENT}`)
        .then((answer) => answer.json())
        .then((list) => updateBox({ receipts: merged(list, since) }), retry);
    on('status', (status) => {
      updateBox({ link: 'up', status });
      if (status.revision === revision) return;
      revision = status.revision;
      get('modules')
        .then((answer) => answer.json())
        .then((modules) => updateBox({ modules }), retry);
    });
    on('press', listeners.press);
    on('receipt', (receipt) => {
      listeners.receipt(receipt);
      since = merged(since, [receipt]);
      updateBox({ receipts: merged(box.receipts, [receipt]) });
    });
  }

  async function connect(): Promise<void> {
    const response = await get('status').catch(() => null);
    // With no answer, the box is taken to be as it was. The owner's page says for itself that it is out of reach.
    if (response)
      isOwnerOnly = response.status === 403 && (await response.json().catch(() => ({}))).reason === 'owner-only';
    if (isOwnerOnly) {
      updateBox({ link: 'owner-only', modules: [], ...(!box.ownerLink && { status: undefined, receipts: [] }) });
      after(CLOSED_MS, connect);
    } else if (response?.ok && response.headers.get('Content-Type')?.includes('json')) {
      seen = true;
      listen();
    } else if (response && !seen) updateBox({ link: 'none' });
    else retry();
  }
  void connect();
}
