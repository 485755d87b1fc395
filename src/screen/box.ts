import { useEffect, useState } from 'preact/hooks';
import type { Events, ModuleListing, ReceiptRecord, Status } from '../api/public.js';
import { useLatest } from './hooks.js';

export interface BoxState {
  /** `none` is a static site, with no daemon behind it. `owner-only` is a box that shows this device nothing else. */
  link: 'looking' | 'none' | 'owner-only' | 'up' | 'down';
  status?: Status;
  modules: ModuleListing[];
  receipts: ReceiptRecord[];
}

const RECENT = 8;
const RETRY_MS = 1000;
const CLOSED_MS = 5000;
/** The daemon sends a keep-alive every 15 seconds. */
const SILENCE_MS = 40_000;

/** The daemon's state, kept fresh. It reconnects by itself. */
export function useBox(listeners: { [Name in 'press' | 'receipt']: (data: Events[Name]) => void }): BoxState {
  const latest = useLatest(listeners);
  const [box, setBox] = useState<BoxState>({ link: 'looking', modules: [], receipts: [] });
  useEffect(() => {
    let stream: EventSource | undefined;
    let timer: number | undefined;
    let seen = false;
    let isOwnerOnly = false;
    const retry = (): void => {
      stream?.close();
      clearTimeout(timer);
      setBox((old) => ({ ...old, link: seen ? 'down' : 'none' }));
      timer = window.setTimeout(connect, seen ? RETRY_MS : CLOSED_MS);
    };
    const on = <Name extends keyof Events>(name: Name, handle: (data: Events[Name]) => void): void =>
      stream?.addEventListener(name, (event) => {
        clearTimeout(timer);
        timer = window.setTimeout(retry, SILENCE_MS);
        handle(JSON.parse(event.data));
      });
    const merge = (older: ReceiptRecord[], newer: ReceiptRecord[]): ReceiptRecord[] =>
      [
        ...newer.filter(({ id }) => !older.some((each) => each.id === id)),
        ...older.map((each) => newer.find(({ id }) => id === each.id) ?? each),
      ].slice(0, RECENT);

    async function connect(): Promise<void> {
      const response = await fetch('api/status').catch(() => null);
      // With no answer, the box is taken to be as it was. The owner's page says for itself that it is out of reach.
      if (response)
        isOwnerOnly = response.status === 403 && (await response.json().catch(() => ({}))).reason === 'owner-only';
      if (isOwnerOnly) {
        setBox({ link: 'owner-only', modules: [], receipts: [] });
        timer = window.setTimeout(connect, CLOSED_MS);
        return;
      }
      if (!response?.ok || !response.headers.get('Content-Type')?.includes('json')) {
        if (response && !seen) setBox((old) => ({ ...old, link: 'none' }));
        else retry();
        return;
      }
      seen = true;
      let since: ReceiptRecord[] = [];
      stream = new EventSource('api/events');
      stream.onerror = retry;
      stream.onopen = (): void =>
        void fetch(`api/receipts?limit=${RECENT}`)
          .then((answer) => answer.json())
          .then((list) => setBox((old) => ({ ...old, receipts: merge(list, since) })), retry);
      let revision: number | undefined;
      on('status', (status) => {
        setBox((old) => ({ ...old, link: 'up', status }));
        if (status.revision === revision) return;
        revision = status.revision;
        fetch('api/modules')
          .then((answer) => answer.json())
          .then((modules) => setBox((old) => ({ ...old, modules })), retry);
      });
      on('press', (press) => latest.current.press(press));
      on('receipt', (receipt) => {
        latest.current.receipt(receipt);
        since = merge(since, [receipt]);
        setBox((old) => ({ ...old, receipts: merge(old.receipts, [receipt]) }));
      });
    }
    void connect();
    return () => {
      stream?.close();
      clearTimeout(timer);
    };
  }, [latest]);
  return box;
}
